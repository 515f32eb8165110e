import type { JSX } from 'solid-js'
import type { Change } from '../../fight/actions/effects'
import type { AffectKind } from '../../fight/deeds'
import { affectAsPlayed, useAsPlayed } from '../../games/kit/as-played'
import type { Fight, FightEvent } from '../../games/registry'
import { isCoreEvent } from '../../games/registry'
import { PowerPad } from '../fight/abilities/lazy-pads'
import { AffectDialog } from '../fight/lazy-dialogs'

const TABS: Partial<Record<Change['kind'], AffectKind>> = { damage: 'Damage', healing: 'Heal' }

/** The dialog for a spell, or for damage, healing or an effect, filled in as it was played. */
export function affectDialogFor(fight: Fight, deeds: readonly FightEvent[]): (() => JSX.Element) | undefined {
  const [first] = deeds
  if (!deeds.every(isCoreEvent)) return undefined
  if (first?.type === 'AbilityUsed') return () => <PowerPad {...first} played={useAsPlayed(deeds, first)} />
  const played = affectAsPlayed(fight, deeds)
  return (
    played &&
    (() => <AffectDialog kind={TABS[played.effect.kind] ?? 'Effect'} targets={played.targets} played={played} />)
  )
}
