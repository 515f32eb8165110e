import { UNRECORDED_ARMOUR } from '../../fight/derived'
import { bonusesText, totalOf } from '../../fight/effects/in-force'
import { capitalised, count, listOf } from '../../fight/names'
import { find } from '../../fight/state'
import { allOf, lastOf } from '../../log/by-type'
import { sumOf } from '../../rules/dice'
import { locationAt } from '../../rules/heartbreaker'
import {
  details,
  facesOf,
  type Line,
  quoted,
  type Sentences,
  slotName,
  type Telling,
  theyDo,
  thrower,
  who,
} from '../kit/sentences'
import type { Heartbreaker, HeartbreakerEvent } from './events'

const whosePart = (telling: Telling<HeartbreakerEvent>, target: string, part: string | undefined): string =>
  `${who(telling, target)}${part ? `’s ${part}` : ''}`

function blowTold(landed: Heartbreaker<'BlowLanded'>, telling: Telling<HeartbreakerEvent>): Line {
  const { actor, target, armour, takesOff = UNRECORDED_ARMOUR[armour], damage, bonuses = [] } = landed
  const blow = telling.earlier.slice(telling.earlier.findLastIndex(({ type }) => type === 'BlowBegan'))
  const { part, aim, counter, outOfTurn, using } = lastOf(blow, 'BlowBegan') ?? {}
  const kept = lastOf(blow, 'DieKept')
  const critRolls = allOf(blow, 'CritRolled').map(({ face }) => face)
  const where = !part && kept ? ` in the ${locationAt(kept.locator)}` : ''
  const aimed = aim && (aim.limb === kept?.locator ? ', as aimed,' : `, having aimed at the ${locationAt(aim.limb)},`)
  const verb = kept?.crit ? 'crits' : 'hits'

  const sum = `${[kept?.kept, ...critRolls].join(' + ')}${bonuses.length > 0 ? ` with ${bonusesText(bonuses)}` : ''}${takesOff > 0 ? ` − ${takesOff} for ${armour}` : ''}`
  const times = using?.attack?.times ?? 1
  const once = damage / times
  const floored = (kept?.kept ?? 0) + sumOf(critRolls) + totalOf(bonuses) - takesOff < once
  return {
    say: `${outOfTurn && !counter ? 'out of turn, ' : ''}${who(telling, actor)} ${verb} ${whosePart(telling, target, part)}${where}${using ? ` with ${using.name}` : ''}${aimed ?? ''}`,
    detail: details(
      sum !== `${once}` && `${sum}${floored ? ', and at least 1' : ` = ${once}`}`,
      times > 1 && `times ${times}`,
    ),
  }
}

const wearOf = ({ held, gear }: Heartbreaker<'QualityChecked'>): string =>
  held ? 'holds' : gear.state === 'broken' ? 'breaks' : 'is damaged'

