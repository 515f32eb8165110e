import type { Combatant } from './combatant'

export const nameOf = ({ name, label }: Pick<Combatant, 'name' | 'label'>): string =>
  label ? `${name} ${label}` : name

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

/** "Hill giant" becomes "hill giant", and "Sidhe Lord" keeps its capitals. */
export const lowered = (name: string): string => (/\p{Lu}/u.test(name.slice(1)) ? name : name.toLowerCase())

/** A name as it stands inside a sentence: "Brand", "the hill giant", "goblin 3". */
export function mention(someone: Combatant): string {
  if (!someone.common) return nameOf(someone)
  return someone.label ? `${lowered(someone.name)} ${someone.label}` : `the ${lowered(someone.name)}`
}

export function listOf(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`
}

/** One combatant, or the members of a group. */
export type Members = [Combatant, ...Combatant[]]

export interface Unit {
  id: string
  name: string
  /** A group, even one worn down to a single member. */
  grouped: boolean
  members: Members
}

export const unitIdOf = (someone: Combatant): string => someone.group?.id ?? someone.id

/** Like ones together and everyone else alone, in order of arrival. */
export function unitsOf(combatants: readonly Combatant[]): Unit[] {
  const units = new Map<string, Unit>()
  for (const someone of combatants) {
    const id = unitIdOf(someone)
    const unit = units.get(id)
    if (unit) unit.members.push(someone)
    else
      units.set(id, { id, name: someone.group?.name ?? nameOf(someone), grouped: !!someone.group, members: [someone] })
  }
  return [...units.values()]
}

/** Their own name, or their group's. Two batches of one kind are told apart by their labels: "Orcs 7–9". */
export function unitNameOf(someone: Combatant, roster: readonly Combatant[]): string {
  const { group } = someone
  if (!group) return nameOf(someone)
  if (!roster.some((other) => other.group?.name === group.name && other.group.id !== group.id)) return group.name
  const labels = roster.flatMap((other) => (other.group?.id === group.id && other.label) || [])
  return `${group.name} ${[...new Set([labels[0], labels.at(-1)])].join('–')}`.trim()
}

/** The units of `some`, each by a name that no other in the roster has. */
export const distinctUnitsOf = (some: readonly Combatant[], roster: readonly Combatant[]): Unit[] =>
  unitsOf(some).map((unit) => ({ ...unit, name: unitNameOf(unit.members[0], roster) }))

const MOST_LABELS_LISTED = 4

/** "Mira, goblins 1 and 2 and the hill giant"; a crowd is counted instead. */
export function mentionAll(combatants: readonly Combatant[]): string {
  return listOf(
    unitsOf(combatants).map(({ name, members }) => {
      if (members.length === 1) return mention(members[0])
      if (members.length > MOST_LABELS_LISTED || members.some(({ label }) => !label))
        return `${members.length} ${lowered(name)}`
      return `${lowered(name)} ${listOf(members.map(({ label }) => label ?? ''))}`
    }),
  )
}

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`

/** As it stands at the start of a sentence. */
export const mentionFirst = (someone: Combatant): string => capitalised(mention(someone))
