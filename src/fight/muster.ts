import { refuse } from '../log/refusal'
import { hitDiceOf, rollHp } from '../rules/hit-dice'
import { LIMITS } from '../rules/limits'
import type { Combatant } from './combatant'
import type { Chance, GameRules } from './game-rules'
import { capitalised } from './names'
import type { Patch } from './patch'
import type { CoreFight } from './state'

/** One kind of newcomer, and how many of them. */
export interface Recruits {
  sheet: Patch & Pick<Combatant, 'name' | 'side' | 'role'>
  count?: number
  /** What several are called, the sheet having the name of one. `inflected` works out both. */
  plural?: string
  /** Maximum hit points, one each and repeated as needed, or rolled from their hit dice. */
  hp?: number[] | 'roll'
}

export function checkRoom(roster: readonly Combatant[], arriving: number): void {
  if (roster.length + arriving > LIMITS.combatants) refuse(`A fight holds at most ${LIMITS.combatants} combatants.`)
}

/** "hill giant" and "Hill giant" are kinds of creature; "Grishnak" and "Ronald the bold" are somebody. */
export const soundsCommon = (name: string): boolean =>
  /^\p{Ll}|^\S+(?: \p{Ll}+)+$/u.test(name) && !/\b(?:the|of)\b/i.test(name)

/** Makes combatants of recruits. A group is numbered on from any namesakes, and a unique name gets no number. */
export function muster(
  { sheet, count = 1, plural, hp }: Recruits,
  roster: readonly Combatant[],
  chance: Chance,
): Combatant[] {
  checkRoom(roster, count)
  const typed = sheet.name
  const common = count > 1 || (sheet.common ?? (sheet.role === 'monster' && soundsCommon(typed)))
  const name = common ? capitalised(typed) : typed
  const namesakes = roster.filter((someone) => someone.name.toLowerCase() === name.toLowerCase())
  const highest = Math.max(0, ...namesakes.map(({ label }) => Number(label ?? 1) || 0))
  const group = count > 1 ? { id: chance.newId(), name: capitalised(plural ?? `${name}s`) } : undefined
  const hd = hitDiceOf(sheet)
  return Array.from({ length: count }, (_, place) => ({
    damage: 0,
    status: 'up',
    injuries: [],
    conditions: [],
    ...sheet,
    id: chance.newId(),
    name,
    common: common || undefined,
    label: group || namesakes.length > 0 ? `${highest + place + 1}` : sheet.label,
    group,
    maxHp: hp === 'roll' ? hd && rollHp(hd, chance.roll) : (hp?.[place % hp.length] ?? sheet.maxHp),
  }))
}

/** Fresh copies of prepared or saved combatants, so that an encounter can be met more than once. */
export function reissue(combatants: readonly Combatant[], roster: readonly Combatant[], chance: Chance): Combatant[] {
  checkRoom(roster, combatants.length)
  const fresh = new Map<string, string>()
  const renamed = (id: string): string => {
    const given = fresh.get(id) ?? chance.newId()
    fresh.set(id, given)
    return given
  }
  const everyone = [...roster]
  for (const someone of combatants) {
    const labels = everyone.filter(({ name }) => name === someone.name).map(({ label }) => label)
    const taken = labels.includes(someone.label)
    everyone.push({
      ...someone,
      id: renamed(someone.id),
      label: taken ? `${Math.max(...labels.map((label) => Number(label ?? 1) || 0)) + 1}` : someone.label,
      group: someone.group && { ...someone.group, id: renamed(someone.group.id) },
      leads: someone.leads && renamed(someone.leads),
    })
  }
  return everyone.slice(roster.length)
}

/** The recruits with their sheet fitted to the game. */
export const enlisted = (recruits: Recruits, game: Pick<GameRules<CoreFight>, 'enlist'>): Recruits => ({
  ...recruits,
  sheet: { ...recruits.sheet, ...game.enlist(recruits.sheet) },
})
