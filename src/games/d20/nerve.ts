import * as v from 'valibot'
import { refuseForMissing, requireCombatant } from '../../fight/checks'
import type { Combatant } from '../../fight/combatant'
import { type Bonus, bonusesTo, ifAny, totalOf } from '../../fight/effects/in-force'
import { saveCalled, saveNeeded, saveRolled } from '../../fight/effects/saves'
import { hasFallen, isUp } from '../../fight/health'
import * as input from '../../fight/inputs'
import { distinctUnitsOf, type Unit, unitIdOf } from '../../fight/names'
import { rollOrUseFaces } from '../../fight/rolling'
import type { CoreFight } from '../../fight/state'
import { idsOf } from '../../fight/state'
import { refuse } from '../../log/refusal'
import { SAVES } from '../../rules/abilities/kinds'
import { USUAL_MORALE } from '../../rules/d20'
import type { MoraleTrigger } from './events'
import type { D20Fight } from './state'
import { action, answer } from './state'

export const membersOf = (fight: CoreFight, unit: string): Combatant[] =>
  fight.roster.filter((someone) => unitIdOf(someone) === unit)

/** A player decides when a character runs. */
export const checksMorale = ({ role }: Combatant): boolean => role !== 'character'

/** A group goes by its first who is still standing. */
export function moraleOf(members: readonly Combatant[]): { score: number; bonuses: Bonus[] } {
  const first = members.find(isUp) ?? members[0]
  const bonuses = first ? bonusesTo('morale', first) : []
  return { score: (first?.morale ?? USUAL_MORALE) + totalOf(bonuses), bonuses }
}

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

export interface MoraleDue {
  unit: Unit
  triggers: MoraleTrigger[]
}

/** The checks that the referee is to be reminded of. */
export const moraleDue = (fight: D20Fight): MoraleDue[] =>
  fight.settings.moraleReminders && fight.stage !== 'ended' ? moraleChecksDue(fight) : []

export function moraleChecksDue(fight: D20Fight): MoraleDue[] {
  const checking = fight.roster.filter(
    (someone) => (someone.group && checksMorale(someone)) || isNamedRetainer(someone),
  )
  return distinctUnitsOf(checking, fight.roster)
    .map((unit) => ({ unit, triggers: triggersOf(fight, unit.id, unit.members) }))
    .filter(({ triggers }) => triggers.length > 0)
}

/** What is left of a reminder, given the fight as it was when that group last took a turn. The referee let the rest go by. */
export function stillDue({ unit, triggers }: MoraleDue, then: D20Fight | undefined): MoraleDue | undefined {
  const ignored = then ? triggersOf(then, unit.id, membersOf(then, unit.id)) : []
  const fresh = triggers.filter((trigger) => !ignored.includes(trigger))
  return fresh.length > 0 ? { unit, triggers: fresh } : undefined
}

/** Morale checks and saving throws. Each takes faces, a bare outcome, or neither, and then Sunder rolls. */
export const NERVE_ACTIONS = {
  CheckMorale: action({
    fields: { unit: input.id, held: input.flag, faces: input.faces(6), score: v.optional(input.bonus) },
    when: 'inPlay',
    check({ command, fight }) {
      const members = membersOf(fight, command.unit)
      return members.length > 0 ? members : refuse('They are no longer in the fight.')
    },
    rules({ command: { unit, held, faces, score: ruled }, fight, chance, checked: members }) {
      const usual = moraleOf(members)
      const score = ruled ?? usual.score
      const bonuses = score === usual.score ? ifAny(usual.bonuses) : undefined
      const roll = held === undefined ? rollOrUseFaces(2, 6, faces, chance.roll) : undefined
      const triggers = triggersOf(fight, unit, members)
      return [
        { type: 'MoraleChecked', unit, score, bonuses, roll, held: roll ? roll.total <= score : !!held, triggers },
      ]
    },
  }),

  WaiveMorale: action({
    fields: { unit: input.id },
    when: 'inPlay',
    aside: true,
    rules: ({ command: { unit }, fight }) => [
      { type: 'MoraleWaived', unit, triggers: triggersOf(fight, unit, membersOf(fight, unit)) },
    ],
  }),

  Rout: answer('rout', {
    fields: { how: v.picklist(['fled', 'surrendered', 'fight on']) },
    rules({ command: { how }, fight, about }) {
      const targets = idsOf(membersOf(fight, about.unit).filter(isUp))
      if (how === 'fight on' || targets.length === 0) return [{ type: 'ActionFinished' }]
      return [{ type: 'StatusChanged', targets, status: how }, { type: 'ActionFinished' }]
    },
  }),

  Save: action({
    fields: { target: input.id, against: v.optional(v.picklist(SAVES)), saved: input.flag, faces: input.faces(20) },
    when: 'inPlay',
    aside: true,
    check(asked) {
      const { target, against, saved } = asked.command
      const someone = requireCombatant(asked.fight, target)
      const needed = saveNeeded(asked, someone, against && { against })
      if (saved === undefined && needed.need === undefined) refuseForMissing(someone, 'save')
      return { someone, needed }
    },
    rules: ({ command: { saved, faces }, chance, checked: { someone, needed } }) => [
      saved === undefined ? saveRolled(someone, needed, chance.roll, faces) : saveCalled(someone, needed, saved),
    ],
  }),
}
