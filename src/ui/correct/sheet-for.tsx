import type { JSX } from 'solid-js'
import {
  affectAsPlayed,
  allOf,
  attackAsPlayed,
  rulingAsPlayed,
  volleyAsPlayed,
  weaponAsPlayed,
} from '../../fight/as-played'
import type { Effect } from '../../fight/core/effects'
import type { Fight, FightEvent } from '../../fight/games'
import AffectSheet from '../fight/AffectSheet'
import { AttackSheet } from '../fight/d20/AttackSheet'
import ManeuverSheet from '../fight/d20/ManeuverSheet'
import { MoraleSheet } from '../fight/d20/Morale'
import { SaveSheet } from '../fight/d20/Particulars'
import StuntSheet from '../fight/d20/StuntSheet'
import { VolleySheet } from '../fight/d20/Volley'
import BlowSheet from '../fight/heartbreaker/BlowSheet'
import { CalledShotSheet } from '../fight/heartbreaker/CalledShotSheet'
import { MoraleTest } from '../fight/heartbreaker/Hireling'
import type { AffectKind } from '../fight/sheets'

const TABS: Record<Effect['kind'], AffectKind> = {
  damage: 'Damage',
  healing: 'Heal',
  status: 'Status',
  condition: 'Condition',
  staggered: 'Condition',
  maimed: 'Condition',
}

/** The sheet on which an action was played, filled in as it was. `fight` is as it stood before. Other actions can only be struck. */
export function sheetFor(fight: Fight, deeds: readonly FightEvent[]): (() => JSX.Element) | undefined {
  const [first] = deeds
  switch (first?.type) {
    case 'AttackMade': {
      const played = attackAsPlayed(fight, first, deeds)
      const { weapon, missile, adjusted, edge } = played
      return () => (
        <AttackSheet
          actor={first.actor}
          target={first.target}
          stance={{ weapon, missile, adjusted, edge }}
          played={played}
        />
      )
    }
    case 'VolleyBegan':
      return () => <VolleySheet actors={first.actors} target={first.target} stance={volleyAsPlayed(fight, first)} />
    case 'ManeuverRolled': {
      const stance = { weapon: weaponAsPlayed(fight, first.actor, first.weapon), missile: false }
      return () => <ManeuverSheet {...first} stance={stance} ruling={rulingAsPlayed(fight, first)} played={first} />
    }
    case 'StuntAttempted': {
      const staggers = !first.worked || allOf(deeds, 'StaggerChanged').length > 0
      return () => (
        <StuntSheet {...first} ruling={rulingAsPlayed(fight, first)} staggers={staggers} faces={first.roll?.faces} />
      )
    }
    case 'MoraleChecked':
      return () => <MoraleSheet unit={first.unit} played={first} />
    case 'BlowBegan': {
      const [faces] = allOf(deeds, 'DieKept')
      return () => (
        <BlowSheet actors={[first.actor]} target={first.target} part={first.part} aim={first.aim} faces={faces} />
      )
    }
    case 'CalledShotRolled':
      return () => <CalledShotSheet {...first} played={first} />
    case 'HirelingTested':
      return () => <MoraleTest hireling={first.hireling} atStake={first.atStake} />
    default: {
      if (first?.type === 'SaveMade' && deeds.length === 1) return () => <SaveSheet target={first.target} />
      const played = affectAsPlayed(fight, deeds)
      return played && (() => <AffectSheet kind={TABS[played.effect.kind]} targets={played.targets} played={played} />)
    }
  }
}
