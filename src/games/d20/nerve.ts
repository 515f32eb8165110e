import { refuse, refuseForMissing, requireCombatant, rollOrUseFaces } from '../../fight/checks'
import { type Combatant, hasFallen, isMonster, isUp } from '../../fight/combatant'
import { type Unit, unitIdOf, unitsOf } from '../../fight/names'
import { idsOf } from '../../fight/state'
import { saveOf, USUAL_MORALE } from '../../rules/d20'
import type { Deciders } from '../game'
import type { D20Event, MoraleTrigger } from './events'
import type { D20Fight } from './state'

/** Morale checks and saving throws. Each takes faces, a bare outcome, or neither, and then Sunder rolls. */
export type NerveCommand =
  | { type: 'CheckMorale'; unit: string; held?: boolean; faces?: number[]; score?: number }
  | { type: 'WaiveMorale'; unit: string }
  | { type: 'Rout'; how: 'fled' | 'surrendered' | 'fight on' }
  | { type: 'Save'; target: string; saved?: boolean; faces?: number[] }

export const membersOf = (fight: D20Fight, unit: string): Combatant[] =>
  fight.roster.filter((someone) => unitIdOf(someone) === unit)

export const moraleOf = (members: readonly Combatant[]): number =>
  (members.find(isUp) ?? members[0])?.morale ?? USUAL_MORALE

/** Retainers who have names of their own each check for themselves, and lose heart together. */
const isNamedRetainer = ({ role, group }: Combatant): boolean => role === 'retainer' && !group

/** One who came to the fight already down is no news. */
function wasCarriedIn({ copied }: D20Fight, someone: Combatant): boolean {
  const onArrival = copied[someone.id]?.character
  return !!onArrival && !isUp(onArrival) && !isUp(someone)
}

/** What has befallen a group that calls for a check, and has not been dealt with. */
function triggersOf(fight: D20Fight, unit: string, members: readonly Combatant[]): MoraleTrigger[] {
  const [first] = members
  if (!first || !(first.group || isNamedRetainer(first)) || !members.some(isUp)) return []
  const company = first.group
    ? members
    : fight.roster.filter((each) => isNamedRetainer(each) && each.side === first.side)
  const fellows = company.filter((fellow) => !wasCarriedIn(fight, fellow))
  const leads = (someone: Combatant): boolean => someone.leads === unit || someone.id === first.employer
  const met: MoraleTrigger[] = []
  if (fellows.some(hasFallen)) met.push('first death')
  if (fellows.filter((fellow) => !isUp(fellow)).length * 2 >= fellows.length) met.push('half out')
  if (fight.roster.some((someone) => leads(someone) && !isUp(someone) && !wasCarriedIn(fight, someone)))
    met.push('leader fallen')
  return met.filter((trigger) => !fight.moraleSettled[unit]?.includes(trigger))
}

export function moraleDue(fight: D20Fight): { unit: Unit; triggers: MoraleTrigger[] }[] {
  if (fight.settings.game !== 'd20' || !fight.settings.moraleReminders || fight.stage === 'ended') return []
  return unitsOf(
    fight.roster.filter((someone) => (someone.group && someone.role !== 'character') || isNamedRetainer(someone)),
  )
    .map((unit) => ({ unit, triggers: triggersOf(fight, unit.id, unit.members) }))
    .filter(({ triggers }) => triggers.length > 0)
}

export const NERVE_DECIDERS: Deciders<D20Fight, NerveCommand, D20Event> = {
  CheckMorale({ unit, held, faces, score: ruled }, fight, chance) {
    const members = membersOf(fight, unit)
    if (members.length === 0) refuse('They are no longer in the fight.')
    const score = ruled ?? moraleOf(members)
    const roll = held === undefined ? rollOrUseFaces(2, 6, faces, chance.roll) : undefined
    const triggers = triggersOf(fight, unit, members)
    return [{ type: 'MoraleChecked', unit, score, roll, held: roll ? roll.total <= score : !!held, triggers }]
  },
  WaiveMorale: ({ unit }, fight) => [
    { type: 'MoraleWaived', unit, triggers: triggersOf(fight, unit, membersOf(fight, unit)) },
  ],
  Rout({ how }, fight) {
    const targets = idsOf(membersOf(fight, fight.routing ?? '').filter(isUp))
    if (how === 'fight on' || targets.length === 0) return [{ type: 'ActionFinished' }]
    return [{ type: 'StatusChanged', targets, status: how }, { type: 'ActionFinished' }]
  },
  Save({ target, saved, faces }, fight, chance) {
    const someone = requireCombatant(fight, target)
    const need = saveOf(someone, isMonster(someone))
    if (saved !== undefined) return [{ type: 'SaveMade', target, saved, need }]
    if (need === undefined) refuseForMissing(someone, 'save')
    const roll = rollOrUseFaces(1, 20, faces, chance.roll)
    return [{ type: 'SaveMade', target, saved: roll.total >= need, need, roll }]
  },
}
