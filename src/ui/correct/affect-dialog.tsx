import type { JSX } from 'solid-js'
import type { Effect } from '../../fight/actions/effects'
import type { AffectKind } from '../../fight/deeds'
import { affectAsPlayed } from '../../games/kit/as-played'
import type { Fight, FightEvent } from '../../games/registry'
import { isCoreEvent } from '../../games/registry'
import { AffectDialog } from '../fight/lazy-dialogs'

const TABS: Record<Effect['kind'], AffectKind> = {
  damage: 'Damage',
  healing: 'Heal',
  status: 'Status',
  condition: 'Condition',
  staggered: 'Condition',
  maimed: 'Condition',
}

/** The dialog for damage, healing, a status or a condition, filled in as it was played. */
export function affectDialogFor(fight: Fight, deeds: readonly FightEvent[]): (() => JSX.Element) | undefined {
  const played = deeds.every(isCoreEvent) ? affectAsPlayed(fight, deeds) : undefined
  return played && (() => <AffectDialog kind={TABS[played.effect.kind]} targets={played.targets} played={played} />)
}
