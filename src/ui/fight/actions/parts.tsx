import ArrowLeftRight from 'lucide-solid/icons/arrow-left-right'
import Undo2 from 'lucide-solid/icons/undo-2'
import { createSignal, For, type JSX, lazy, Show } from 'solid-js'
import { type Combatant, hpOf, isUp } from '../../../fight/combatant'
import { capitalised, mention, nameOf } from '../../../fight/names'
import type { Command } from '../../../games/registry'
import { Button, Row, Select } from '../../kit/controls'
import { Dialog } from '../../kit/Dialog'
import type { Topic } from '../../rules/topics'
import { hpText, statusText } from '../../sheets/describe'
import { useFight } from '../context/controls'

// Small parts that the sheets of both games share.

export const Name = (someone: Combatant): string => capitalised(mention(someone))

/** A correction rerolls nothing. In its place it offers the dice that were played, if `onSame` can enter them again. */
export function RollForMe(props: { onClick(): void; onSame?(): void; children?: JSX.Element }): JSX.Element {
  const { correcting } = useFight()
  return (
    <Show when={correcting ? props.onSame : props.onClick}>
      <Button look="primary" shortcut="r" onClick={() => (correcting ? props.onSame?.() : props.onClick())}>
        {correcting ? 'Same dice' : (props.children ?? 'Roll for me')}
      </Button>
    </Show>
  )
}

/** The amount that is being corrected, for when it was something else that was wrong. */
export const Still = (props: { what: string | number; onClick(): void }): JSX.Element => (
  <Button look="primary" onClick={props.onClick}>
    Still {props.what}
  </Button>
)

/** In a correction, gives the open question the answer it had, or gives every question to come theirs. */
function SameAnswer(): JSX.Element {
  const { answered, send } = useFight()
  function answerAll(): void {
    const answer = answered?.()
    if (answer) send(answer, answerAll)
  }
  return (
    <Show when={answered?.()}>
      {(answer) => (
        <Row>
          <Button look="small" hint={damageIn(answer())} onClick={() => send(answer())}>
            Same answer
          </Button>
          <Button look="primary" onClick={answerAll}>
            The rest as played
          </Button>
        </Row>
      )}
    </Show>
  )
}

const damageIn = (answer: Command): string | undefined => ('damage' in answer ? `${answer.damage} damage` : undefined)

export function AsPlayed(): JSX.Element {
  const { correcting } = useFight()
  return (
    <Show when={correcting}>
      <p class="card muted">As played: {correcting}</p>
    </Show>
  )
}

export function Someone(props: {
  label: string
  value?: string
  nobody?: string
  onChange(id: string): void
}): JSX.Element {
  const { fight } = useFight()
  const options = (): [string, string][] =>
    fight().roster.map((someone) => [someone.id, nameOf(someone) + (isUp(someone) ? '' : ` (${statusText(someone)})`)])
  return (
    <Select
      label={props.label}
      options={props.nobody ? [['', props.nobody], ...options()] : options()}
      value={props.value ?? ''}
      onChange={props.onChange}
    />
  )
}

export interface Cast {
  actor: string
  target: string
}

interface ActionProps {
  title: string
  subtitle?: JSX.Element
  cast: Cast
  onCast(cast: Cast): void
  children: JSX.Element
}

/** A sheet for one combatant's action on another. Either can be changed, to anyone on either side. */
export function ActionDialog(props: ActionProps): JSX.Element {
  const [recasting, setRecasting] = createSignal(!!useFight().correcting)
  return (
    <Dialog
      title={props.title}
      subtitle={props.subtitle}
      actions={
        <Button look="icon" label="Change who acts, or on whom" onClick={() => setRecasting(!recasting())}>
          <ArrowLeftRight />
        </Button>
      }
    >
      <AsPlayed />
      <Show when={recasting()}>
        <Row>
          <Someone
            label="Who acts"
            value={props.cast.actor}
            onChange={(actor) => props.onCast({ ...props.cast, actor })}
          />
          <Someone
            label="Target"
            value={props.cast.target}
            onChange={(target) => props.onCast({ ...props.cast, target })}
          />
        </Row>
      </Show>
      {props.children}
    </Dialog>
  )
}

/** The open question, under what has happened so far. Closing it leaves it waiting. */
export function QuestionDialog(props: { title: string; subtitle?: JSX.Element; children: JSX.Element }): JSX.Element {
  const { latest, undo } = useFight()
  return (
    <Dialog
      title={props.title}
      subtitle={props.subtitle}
      actions={
        <Button look="icon" label="Undo this action" shortcut="u" onClick={undo}>
          <Undo2 />
        </Button>
      }
    >
      <AsPlayed />
      <p role="status">{latest()}</p>
      <SameAnswer />
      {props.children}
    </Dialog>
  )
}

interface TargetsProps {
  among: readonly Combatant[]
  value: string
  isOpen?(someone: Combatant): boolean
  hint?(someone: Combatant): string | undefined
  onPick(id: string): void
}

/** The foes for the next swing, in one line. */
export const Targets = (props: TargetsProps): JSX.Element => (
  <fieldset class="strip" aria-label="Next target">
    <For each={props.among}>
      {(someone) => (
        <Button
          look={props.isOpen?.(someone) === false ? 'closed' : undefined}
          pressed={someone.id === props.value}
          hint={[
            hpOf(someone) === undefined ? hpText(someone) : `${hpOf(someone)} hp`,
            statusText(someone),
            props.hint?.(someone),
            props.isOpen?.(someone) === false && 'no attack left',
          ]
            .filter(Boolean)
            .join(' · ')}
          onClick={() => props.onPick(someone.id)}
        >
          {nameOf(someone)}
        </Button>
      )}
    </For>
  </fieldset>
)

const RuleDialog = lazy(() => import('../../rules/RuleDialog'))

/** Opens the rules reference at the rule behind a number or a gate. */
export function Why(props: { topic: Topic }): JSX.Element {
  const { over } = useFight()
  return (
    <Button
      look="link"
      label={`Why? The rule for ${props.topic}`}
      onClick={() => over.show(() => <RuleDialog topic={props.topic} />)}
    >
      why?
    </Button>
  )
}
