import { refuse, requireCombatant, rollOrUseFaces } from '../../fight/checks'
import type { Combatant } from '../../fight/combatant'
import { find } from '../../fight/state'
import { failChance, freshGear, wornDown } from '../../rules/heartbreaker'
import type { Gear } from '../../rules/stat-block'
import type { Deciders } from '../game'
import { blowBetween } from './blow'
import type { Happening, Heartbreaker, HeartbreakerEvent, Worn } from './events'
import { outOfReach } from './reach'
import type { HeartbreakerFight } from './state'

export type CounterCommand =
  | { type: 'AnswerCounter'; taken: boolean }
  /** The die from the table, or its bare outcome. With neither, Sunder rolls. */
  | { type: 'CheckQuality'; face?: number; held?: boolean }
  | { type: 'Repair'; actor: string; item: Worn }
  | { type: 'DrawSpare'; actor: string; place: number }

/** Gear that nobody has described is sound, and of the usual quality. A monster's is not tracked. */
export function gearOf(someone: Pick<Combatant, Worn | 'armour' | 'role'>, item: Worn): Gear | undefined {
  if (someone.role === 'monster' || someone.role === 'hireling') return undefined
  if (item === 'weapon') return someone.weapon ?? freshGear('weapon')
  const { armour = 'none', harness } = someone
  return armour === 'none' ? undefined : { ...(harness ?? freshGear(armour)), name: armour }
}

/** Being Countered nicks the attacker's weapon. Countering from a defence nicks the defender's armour. */
export function nickFor(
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

const openCounter = (fight: HeartbreakerFight): Heartbreaker<'CounterOffered'> =>
  fight.counter ?? refuse('No Counter is on offer.')

function counterBlow(fight: HeartbreakerFight): HeartbreakerEvent {
  const actor = requireCombatant(fight, openCounter(fight).actor)
  const target = requireCombatant(fight, openCounter(fight).target)
  return { ...blowBetween(fight, actor, target), counter: true, overrode: outOfReach(actor, target)?.reason }
}

export const COUNTER_DECIDERS: Deciders<HeartbreakerFight, CounterCommand, HeartbreakerEvent> = {
  AnswerCounter({ taken }, fight) {
    const answered: Happening = { type: 'CounterAnswered', actor: openCounter(fight).actor, taken }
    if (!taken) return [answered, { type: 'ActionFinished' }]
    const nick = nickFor(fight, openCounter(fight))
    return [answered, ...(nick ? [nick] : []), ...(nick?.checks ? [] : [counterBlow(fight)])]
  },
  CheckQuality({ face, held: said }, fight, chance) {
    const { actor, item, gear } = fight.nicked ?? refuse('Nothing has been nicked.')
    const roll =
      said === undefined
        ? rollOrUseFaces(1, gear.quality, face === undefined ? undefined : [face], chance.roll)
        : undefined
    const held = roll ? roll.total >= gear.nicks : !!said
    return [
      { type: 'QualityChecked', actor, item, held, roll, gear: held ? gear : { ...gear, state: wornDown(gear) } },
      counterBlow(fight),
    ]
  },
  Repair({ actor, item }, fight) {
    const { name, quality } = gearOf(requireCombatant(fight, actor), item) ?? refuse('There is nothing to repair.')
    return [{ type: 'GearRepaired', actor, item, gear: freshGear(name, quality) }]
  },
  DrawSpare({ actor, place }, fight) {
    const someone = requireCombatant(fight, actor)
    const { spares = [] } = someone
    const weapon = spares[place] ?? refuse('There is no such spare.')
    return [{ type: 'WeaponDrawn', actor, weapon, spares: spares.with(place, someone.weapon ?? freshGear('weapon')) }]
  },
}
