import type { Combatant } from '../../../fight/combatant'
import { capitalised } from '../../../fight/names'
import { find } from '../../../fight/state'
import { MANEUVERS } from '../../../rules/gates'
import { ARMOURS } from '../../../rules/stat-block'
import { oneTap, type Playable } from '../../kit/moves'
import { type Call, type GameSeat, type Opening, type Seated, STATE_CALL } from '../../kit/seat'
import type { HeartbreakerCommand } from '../actions'
import { isDefendedAgainst } from '../blow'
import { sizeUp } from '../called-shot'
import { gearOf } from '../counter'
import { WORN } from '../events'
import { wearText } from '../sheet'
import type { HeartbreakerFight } from '../state'
import { askedOf } from './asked'
import { attackOn, calledShotOn, defenceAgainst } from './blows'

const ARMOUR_CALL: Call = {
  label: 'Its armour',
  onlyFor: ['attack', 'aim', 'defend'],
  answers: ARMOURS.map((armour) => ({
    text: armour === 'none' ? 'No armour' : capitalised(armour),
    patch: { armour },
  })),
}

function against(seated: Seated<HeartbreakerFight>, foe: Combatant): Opening<HeartbreakerCommand>[] {
  return [undefined, ...(foe.parts ?? [])].map((part) => ({
    part: part?.name,
    tags: [sizeUp(seated.me, foe, part)?.size.name ?? []].flat(),
    moves: [
      ...attackOn(seated, foe, part),
      ...MANEUVERS.map((kind) => calledShotOn(seated, foe, kind, part)),
      ...(seated.onCard ? [defenceAgainst(seated, foe.id)] : []),
    ],
  }))
}

function others({ me, onCard }: Seated<HeartbreakerFight>): Playable<HeartbreakerCommand>[] {
  const draws = (me.spares ?? []).map(({ name }, place) =>
    oneTap<HeartbreakerCommand>(`draw ${place}`, `Draw the ${name}`, { type: 'DrawSpare', actor: me.id, place }),
  )
  const repairs = (onCard ? WORN : []).flatMap((item) => {
    const gear = gearOf(me, item)
    const repair = { type: 'Repair', actor: me.id, item } as const
    return gear && wearText(gear)
      ? oneTap<HeartbreakerCommand>(`repair ${item}`, `Repair the ${gear.name}`, repair)
      : []
  })
  return [...draws, ...repairs]
}

export const HEARTBREAKER_SEAT: GameSeat<HeartbreakerFight, HeartbreakerCommand> = {
  // Gear that is worn is among their marks.
  standing: ({ me: { weapon, shield } }) => ({
    gear: [weapon && !wearText(weapon) && capitalised(weapon.name), shield && 'Shield'].flatMap((each) => each || []),
  }),
  against,
  others,
  asked: askedOf,
  defence(seated, attacker) {
    const foe = find(seated.fight, attacker)
    return !foe || isDefendedAgainst(foe) ? defenceAgainst(seated, attacker) : undefined
  },
  calls: () => [STATE_CALL, ARMOUR_CALL],
}
