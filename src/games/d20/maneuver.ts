import { actingAs, spendTurns } from '../../fight/acting'
import {
  checkedFace,
  checkedText,
  passGate,
  refuse,
  refuseForMissing,
  requireCombatant,
  rollOrUseFaces,
} from '../../fight/checks'
import { type Combatant, hpOf } from '../../fight/combatant'
import type { CoreEvent } from '../../fight/events'
import { nextAttackOf } from '../../fight/routine'
import { SHIELD_AC } from '../../rules/d20'
import type { Maneuver } from '../../rules/gates'
import { hpAfterPaying, THRESHOLDS_PAID } from '../../rules/lethal'
import type { Deciders } from '../game'
import { type Arms, damageDiceOf, land, shoots } from './aim'
import type { D20, D20Event } from './events'
import { canSunder, closedGate, type Prospect, prospectOf, type Ruling } from './stakes'
import type { D20Fight } from './state'

interface Attempt extends Ruling {
  actor: string
  target: string
  note?: string
  /** From the table. With neither these nor a bare outcome, Sunder rolls. */
  faces?: number[]
}

export type ManeuverCommand =
  | ({ type: 'TryManeuver'; kind: Maneuver; successes?: number; override?: boolean } & Attempt & Arms)
  | { type: 'ChooseShield'; sunder: boolean }
  | { type: 'DealDamage'; damage?: number; fells?: boolean }
  | { type: 'ChooseFate'; fate: 'dead' | 'incapacitated' }
  | ({ type: 'TryStunt'; worked?: boolean; staggers?: boolean } & Attempt)
  | { type: 'Recover'; actor: string }

const openManeuver = (fight: D20Fight): D20<'ManeuverRolled'> => fight.maneuver ?? refuse('No maneuver is under way.')

function knownProspect(fight: D20Fight, actor: Combatant, target: Combatant, ruling: Ruling): Prospect {
  if (ruling.need !== undefined) checkedFace(ruling.need, 6)
  return prospectOf(fight, actor, target, ruling) ?? refuseForMissing(actor.hd === undefined ? actor : target, 'hd')
}

export function pay(fighter: Combatant, steps: number): D20<'CostPaid'> {
  const hp = hpOf(fighter)
  const amount = hp === undefined ? undefined : hp - hpAfterPaying(hp, fighter.maxHp ?? hp, steps)
  return { type: 'CostPaid', actor: fighter.id, steps, amount }
}

export const MANEUVER_DECIDERS: Deciders<D20Fight, ManeuverCommand, D20Event> = {
  TryManeuver(command, fight, chance) {
    const { kind } = command
    const actor = requireCombatant(fight, command.actor)
    const target = requireCombatant(fight, command.target)
    const { band, need, working } = knownProspect(fight, actor, target, command)
    const closed = passGate(
      closedGate(fight, kind, actor, target, band, shoots(fight, actor, command))?.reason,
      command.override,
    )
    const byTheBook = prospectOf(fight, actor, target, { ...command, need: undefined })?.need
    const note = checkedText(command.note, 'note')
    const roll = command.successes === undefined ? rollOrUseFaces(2, 6, command.faces, chance.roll) : undefined
    const successes = roll ? roll.faces.filter((face) => face >= need).length : (command.successes ?? 0)
    const steps = successes === 2 ? 0 : THRESHOLDS_PAID[kind]
    const shieldOffered = (steps > 0 && canSunder(actor)) || undefined
    const weapon = nextAttackOf(fight, actor, command.weapon).name || undefined
    const overrode = closed ?? (need === byTheBook ? undefined : `The rules ask for ${byTheBook}+.`)
    const rollNotation = {
      target: target.id,
      kind,
      need,
      working,
      roll,
      successes,
      steps,
      shieldOffered,
      note,
      overrode,
      weapon,
    }
    const events: (D20Event | CoreEvent)[] = [{ type: 'ManeuverRolled', ...actingAs(fight, actor), ...rollNotation }]
    if (kind === 'maim' && successes > 0)
      events.push({
        type: 'Injured',
        targets: [target.id],
        injury: { id: chance.newId(), kind: 'maim', note },
        by: actor.id,
      })
    if (steps > 0 && !shieldOffered) events.push(pay(actor, steps))
    return [...events, ...spendTurns(fight, [actor])]
  },
  ChooseShield({ sunder }, fight) {
    const { actor, steps, successes } = openManeuver(fight)
    const events: (D20Event | CoreEvent)[] = sunder ? [{ type: 'ShieldSundered', actor, acLost: SHIELD_AC }] : []
    events.push(pay(requireCombatant(fight, actor), sunder ? steps - 1 : steps))
    return successes > 0 ? events : [...events, { type: 'ActionFinished' }]
  },
  DealDamage({ damage, fells }, fight, chance) {
    const actor = requireCombatant(fight, openManeuver(fight).actor)
    const target = requireCombatant(fight, openManeuver(fight).target)
    const dice = damageDiceOf(actor, nextAttackOf(fight, actor))
    return [
      ...land(fight, { actor, target, cause: 'maneuver', damage, dice, fells }, chance),
      { type: 'ActionFinished' },
    ]
  },
  ChooseFate({ fate }, fight) {
    const { actor, target } = openManeuver(fight)
    return [{ type: 'StatusChanged', targets: [target], status: fate, by: actor }, { type: 'ActionFinished' }]
  },
  TryStunt(command, fight, chance) {
    const actor = requireCombatant(fight, command.actor)
    const target = requireCombatant(fight, command.target)
    const note = checkedText(command.note, 'note')
    const attempt: D20<'StuntAttempted'> = {
      type: 'StuntAttempted',
      ...actingAs(fight, actor),
      target: target.id,
      worked: command.worked ?? false,
      note,
    }
    if (command.worked === undefined) {
      attempt.need = knownProspect(fight, actor, target, command).need
      attempt.roll = rollOrUseFaces(1, 6, command.faces, chance.roll)
      attempt.worked = attempt.roll.total >= attempt.need
    }
    const stagger: CoreEvent = { type: 'StaggerChanged', targets: [target.id], cause: 'stunt', staggered: true }
    return [attempt, ...(attempt.worked && command.staggers !== false ? [stagger] : []), ...spendTurns(fight, [actor])]
  },
  Recover({ actor: id }, fight) {
    const actor = requireCombatant(fight, id)
    return [{ type: 'Recovered', ...actingAs(fight, actor) }, ...spendTurns(fight, [actor])]
  },
}
