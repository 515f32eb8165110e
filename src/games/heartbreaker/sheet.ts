import type { Combatant } from '../../fight/combatant'
import { isWhole } from '../../fight/derived'
import { capitalised, count } from '../../fight/names'
import { ARMOUR, armourForAc, armourHd, armourWorn, STATIONS, USUAL_MORALE_DICE } from '../../rules/heartbreaker'
import type { Gear, Part, StatBlock } from '../../rules/stat-block'
import type { Fact, GameSheet } from '../kit/sheet'
import { dotted } from '../kit/sheet'
import { gearOf } from './counter'
import { WORN } from './events'
import { isGuarded } from './reach'

/** Empty for gear as good as new. */
export const wearText = ({ nicks, state }: Gear): string =>
  [nicks > 0 && count(nicks, 'nick'), state !== 'sound' && state].filter(Boolean).join(', ')

export function partText(part: Part): string {
  if (!isWhole(part)) return 'destroyed'
  const { hd, maxHp, damage = 0, vital, maimed } = part
  return dotted([
    `HD ${hd}`,
    maxHp !== undefined && `${maxHp - damage} hp`,
    vital && 'vital',
    isGuarded(part) && 'guarded',
    maimed && 'maimed',
  ])
}

function armourOf({ armour, harness }: Combatant): string | false {
  return !!armour && armour !== 'none' && (harness?.state === 'broken' ? `broken ${armour}` : armour)
}

/** Their kind, unless their name has just said it. */
const stationOf = ({ hireling, name }: Combatant): string =>
  !hireling || hireling === name.toLowerCase() ? 'hireling' : hireling

function heartbreakerFacts(block: StatBlock): Fact[] {
  const { hd, fighting, dex, weapon, spares = [], parts = [], hireling, cause } = block
  const armour = armourWorn(block)
  const gearText = (gear: Gear): string =>
    `${gear.name} (${[`d${gear.quality}`, wearText(gear)].filter(Boolean).join(', ')})`
  const dice = [hd && `HD ${hd}`, fighting && `Fighting ${fighting}`, dex && `DEX ${dex}`]
  return [
    ['Dice', dice.filter(Boolean).join(', ')],
    ['Armour', armour !== 'none' && `${armour}: takes off ${ARMOUR[armour].takesOff}, adds ${armourHd(block)} HD`],
    ['Weapon', weapon && gearText(weapon)],
    ['Spares', spares.map(gearText).join(', ')],
    ['Station', hireling && STATIONS[hireling].goesAsFarAs],
    ['Morale', hireling && `${block.moraleDice ?? USUAL_MORALE_DICE}d6`],
    ...parts.map((part): Fact => [capitalised(part.name), `${partText(part)}${part.guard ? ` (${part.guard})` : ''}`]),
    ['Cause', cause],
  ]
}

export const HEARTBREAKER_SHEET: GameSheet = {
  rankName: 'HD',
  follower: 'Hireling',
  rollsWeaponDice: false,
  defenceOf({ armour, ac }) {
    const worn = armour ?? (ac === undefined ? undefined : armourForAc(ac))
    return worn !== 'none' && worn
  },
  summaryOf(someone) {
    if (someone.role === 'hireling') return [stationOf(someone)]
    const rank = someone.fighting ? `Fighting ${someone.fighting}` : someone.hd && `HD ${someone.hd}`
    return [rank, armourOf(someone), someone.distance]
  },
  guardOf: (someone) => [
    armourOf(someone) || (someone.role === 'hireling' ? stationOf(someone) : 'no armour'),
    someone.distance,
  ],
  marksOf(someone) {
    const wear = WORN.flatMap((item) => {
      const gear = someone[item] && gearOf(someone, item)
      return gear && wearText(gear) ? [`${capitalised(gear.name)}: ${wearText(gear)}`] : []
    })
    return someone.nameOwed ? ['To be named', ...wear] : wear
  },
  factsOf: heartbreakerFacts,
}
