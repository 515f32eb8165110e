import * as v from 'valibot'
import { requireCombatant, requirePair } from '../../fight/checks'
import type { Combatant } from '../../fight/combatant'
import { wornDown } from '../../fight/derived'
import * as input from '../../fight/inputs'
import { rollOrUseFace } from '../../fight/rolling'
import { find } from '../../fight/state'
import { refuse } from '../../log/refusal'
import { percent } from '../../rules/dice'
import { failChance, freshGear, holdsOn, repaired } from '../../rules/heartbreaker'
import { LIMITS } from '../../rules/limits'
import type { Gear } from '../../rules/stat-block'
import { blowBetween } from './blow'
import type { Happening, Heartbreaker, HeartbreakerEvent, Worn } from './events'
import { WORN } from './events'
import { outOfReach } from './reach'
import type { HeartbreakerFight } from './state'
import { action, answer } from './state'

/** Gear that nobody has described is sound, and of the usual quality. A monster's is not tracked. */
export function gearOf(someone: Pick<Combatant, Worn | 'armour' | 'role'>, item: Worn): Gear | undefined {
  if (someone.role === 'monster' || someone.role === 'hireling') return undefined
  if (item === 'weapon') return someone.weapon ?? freshGear('weapon')
  const { armour = 'none', harness } = someone
  return armour === 'none' ? undefined : { ...(harness ?? freshGear(armour)), name: armour }
}

/** Being Countered nicks the attacker's weapon. Countering from a defence nicks the defender's armour. */
function nickFor(
  fight: HeartbreakerFight,
  { from, actor, target }: Heartbreaker<'CounterOffered'>,
): Heartbreaker<'GearNicked'> | undefined {
  const owner = find(fight, from === 'attack' ? target : actor)
  const item = from === 'attack' ? 'weapon' : 'harness'
  const was = owner && gearOf(owner, item)
  if (!owner || !was || was.state === 'broken') return undefined
  const gear = { ...was, nicks: was.nicks + 1 }
  return { type: 'GearNicked', actor: owner.id, item, gear, checks: failChance(gear) > 0 || undefined }
}

/** "nicks the sword: 17% damaged" */
export function wearOfCounter(fight: HeartbreakerFight, offered: Heartbreaker<'CounterOffered'>): string | undefined {
  const { gear, checks } = nickFor(fight, offered) ?? {}
  return gear && `nicks the ${gear.name}${checks ? `: ${percent(failChance(gear))} ${wornDown(gear)}` : ''}`
}

function counterBlow(fight: HeartbreakerFight, counter: Heartbreaker<'CounterOffered'>): HeartbreakerEvent {
  const { actor, target } = requirePair(fight, counter)
  return { ...blowBetween(fight, actor, target), counter: true, setAside: outOfReach(actor, target) }
}

export const COUNTER_ACTIONS = {
  AnswerCounter: answer('counter', {
    fields: { taken: v.boolean() },
    rules({ command: { taken }, fight, about: counter }) {
      const answered: Happening = { type: 'CounterAnswered', actor: counter.actor, taken }
      if (!taken) return [answered, { type: 'ActionFinished' }]
      const nick = nickFor(fight, counter)
      return [answered, ...(nick ? [nick] : []), ...(nick?.checks ? [] : [counterBlow(fight, counter)])]
    },
  }),

  /** The die from the table, or its bare outcome. With neither, Sunder rolls. */
  CheckQuality: answer('quality', {
    fields: { face: v.optional(input.face(LIMITS.sides)), held: input.flag },
    rules({ command, fight, chance, about: { actor, item, gear, counter } }) {
      const roll = command.held === undefined ? rollOrUseFace(gear.quality, command.face, chance.roll) : undefined
      const held = roll ? holdsOn(gear, roll.total) : !!command.held
      return [
        { type: 'QualityChecked', actor, item, held, roll, gear: held ? gear : { ...gear, state: wornDown(gear) } },
        counterBlow(fight, counter),
      ]
    },
  }),

  Repair: action({
    fields: { actor: input.id, item: v.picklist(WORN) },
    when: 'inPlay',
    aside: true,
    check: ({ command, fight }) =>
      gearOf(requireCombatant(fight, command.actor), command.item) ?? refuse('There is nothing to repair.'),
    rules: ({ command: { actor, item }, checked: gear }) => [
      { type: 'GearRepaired', actor, item, gear: repaired(gear) },
    ],
  }),

  DrawSpare: action({
    fields: { actor: input.id, place: input.place },
    when: 'inPlay',
    aside: true,
    check({ command, fight }) {
      const { weapon: inHand = freshGear('weapon'), spares = [] } = requireCombatant(fight, command.actor)
      return { inHand, spares, weapon: spares[command.place] ?? refuse('There is no such spare.') }
    },
    rules: ({ command: { actor, place }, checked: { inHand, spares, weapon } }) => [
      { type: 'WeaponDrawn', actor, weapon, spares: spares.with(place, inHand) },
    ],
  }),
}
