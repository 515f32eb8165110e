import type { JSX } from 'solid-js'
import type { Effect } from '../../fight/actions/effects'
import {
  affectAsPlayed,
  allOf,
  attackAsPlayed,
  rulingAsPlayed,
  volleyAsPlayed,
  weaponAsPlayed,
} from '../../games/kit/as-played'
import type { Fight, FightEvent } from '../../games/registry'
import type { AffectKind } from '../fight/screen/dialogs'
import { AffectDialog } from '../fight/screen/dialogs'
import { AttackDialog } from '../games/d20/AttackDialog'
import ManeuverDialog from '../games/d20/ManeuverDialog'
import { MoraleDialog } from '../games/d20/Morale'
import { SaveDialog } from '../games/d20/Particulars'
import StuntDialog from '../games/d20/StuntDialog'
import { VolleyDialog } from '../games/d20/Volley'
import BlowDialog from '../games/heartbreaker/BlowDialog'
import { CalledShotDialog } from '../games/heartbreaker/CalledShotDialog'
import { MoraleTest } from '../games/heartbreaker/Hireling'

const TABS: Record<Effect['kind'], AffectKind> = {
  damage: 'Damage',
  healing: 'Heal',
  status: 'Status',
  condition: 'Condition',
  staggered: 'Condition',
  maimed: 'Condition',
}

/** The sheet on which an action was played, filled in as it was. `fight` is as it stood before. Other actions can only be struck. */
export function dialogFor(fight: Fight, deeds: readonly FightEvent[]): (() => JSX.Element) | undefined {
  const [first] = deeds
  switch (first?.type) {
    case 'AttackMade': {
      const played = attackAsPlayed(fight, first, deeds)
      const { weapon, missile, adjusted, edge } = played
      return () => (
        <AttackDialog
          actor={first.actor}
          target={first.target}
          stance={{ weapon, missile, adjusted, edge }}
          played={played}
        />
      )
    }
    case 'VolleyBegan':
      return () => <VolleyDialog actors={first.actors} target={first.target} stance={volleyAsPlayed(fight, first)} />
    case 'ManeuverRolled': {
      const stance = { weapon: weaponAsPlayed(fight, first.actor, first.weapon), missile: false }
      return () => <ManeuverDialog {...first} stance={stance} ruling={rulingAsPlayed(fight, first)} played={first} />
    }
    case 'StuntAttempted': {
      const staggers = !first.worked || allOf(deeds, 'StaggerChanged').length > 0
      return () => (
        <StuntDialog {...first} ruling={rulingAsPlayed(fight, first)} staggers={staggers} faces={first.roll?.faces} />
      )
    }
    case 'MoraleChecked':
      return () => <MoraleDialog unit={first.unit} played={first} />
    case 'BlowBegan': {
      const [faces] = allOf(deeds, 'DieKept')
      return () => (
        <BlowDialog actors={[first.actor]} target={first.target} part={first.part} aim={first.aim} faces={faces} />
      )
    }
    case 'CalledShotRolled':
      return () => <CalledShotDialog {...first} played={first} />
    case 'HirelingTested':
      return () => <MoraleTest hireling={first.hireling} atStake={first.atStake} />
    default: {
      if (first?.type === 'SaveMade' && deeds.length === 1) return () => <SaveDialog target={first.target} />
      const played = affectAsPlayed(fight, deeds)
      return played && (() => <AffectDialog kind={TABS[played.effect.kind]} targets={played.targets} played={played} />)
    }
  }
}
