import type { Component } from 'solid-js'
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import type { Missing } from '../../../fight/checks'
import { whoLacksHd } from '../../../fight/checks'
import { capitalised, mention } from '../../../fight/names'
import type { Successes } from '../../../games/heartbreaker/called-shot'
import { barred, isWoundedBy, sizeUp, waysToFall } from '../../../games/heartbreaker/called-shot'
import type { Heartbreaker } from '../../../games/heartbreaker/events'
import { explain } from '../../../games/heartbreaker/objections'
import { percent } from '../../../rules/dice'
import type { Maneuver } from '../../../rules/gates'
import { calledShotOdds, WOUND_RISKED } from '../../../rules/heartbreaker'
import type { Part } from '../../../rules/stat-block'
import type { Cast } from '../../fight/actions/ActionDialog'
import { ActionDialog } from '../../fight/actions/ActionDialog'
import { RollForMe } from '../../fight/actions/AsPlayed'
import { useCombatant, useFight } from '../../fight/context/controls'
import { Button, Row } from '../../kit/controls'
import { useClose } from '../../kit/Dialog'
import { Exposing } from './Particulars'
import { Why } from './Why'

export function CalledShotDialog(
  props: Cast & {
    kind: Maneuver
    part?: string
    backTo: Component<{ actors: string[]; target: string; part?: string }>
    played?: Heartbreaker<'CalledShotRolled'>
  },
): JSX.Element {
  const { fight, send, dialogs, askFor } = useFight()
  const close = useClose()
  const { kind, played } = props
  const [cast, setCast] = createSignal<Cast>({ actor: props.actor, target: props.target })
  const [override, setOverride] = createSignal(!!(played?.setAside || played?.overrode))
  const actor = useCombatant(() => cast().actor)
  const target = useCombatant(() => cast().target)
  const part = (): Part | undefined => target().parts?.find(({ name }) => name === props.part)
  const sizing = createMemo(() => sizeUp(actor(), target(), part()))
  const closed = (): string | undefined => {
    const size = sizing()?.size
    return size && explain(barred(kind, actor(), target(), size, part()), fight())?.reason
  }
  const missing = (): Missing | undefined => {
    if (!sizing()) return { id: whoLacksHd(actor(), target()).id, field: 'hd' }
    return actor().fighting === undefined ? { id: actor().id, field: 'fighting' } : undefined
  }
  const odds = createMemo(() => calledShotOdds(actor().fighting ?? 0, fight().settings))
  const roll = (successes?: Successes): void =>
    send(
      {
        type: 'TryCalledShot',
        kind,
        ...cast(),
        part: part()?.name,
        successes,
        note: played?.note,
        override: override(),
      },
      close,
    )
  const back = (): void => {
    const Attack = props.backTo
    dialogs.show(() => <Attack actors={[cast().actor]} target={cast().target} part={part()?.name} />)
  }

  return (
    <ActionDialog
      title={`${capitalised(kind)} ${mention(target())}${part() ? `’s ${part()?.name}` : ''}`}
      subtitle={
        <>
          <Show when={sizing()}>
            {(known) =>
              `${known().size.name}: HD ${known().foe} to ${mention(actor())}’s ${known().own}, with armour. `
            }
          </Show>
          <Why topic="maiming and killing" />
        </>
      }
      cast={cast()}
      onCast={(next) => {
        setOverride(false)
        setCast(next)
      }}
    >
      <Show
        when={missing()}
        fallback={
          <ul class="stakes">
            <li>
              <b>{percent(odds().works)}</b>{' '}
              <span>
                to work, on {fight().settings.calledShots === 'one pool' ? 'a pool' : 'the first of two tests'} of{' '}
                {actor().fighting}d6
              </span>
            </li>
            <li>
              <b>{percent(odds().wounded)}</b> <span>to be wounded</span> <b class="bad">{WOUND_RISKED[kind]}</b>
            </li>
          </ul>
        }
      >
        {(wanted) => (
          <Button onClick={() => askFor(wanted())}>
            Give the missing {wanted().field === 'hd' ? 'hit dice' : 'Fighting dice'}
          </Button>
        )}
      </Show>
      <Show when={closed()}>
        <p class="warning">{closed()}</p>
      </Show>
      <Exposing target={target()} part={part()} />
      <Show
        when={!closed() || override()}
        fallback={
          <Row>
            <Button onClick={back}>Back</Button>
            <Button onClick={() => setOverride(true)}>Allow it anyway</Button>
          </Row>
        }
      >
        <div class="grid roomy">
          <For each={waysToFall(fight().settings)}>
            {([label, [worked, safe]]) => (
              <Button
                hint={`${worked ? 'works' : 'fails'}, ${isWoundedBy([worked, safe], fight().settings) ? 'wounded' : 'unhurt'}`}
                onClick={() => roll([worked, safe])}
              >
                {label}
              </Button>
            )}
          </For>
        </div>
        <Row>
          <Button onClick={back}>Back</Button>
          <RollForMe onClick={() => roll()} onSame={played && (() => roll([played.worked, !played.wounded]))} />
        </Row>
      </Show>
    </ActionDialog>
  )
}
