import './abilities.css'
import { X } from 'lucide'
import { createSignal, For, type JSX, Match, Show, Switch } from 'solid-js'
import { capitalised } from '../../fight/names'
import { canBeAdded, draftOf, type FormPart, isOn, tickedIn } from '../../forms/parts-form'
import type { FormText } from '../../games/kit/form-reading'
import type { Result } from '../../rules/result'
import { Select } from '../kit/choices'
import { Button, Row } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { FieldKeys, TextField } from '../kit/fields'
import { Icon } from '../kit/Icon'
import { Ticks } from './Ticks'

export interface PartInput {
  label: string
  value: string
  onInput(text: string): void
}

interface Props<Whole> {
  title: string
  parts: readonly FormPart[]
  from: object
  read(draft: FormText): Result<Whole, FormText>
  /** It in words, while it can be read. */
  describe(whole: Whole): string
  done: string
  onDone(whole: Whole): void
  /** Beside the button that saves. */
  other?: JSX.Element
  effectInput?(props: PartInput): JSX.Element
}

/** Builds an effect or an ability. It starts with a name, and shows only the parts that are added. */
export function PartsDialog<Whole>(props: Props<Whole>): JSX.Element {
  const close = useClose()
  const [draft, setDraft] = createSignal(draftOf(props.from, props.parts))
  const [errors, setErrors] = createSignal<FormText>({})
  function type(path: string, text: string | undefined): void {
    setDraft({ ...draft(), [path]: text })
    setErrors({})
  }
  function submit(): void {
    const read = props.read(draft())
    if (!read.ok) return void setErrors(read.error)
    const { onDone } = props
    close()
    onDone(read.value)
  }
  function inWords(): string {
    const read = props.read({ ...draft(), name: draft().name?.trim() || '…' })
    return read.ok ? capitalised(props.describe(read.value)) : ''
  }

  function field({ path, label, input, hint }: FormPart): JSX.Element {
    const value = (): string => draft()[path] ?? ''
    const onInput = (text: string): void => type(path, text)
    if (typeof input === 'object' && 'one' in input)
      return (
        <Select
          label={label}
          options={input.one.map((each) => [each, capitalised(each)])}
          value={value()}
          onChange={onInput}
        />
      )
    if (typeof input === 'object')
      return (
        <Ticks
          label={label}
          options={input.many}
          value={tickedIn(value())}
          onChange={(ticked) => onInput(ticked.join())}
        />
      )
    return (
      <Switch
        fallback={
          <TextField
            label={label}
            kind={input === 'number' ? 'number' : 'text'}
            placeholder={hint}
            value={value()}
            error={errors()[path]}
            onInput={onInput}
            onEnter={submit}
          />
        }
      >
        <Match when={input === 'flag'}>
          <p class="card">{label}</p>
        </Match>
        <Match when={input === 'effect' && props.effectInput}>
          {(known) => {
            const EffectInput = known()
            return <EffectInput label={label} value={value()} onInput={onInput} />
          }}
        </Match>
      </Switch>
    )
  }

  return (
    <Dialog
      tall
      filled
      title={props.title}
      footer={
        <>
          <p class="muted" role="status">
            {inWords()}
          </p>
          <FieldKeys />
          <Row>
            {props.other}
            <Button look="primary" onClick={submit}>
              {props.done}
            </Button>
          </Row>
        </>
      }
    >
      <For each={props.parts.filter((part) => isOn(draft(), part))}>
        {(part) => (
          <div class="form-part">
            {field(part)}
            <Show when={!part.fixed}>
              <Button look="icon" label={`Take off: ${part.label}`} onClick={() => type(part.path, undefined)}>
                <Icon of={X} />
              </Button>
            </Show>
          </div>
        )}
      </For>
      <Show when={props.parts.some((part) => canBeAdded(draft(), part))}>
        <Select
          label="Add a part"
          value=""
          options={[
            ['', '—'],
            ...props.parts.filter((part) => canBeAdded(draft(), part)).map(({ path, label }) => [path, label] as const),
          ]}
          onChange={(path) => path && type(path, props.parts.find((part) => part.path === path)?.usual ?? '')}
        />
      </Show>
    </Dialog>
  )
}
