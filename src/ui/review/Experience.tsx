import { createSignal, For, Index, type JSX } from 'solid-js'
import { nameOf } from '../../fight/names'
import { foesMet, idsOf } from '../../fight/state'
import { isOfKind, type Overcome, shareOf, sharersIn } from '../../review/experience'
import { LIMITS } from '../../rules/limits'
import { parseWhole } from '../../rules/typed-text'
import { useFight } from '../fight/context/controls'
import { Stepper } from '../kit/choices'
import { Button } from '../kit/controls'
import { Dialog } from '../kit/Dialog'
import { FieldKeys, TextField } from '../kit/fields'

function XpDialog(props: { title: string; value?: number; onDone(xp: number): void }): JSX.Element {
  const [text, setText] = createSignal(`${props.value || ''}`)
  const [error, setError] = createSignal<string>()
  const submit = (): void => {
    const read = parseWhole(text(), 0, LIMITS.xp)
    if (read.ok) props.onDone(read.value)
    else setError(read.error)
  }
  return (
    <Dialog
      title={props.title}
      footer={
        <>
          <FieldKeys />
          <Button look="primary" onClick={submit}>
            Save
          </Button>
        </>
      }
    >
      <TextField autofocus label="XP" kind="number" value={text()} error={error()} onInput={setText} onEnter={submit} />
    </Dialog>
  )
}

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
export function ExperienceButtons(props: { foes: readonly Overcome[] }): JSX.Element {
  const { fight, send, dialogs } = useFight()
  const treasure = (): JSX.Element => (
    <XpDialog
      title="Treasure, in XP"
      value={fight().treasure}
      onDone={(xp) => send({ type: 'EnterTreasure', xp }, dialogs.close)}
    />
  )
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
      <Button look="small" onClick={() => dialogs.show(treasure)}>
        Treasure
      </Button>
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
