import type { Combatant } from '../../fight/combatant'
import type { Chance, GameRules } from '../../fight/game-rules'
import { inflected } from '../../fight/inflection'
import { checkRoom, enlisted, muster, type Recruits } from '../../fight/muster'
import { type Unit, unitIdOf, unitsOf } from '../../fight/names'
import type { Edits } from '../../fight/patch'
import { rollNotation } from '../../fight/rolling'
import type { CoreFight } from '../../fight/state'
import { refuse } from '../../log/refusal'
import { rangeOfDice } from '../../rules/dice-range'
import { hitDiceOf, rollHp } from '../../rules/hit-dice'
import type { Foes, GroupDice } from './encounter'

/** One kind of foe for an encounter. With `dice`, the recruits are only the pattern for those who will be met. */
export interface Lot {
  recruits: Recruits
  dice?: GroupDice
}

export const NO_FOES: Foes = { combatants: [] }

/** The fewest that make a group, and so give it a plural name. */
export const PATTERN_SIZE = 2

export const isNumber = (many: string): boolean => /^\d+$/.test(many)

/** Keeps the dice of only those groups that are still there. */
function foesOf(combatants: Combatant[], dice: Record<string, GroupDice | undefined> = {}): Foes {
  const kept = unitsOf(combatants).flatMap(({ id }) => (dice[id] ? [[id, dice[id]] as const] : []))
  return { combatants, dice: kept.length > 0 ? Object.fromEntries(kept) : undefined }
}

/** Refuses dice that could bring more than a fight holds. */
function checkDice(many: string): void {
  checkRoom([], rangeOfDice(many)?.most ?? refuse('Give a number, or dice such as 2d4.'))
}

export function withLots(
  foes: Foes,
  lots: readonly Lot[],
  game: Pick<GameRules<CoreFight>, 'enlist'>,
  chance: Chance,
): Foes {
  const combatants = [...foes.combatants]
  const dice: Record<string, GroupDice | undefined> = { ...foes.dice }
  for (const lot of lots) {
    if (lot.dice) checkDice(lot.dice.many)
    const joining = muster(enlisted(lot.recruits, game), combatants, chance)
    combatants.push(...joining)
    for (const { id } of unitsOf(joining)) dice[id] = lot.dice
  }
  return foesOf(combatants, dice)
}

export const without = ({ combatants, dice }: Foes, ids: readonly string[]): Foes =>
  foesOf(
    combatants.filter(({ id }) => !ids.includes(id)),
    dice,
  )

/** A maximum that is given to a group still to be rolled is what each of them will have. */
export function edited({ combatants, dice }: Foes, edits: Edits): Foes {
  const after = { ...dice }
  for (const { id, members } of unitsOf(combatants)) {
    const patch = edits[members[0].id]
    if (after[id] && patch && 'maxHp' in patch) after[id] = { many: after[id].many, hp: patch.maxHp?.toString() }
  }
  return foesOf(
    combatants.map((someone) => ({ ...someone, ...edits[someone.id] })),
    after,
  )
}

const unitIn = ({ combatants }: Foes, id: string): Unit =>
  unitsOf(combatants).find((unit) => unit.id === id) ?? refuse('They are no longer there.')

/** With no dice to roll, they have the pattern's. */
function freshHp(pattern: Combatant, dice: string | undefined, { roll }: Chance): number | undefined {
  if (dice) return Math.max(1, rollNotation(dice, roll).total)
  const hd = hitDiceOf(pattern)
  return hd ? rollHp(hd, roll) : pattern.maxHp
}

