import type { JSX } from 'solid-js'
import {
  attackAsPlayed,
  D20_ANSWERS_AS_PLAYED,
  rulingAsPlayed,
  volleyAsPlayed,
  weaponAsPlayed,
} from '../../../games/d20/as-played'
import type { D20Event } from '../../../games/d20/events'
import type { D20Fight, D20Subjects } from '../../../games/d20/state'
import type { Played } from '../../../games/kit/as-played'
import { allOf } from '../../../log/by-type'
import type { Corrections } from '../../fight/context/game-view'
import { AttackDialog } from './AttackDialog'
import ManeuverDialog from './ManeuverDialog'
import { MoraleDialog } from './Morale'
import { SaveDialog } from './Particulars'
import StuntDialog from './StuntDialog'
import { VolleyDialog } from './Volley'

function dialogFor(fight: D20Fight, deeds: Played<D20Event>): (() => JSX.Element) | undefined {
  const [first] = deeds
  switch (first?.type) {
    case 'AttackMade': {
      const played = attackAsPlayed(fight, first, deeds)
      const { weapon, missile, adjusted, edge, using, kinds, regardless } = played
      return () => (
        <AttackDialog
          actor={first.actor}
          target={first.target}
          stance={{ weapon, missile, adjusted, edge, using, kinds, regardless }}
          played={played}
        />
      )
    }
    case 'VolleyBegan':
      return () => <VolleyDialog actors={first.actors} target={first.target} stance={volleyAsPlayed(fight, first)} />
    case 'ManeuverRolled': {
      const stance = { weapon: weaponAsPlayed(fight, first.actor, first.weapon), missile: false, kinds: first.kinds }
      return () => (
        <ManeuverDialog
          {...first}
          backTo={AttackDialog}
          stance={stance}
          ruling={rulingAsPlayed(fight, first)}
          played={first}
        />
      )
    }
    case 'StuntAttempted': {
      const staggers = !first.worked || allOf(deeds, 'StaggerChanged').length > 0
      return () => (
        <StuntDialog
          {...first}
          backTo={AttackDialog}
          ruling={rulingAsPlayed(fight, first)}
          staggers={staggers}
          faces={first.roll?.faces}
        />
      )
    }
    case 'MoraleChecked':
      return () => <MoraleDialog unit={first.unit} played={first} />
    case 'SaveMade':
      return deeds.length === 1 ? () => <SaveDialog target={first.target} /> : undefined
    default:
      return undefined
  }
}

export const D20_CORRECTIONS: Corrections<D20Subjects, D20Event> = { dialogFor, answers: D20_ANSWERS_AS_PLAYED }
