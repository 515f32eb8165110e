import { For, Index, type JSX } from 'solid-js'
import { nameOf } from '../../fight/names'
import { foesMet, idsOf } from '../../fight/state'
import { isOfKind, type Overcome, shareOf, sharersIn } from '../../review/experience'
import { useFight } from '../fight/context/controls'
import type { StoredFight } from '../fight/context/stored-fight'
import { TakeTreasure } from '../fight/screen/TakeTreasure'
import { Stepper } from '../kit/choices'
import { Button } from '../kit/controls'
import { Dialog } from '../kit/Dialog'
import { XpDialog } from '../kit/XpDialog'

function SharesDialog(): JSX.Element {
  const { fight, send } = useFight()
  return (
    <Dialog title="Shares" subtitle="For this fight. A retainer usually has half, and a hireling or the dead none.">
      <Index each={sharersIn(fight())}>
        {(someone) => (
          <Stepper
            label={nameOf(someone())}
            value={shareOf(fight(), someone()) * 2}
            shown={`${shareOf(fight(), someone())}`}
            least={0}
            most={10}
            onChange={(halves) => send({ type: 'SetShare', ids: [someone().id], share: halves / 2 })}
          />
        )}
      </Index>
    </Dialog>
  )
}

/** What the referee can add to a fight's experience, even after it has ended. */
export function ExperienceButtons(props: { stored: StoredFight; foes: readonly Overcome[] }): JSX.Element {
  const { fight, send, dialogs } = useFight()
  function value(kind: Overcome): void {
    const ids = idsOf(foesMet(fight()).filter((foe) => isOfKind(foe, kind)))
    dialogs.show(() => (
      <XpDialog
        title={`${kind.name}: XP for each`}
        value={kind.xp}
        onDone={(xp) => send({ type: 'ValueFoes', ids, xp }, dialogs.close)}
      />
    ))
  }
  return (
    <div class="grid roomy">
      <TakeTreasure stored={props.stored} />
      <Button look="small" onClick={() => dialogs.show(() => <SharesDialog />)}>
        Shares
      </Button>
      <For each={props.foes}>
        {(kind) => (
          <Button
            look="small"
            hint={kind.xp === undefined ? 'not given' : `${kind.xp} each`}
            onClick={() => value(kind)}
          >
            {kind.name} XP
          </Button>
        )}
      </For>
    </div>
  )
}