/** The first of a unit stay as they are, and any more are unhurt ones like its first. */
function grownTo(count: number, { members }: Unit, foes: Foes, hp: string | undefined, chance: Chance): Combatant[] {
  if (count <= members.length) return members.slice(0, count)
  const [first] = members
  const { sheet, plural = '' } = inflected({ sheet: first, count })
  const alike = { name: sheet.name, common: true, group: first.group ?? { id: chance.newId(), name: plural } }
  const namesakes = foes.combatants.filter(({ name }) => name === first.name)
  let highest = Math.max(0, ...namesakes.map(({ label }) => Number(label) || 0))
  const kept = members.map((member) => ({ ...member, ...alike, label: member.label ?? `${++highest}` }))
  const more = Array.from(
    { length: count - members.length },
    (): Combatant => ({
      ...first,
      ...alike,
      id: chance.newId(),
      label: `${++highest}`,
      maxHp: freshHp(first, hp, chance),
      damage: 0,
      injuries: [],
      conditions: [],
    }),
  )
  return [...kept, ...more]
}

const replacing = ({ combatants }: Foes, id: string, members: readonly Combatant[]): Combatant[] =>
  unitsOf(combatants).flatMap((unit) => (unit.id === id ? members : unit.members))

/** `many` is a number, or dice to be rolled when they are met. */
export function recounted(foes: Foes, id: string, many: string, chance: Chance): Foes {
  const unit = unitIn(foes, id)
  const hp = foes.dice?.[id]?.hp
  checkDice(many)
  const count = isNumber(many) ? Number(many) : PATTERN_SIZE
  checkRoom(foes.combatants, count - unit.members.length)
  const members = grownTo(count, unit, foes, hp, chance)
  const dice = isNumber(many) ? undefined : { many, hp }
  return foesOf(replacing(foes, id, members), { ...foes.dice, [members[0] ? unitIdOf(members[0]) : id]: dice })
}

/** With no numbers given they are rolled afresh. Either way they are whole again. */
export function withHp(foes: Foes, id: string, hp: readonly number[], chance: Chance): Foes {
  const { members } = unitIn(foes, id)
  const given = members.map((member, place) => ({
    ...member,
    maxHp: hp[place % hp.length] ?? freshHp(members[0], undefined, chance),
    damage: 0,
  }))
  const many = foes.dice?.[id]?.many
  return foesOf(replacing(foes, id, given), { ...foes.dice, [id]: many ? { many, hp: hp[0]?.toString() } : undefined })
}

/** The foes as they are met. `countOf` gives the number that a group's dice come to, and otherwise Sunder rolls. */
export function met(foes: Foes, chance: Chance, countOf?: (unit: string, dice: string) => number): Combatant[] {
  const rolled = Object.entries(foes.dice ?? {})
  // Each begins as one with no number, so that they are numbered on from those who are always there.
  let present: Foes = {
    combatants: unitsOf(foes.combatants).flatMap(({ id, members: [first], members }) =>
      foes.dice?.[id] ? [{ ...first, label: undefined, damage: 0 }] : members,
    ),
  }
  for (const [id, { many, hp }] of rolled) {
    const count = Math.max(1, countOf?.(id, many) ?? rollNotation(many, chance.roll).total)
    checkRoom([], count)
    const unit = unitIn(present, id)
    const first = { ...unit.members[0], maxHp: freshHp(unit.members[0], hp, chance) }
    const members =
      count === 1
        ? [{ ...first, group: undefined }]
        : grownTo(count, { ...unit, members: [first] }, present, hp, chance)
    present = { combatants: replacing(present, id, members) }
  }
  return present.combatants
}

/** With each group at the middle of its dice, rounded up. */
export const metOnAverage = (foes: Foes, chance: Chance): Combatant[] =>
  met(foes, chance, (_, dice) => {
    const { least = 1, most = 1 } = rangeOfDice(dice) ?? {}
    return Math.ceil((least + most) / 2)
  })

/** "2d4 Goblins", "6 Orcs", "Ogre" */
export function unitText({ id, name, members }: Unit, { dice }: Foes): string {
  const many = dice?.[id]?.many ?? members.length
  return many === 1 ? members[0].name : `${many} ${name}`
}

export const foesText = (foes: Foes): string =>
  unitsOf(foes.combatants)
    .map((unit) => unitText(unit, foes))
    .join(', ')
