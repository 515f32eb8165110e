import type { Shown } from '../kit/secrets'
import { namedOnly, showing, withheld } from '../kit/secrets'
import type { D20Event } from './events'

export const D20_SHOWN: Shown<D20Event> = {
  // The number needed is a foe's AC, or its hit dice, less something that the players know.
  AttackMade: (event, { isSecret }) => ({
    ...showing('actor', 'target', 'hit', 'outOfTurn', 'missile', 'stepped')(event),
    using: isSecret(event.actor) ? undefined : event.using && namedOnly(event.using),
  }),
  ThreatsTicked: withheld,
  VolleyBegan: showing('actors', 'outOfTurn', 'target', 'attacks'),
  VolleyHit: showing('actor', 'target'),
  VolleyTurned: showing('target'),
  VolleyRolled: withheld,
  StuntAttempted: showing('actor', 'target', 'worked'),
  Recovered: showing('actor'),
  // A maneuver's note becomes the note on the foe's injury.
  ManeuverRolled: (event) => ({
    ...showing('actor', 'target', 'kind', 'need', 'roll', 'successes', 'steps', 'shieldOffered')(event),
    working: '',
  }),
  ShieldSundered: showing('actor', 'acLost'),
  CostPaid: (event, { isSecret }) =>
    isSecret(event.actor) ? showing('actor', 'steps')(event) : showing('actor', 'steps', 'amount', 'thresholds')(event),
  MoraleChecked: withheld,
  MoraleWaived: withheld,
}
