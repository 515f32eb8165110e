import type { JSX } from 'solid-js'
import type { FightEvent } from '../../fight/games'
import { targetsIn } from '../../review/cast'
import AffectSheet, { type AffectProps } from '../fight/AffectSheet'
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

const AFFECTED: Partial<Record<FightEvent['type'], AffectKind>> = {
  DamageDealt: 'Damage',
  Healed: 'Heal',
  StatusChanged: 'Status',
  ConditionGained: 'Condition',
  StaggerChanged: 'Condition',
  Injured: 'Condition',
}

/** Damage, healing, a status or a condition, filled in as it was played. */
function asAffect(deeds: readonly FightEvent[]): AffectProps | undefined {
  const effect = deeds.findLast(({ type }) => AFFECTED[type])
  const kind = effect && AFFECTED[effect.type]
  if (!kind) return undefined
  const deed = deeds.find((event) => event.type === 'DeedDone')
  const dealt = deeds.filter((event) => event.type === 'DamageDealt' || event.type === 'Healed')
  const saved = deeds.flatMap((event) => (event.type === 'SaveMade' && event.saved ? [event.target] : []))
  return {
    kind,
    targets: [...new Set(deeds.flatMap(targetsIn))],
    actor: deed?.actor,
    note: deed?.note,
    saved,
    amount: dealt.find((event) => !('halved' in event && event.halved))?.amount,
    onSave: saved.length > 0 && !dealt.some((event) => 'halved' in event && event.halved) ? 'none' : 'half',
  }
}

/** The sheet on which an action was played, to play it again. Other actions can only be struck. */
export function sheetFor(deeds: readonly FightEvent[]): (() => JSX.Element) | undefined {
  const [first] = deeds
  switch (first?.type) {
    case 'AttackMade':
      return () => <AttackSheet actor={first.actor} target={first.target} />
    case 'VolleyBegan':
      return () => <VolleySheet actors={first.actors} target={first.target} />
    case 'ManeuverRolled':
      return () => <ManeuverSheet actor={first.actor} target={first.target} kind={first.kind} note={first.note} />
    case 'StuntAttempted':
      return () => <StuntSheet actor={first.actor} target={first.target} note={first.note} />
    case 'MoraleChecked':
      return () => <MoraleSheet unit={first.unit} />
    case 'BlowBegan':
      return () => <BlowSheet actors={[first.actor]} target={first.target} part={first.part} aim={first.aim} />
    case 'CalledShotRolled':
      return () => <CalledShotSheet actor={first.actor} target={first.target} kind={first.kind} part={first.part} />
    case 'HirelingTested':
      return () => <MoraleTest hireling={first.hireling} />
    default: {
      if (first?.type === 'SaveMade' && deeds.length === 1) return () => <SaveSheet target={first.target} />
      const affect = asAffect(deeds)
      return affect && (() => <AffectSheet {...affect} />)
    }
  }
}
