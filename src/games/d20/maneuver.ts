import * as v from 'valibot'
import { actingAs, spendTurns } from '../../fight/acting'
import { refuseForMissing, requireCombatant, requirePair, whoLacksHd } from '../../fight/checks'
import type { Combatant } from '../../fight/combatant'
import { hpOf } from '../../fight/derived'
import { slaying } from '../../fight/effects/inflict'
import { resistanceOf } from '../../fight/effects/resistance'
import type { CoreEvent } from '../../fight/events'
import * as input from '../../fight/inputs'
import { rollOrUseFaces } from '../../fight/rolling'
import { nextAttackOf } from '../../fight/routine'
import { find } from '../../fight/state'
import { meets, SHIELD_AC } from '../../rules/d20'
import { MANEUVERS } from '../../rules/gates'
import { hpAfterPaying, THRESHOLDS_PAID, thresholdsOf } from '../../rules/lethal'
import { passGate } from '../kit/gates'
import { Arms } from './aim'
import { harmWith, land } from './blow'
import type { D20, D20Event } from './events'
import { objection } from './objections'
import type { Prospect } from './stakes'
import { canSunder, closedGate, prospectOf, Ruling } from './stakes'
import type { D20Fight } from './state'
import { action, answer } from './state'

const ATTEMPT = {
  actor: input.id,
  target: input.id,
  ...Ruling.entries,
  note: input.optionalText('note'),
  /** With neither these nor a bare outcome, Sunder rolls. */
  faces: input.faces(6),
}

const knownProspect = (fight: D20Fight, actor: Combatant, target: Combatant, ruling: Ruling): Prospect =>
  prospectOf(fight, actor, target, ruling) ?? refuseForMissing(whoLacksHd(actor, target), 'hd')

export function pay(fighter: Combatant, steps: number): D20<'CostPaid'> {
  const paid = { type: 'CostPaid', actor: fighter.id, steps } as const
  const [hp, { maxHp }] = [hpOf(fighter), fighter]
  if (maxHp === undefined) return paid
  return hp === undefined
    ? { ...paid, thresholds: thresholdsOf(maxHp).slice(1) }
    : { ...paid, amount: hp - hpAfterPaying(hp, maxHp, steps) }
}

export const MANEUVER_ACTIONS = {
  TryManeuver: action({
    fields: {
      kind: v.picklist(MANEUVERS),
      ...ATTEMPT,
      ...Arms.entries,
      successes: v.optional(input.successes),
      override: input.flag,
    },
    when: 'inPlay',
    check(asked) {
      const { command, fight } = asked
      const { actor, target } = requirePair(fight, command)
      const prospect = knownProspect(fight, actor, target, command)
      const gate = closedGate(fight, command.kind, actor, target, prospect.band, command)
      return { actor, target, prospect, gate: passGate(asked, gate) }
    },
    rules({ command, fight, chance, checked: { actor, target, prospect, gate } }) {
      const { kind, note } = command
      const { need, terms, byTheRules } = prospect
      const roll = command.successes === undefined ? rollOrUseFaces(2, 6, command.faces, chance.roll) : undefined
      const successes = roll ? roll.faces.filter((face) => meets(face, need)).length : (command.successes ?? 0)
      const steps = successes === 2 ? 0 : THRESHOLDS_PAID[kind]
      const shieldOffered = (steps > 0 && canSunder(actor)) || undefined
      const events: (D20Event | CoreEvent)[] = [
        {
          type: 'ManeuverRolled',
          ...actingAs(fight, actor),
          target: target.id,
          kind,
          need,
          terms,
          working: '',
          roll,
          successes,
          steps,
          shieldOffered,
          kinds: command.kinds,
          note,
          setAside: gate ?? (terms.ruled ? objection('otherNeed', { need: byTheRules }) : undefined),
          weapon: nextAttackOf(fight, actor, command.weapon).name || undefined,
        },
      ]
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
  }),

  ChooseShield: answer('shield', {
    fields: { sunder: v.boolean() },
    check: ({ fight, about }) => requireCombatant(fight, about.actor),
    rules({ command: { sunder }, about: { actor, steps, successes }, checked: fighter }) {
      const events: (D20Event | CoreEvent)[] = sunder ? [{ type: 'ShieldSundered', actor, acLost: SHIELD_AC }] : []
      events.push(pay(fighter, sunder ? steps - 1 : steps))
      return successes > 0 ? events : [...events, { type: 'ActionFinished' }]
    },
  }),

  DealDamage: answer('damage', {
    fields: { damage: v.optional(input.amount), fells: input.flag },
    check: ({ fight, about }) => requirePair(fight, about),
    rules({ command: { damage, fells }, fight, chance, about, checked: { actor, target } }) {
      const attack = nextAttackOf(fight, actor)
      // Whoever let the maneuver through has said that the weapon bites.
      const arms = {
        kinds: about.kinds,
        regardless: resistanceOf(target, harmWith(actor, attack, { kinds: about.kinds })) === 'immune',
      }
      return [
        ...land(fight, { actor, target, attack, arms, cause: 'maneuver', damage, fells }, chance),
        { type: 'ActionFinished' },
      ]
    },
  }),

  ForgoDamage: answer('damage', { fields: {}, rules: () => [{ type: 'ActionFinished' }] }),

  ChooseFate: answer('fate', {
    fields: { fate: v.picklist(['dead', 'incapacitated']) },
    rules({ command: { fate }, fight, about: { actor, target, kinds } }) {
      const [slayer, slain] = [find(fight, actor), fate === 'dead' && find(fight, target)]
      return [
        slayer && slain
          ? slaying(slain, actor, harmWith(slayer, nextAttackOf(fight, slayer), { kinds }), fate)
          : { type: 'StatusChanged', targets: [target], status: fate, by: actor },
        { type: 'ActionFinished' },
      ]
    },
  }),

  TryStunt: action({
    fields: { ...ATTEMPT, worked: input.flag, staggers: input.flag },
    when: 'inPlay',
    check({ command, fight }) {
      const { actor, target } = requirePair(fight, command)
      return {
        actor,
        target,
        need: command.worked === undefined ? knownProspect(fight, actor, target, command).need : undefined,
      }
    },
    rules({ command, fight, chance, checked: { actor, target, need } }) {
      const roll = need === undefined ? undefined : rollOrUseFaces(1, 6, command.faces, chance.roll)
      const worked = roll && need ? meets(roll.total, need) : !!command.worked
      const stagger: CoreEvent = { type: 'StaggerChanged', targets: [target.id], cause: 'stunt', staggered: true }
      return [
        {
          type: 'StuntAttempted',
          ...actingAs(fight, actor),
          target: target.id,
          worked,
          need,
          roll,
          note: command.note,
        },
        ...(worked && command.staggers !== false ? [stagger] : []),
        ...spendTurns(fight, [actor]),
      ]
    },
  }),

  Recover: action({
    fields: { actor: input.id },
    when: 'inPlay',
    check: ({ command, fight }) => requireCombatant(fight, command.actor),
    rules: ({ fight, checked: actor }) => [
      { type: 'Recovered', ...actingAs(fight, actor) },
      ...spendTurns(fight, [actor]),
    ],
  }),
}
