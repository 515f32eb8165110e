import { isWhole } from '../../fight/derived'
import type { CoreFight } from '../../fight/state'
import { find } from '../../fight/state'
import type { Shown } from '../kit/secrets'
import { showing, withheld } from '../kit/secrets'
import type { HeartbreakerEvent } from './events'

export const HEARTBREAKER_SHOWN: Shown<HeartbreakerEvent> = {
  DexTested: (event, { isSecret }) =>
    isSecret(event.slot) ? undefined : showing('slot', 'passed', 'dice', 'roll')(event),
  DistanceSet: showing('targets', 'distance'),
  BlowBegan: showing('actor', 'target', 'outOfTurn', 'kind', 'counter', 'part', 'aim', 'hirelings'),
  PoolRolled: showing('dice', 'locators'),
  DieKept: showing('kept', 'locator', 'crit', 'hireling', 'by'),
  CritRolled: showing('face', 'by'),
  BlowLanded: (event, { isSecret }) => ({
    ...showing('actor', 'target', 'armour', 'takesOff', 'damage')(event),
    bonuses: isSecret(event.actor) ? undefined : event.bonuses,
  }),
  CounterOffered: showing('actor', 'target', 'from'),
  CounterAnswered: showing('actor', 'taken'),
  GearNicked: showing('actor', 'item', 'gear', 'checks'),
  QualityChecked: showing('actor', 'item', 'held', 'gear', 'roll'),
  GearRepaired: showing('actor', 'item', 'gear'),
  WeaponDrawn: (event) => ({ ...showing('actor', 'weapon', 'thrownBy')(event), spares: [] }),
  ShieldThrown: showing('actor', 'thrownBy'),
  CalledShotRolled: showing('actor', 'target', 'kind', 'part', 'dice', 'worked', 'wounded', 'rolls'),
  WoundLocated: showing('actor', 'roll'),
  PartExposed: withheld,
  PartStruck: showing('target', 'part', 'amount', 'by'),
  PartRuined: showing('target', 'part', 'how', 'by'),
  HirelingTested: showing('hireling', 'atStake', 'passed', 'dice', 'roll'),
  HirelingPosted: showing('hireling', 'holdsBack'),
  NameOffered: showing('actor', 'hirelings', 'why', 'known'),
  NameEarned: showing('hireling', 'name'),
  NamePutOff: showing('hirelings'),
}

/** The players see a part destroyed, which for the referee follows from its hit points. */
export function partLost(event: HeartbreakerEvent, after: CoreFight): HeartbreakerEvent[] {
  if (event.type !== 'PartStruck') return []
  const { target, part, by } = event
  const struck = find(after, target)?.parts?.find(({ name }) => name === part)
  return struck && !isWhole(struck) ? [{ type: 'PartRuined', target, part, how: 'destroyed', by }] : []
}