export const HEARTBREAKER_SENTENCES: Sentences<HeartbreakerEvent> = {
  DexTested({ slot, passed, roll }, telling) {
    const { name, many } = slotName(telling, slot)
    const verb = passed ? (many ? 'pass' : 'passes') : many ? 'fail' : 'fails'
    return { kind: 'turn', detail: details(`${name} ${verb} DEX`, roll && facesOf(roll)) }
  },
  DistanceSet: ({ targets, distance }, telling) => ({
    kind: 'condition',
    [telling.earlier.length > 0 ? 'detail' : 'say']: capitalised(
      `${theyDo(telling, targets, 'is', 'are')} now ${distance}`,
    ),
  }),

  BlowBegan: ({ actor, target, weapon }, telling) => ({
    kind: 'attack',
    quiet: `${who(telling, actor)} attacks ${who(telling, target)}`,
    detail: details(weapon),
  }),
  PoolRolled: ({ dice, locators }, telling) => ({
    quiet: 'Sunder rolls the pool',
    detail: details(
      `Sunder rolled ${listOf(dice.map(({ face, hireling }) => `${face}${hireling ? ` (${who(telling, hireling)})` : ''}`))}`,
      locators.length > 1 && `Locators ${listOf(locators.map(String))}`,
    ),
  }),
  DieKept: ({ kept, locator, hireling }, telling) => ({
    quiet: 'the die that is kept is a crit',
    detail: `Kept ${hireling ? `${who(telling, hireling)}’s` : 'a'} ${kept}, Locator ${locator}`,
  }),
  CritRolled: ({ face, by }) => ({ quiet: 'the crit goes on', detail: `${thrower(by)} ${face} for the crit` }),
  BlowLanded: blowTold,

  CounterOffered: () => ({ say: 'Counter!' }),
  CounterAnswered({ actor, taken }, telling) {
    // It takes the place of the shout, unless a rider has been told since.
    const last = telling.earlier.findLast(({ type }) => type === 'CounterOffered' || type === 'RiderSettled')
    return {
      [last?.type === 'RiderSettled' ? 'say' : 'instead']:
        `${who(telling, actor)} ${taken ? 'Counters!' : 'lets the Counter go'}`,
    }
  },
  GearNicked: ({ actor, gear }, telling) => ({
    say: `${who(telling, actor)}’s ${gear.name} is nicked`,
    detail: capitalised(`${gear.name}: ${count(gear.nicks, 'nick')}`),
  }),
  QualityChecked: (event, telling) => ({
    tail: `, and ${wearOf(event)}`,
    ifResumed: `${who(telling, event.actor)}’s ${event.gear.name} ${wearOf(event)}`,
    detail: event.roll && `${facesOf(event.roll)} for quality, needed ${event.gear.nicks}+`,
  }),
  GearRepaired: ({ actor, gear }, telling) => ({
    kind: 'healing',
    say: `${who(telling, actor)}’s ${gear.name} is repaired`,
  }),
  WeaponDrawn: ({ actor, weapon, thrownBy }, telling) => ({
    kind: 'deed',
    say: thrownBy
      ? `${who(telling, thrownBy)} throws ${who(telling, actor)} a fresh ${weapon.name}`
      : `${who(telling, actor)} draws the spare ${weapon.name}`,
  }),
  ShieldThrown: ({ actor, thrownBy }, telling) => ({
    kind: 'deed',
    say: `${who(telling, thrownBy)} throws ${who(telling, actor)} a fresh shield`,
  }),

  CalledShotRolled({ actor, target, kind, part, worked, wounded, rolls, dice, note }, telling) {
    const does = kind === 'maim' ? 'maims' : 'lands a killing blow on'
    return {
      kind: 'maneuver',
      say: `${who(telling, actor)} ${worked ? does : `fails to ${kind}`} ${whosePart(telling, target, part)}${quoted(note)}`,
      detail: details(
        dice !== undefined && `Fighting ${dice}`,
        ...rolls.map(facesOf),
        `it ${worked ? 'worked' : 'failed'}, ${wounded ? 'at the cost of a wound' : 'and cost no wound'}`,
      ),
    }
  },
  WoundLocated: ({ roll }) => ({ detail: `${facesOf(roll)} for the wound` }),

  PartExposed: ({ target, part, exposed }, telling) => ({
    kind: 'condition',
    say: `${whosePart(telling, target, part)} is ${exposed ? 'in reach' : 'guarded again'}`,
  }),
  PartStruck({ target, part, amount }, telling) {
    const { maxHp, damage = 0 } = find(telling.fight, target)?.parts?.find(({ name }) => name === part) ?? {}
    if (maxHp === undefined) return { tail: ` for ${amount}` }
    const left = Math.max(0, maxHp - damage - amount)
    return {
      tail: ` for ${amount}${left === 0 ? ', and destroys it' : ''}`,
      detail: capitalised(`${part} ${maxHp - damage} → ${left} hp`),
    }
  },
  PartRuined: ({ part, how }) => ({ [how === 'destroyed' ? 'say' : 'quiet']: `the ${part} is ${how}` }),

  HirelingTested({ hireling, atStake, passed, dice, roll }, telling) {
    const obeys = atStake ? 'obeys, and will flee once it is done' : 'obeys'
    return {
      kind: 'morale',
      say: `${atStake ? 'with their life at stake' : 'ordered forward'}, ${who(telling, hireling)} ${passed ? obeys : 'fails morale'}`,
      detail: details(`Morale ${dice}d6`, roll && facesOf(roll)),
    }
  },
  HirelingPosted: ({ hireling, holdsBack }, telling) => ({
    kind: 'deed',
    say: `${who(telling, hireling)} ${holdsBack ? 'holds back' : 'goes back to their station'}`,
  }),
  NameOffered: ({ why }) => ({ quiet: `the ${why} may earn a hireling a name` }),
  NamePutOff: ({ hirelings }, telling) => ({ say: `${theyDo(telling, hirelings, 'is', 'are')} to be named later` }),
  NameEarned: ({ hireling, name }, telling) => ({
    kind: 'deed',
    say: `${who(telling, hireling)} earns a name${name ? `: ${name}` : ''}`,
  }),
}
