import { For, type JSX, Show } from 'solid-js'
import { capitalised } from '../../../fight/names'
import { readPart, typedPart } from '../../../games/heartbreaker/part-form'
import { partText } from '../../../games/heartbreaker/sheet'
import type { FormContext } from '../../../games/kit/sheet-fields'
import type { Part } from '../../../rules/stat-block'
import { Button, Check, Row } from '../../kit/controls'
import { createDialogs, Dialog, useClose } from '../../kit/Dialog'
import { FieldKeys } from '../../kit/fields'
import { createForm } from '../../sheets/form'
import { FormField } from '../../sheets/SheetFields'

interface Props {
  context: FormContext
  parts: readonly Part[]
  onChange(parts: Part[]): void
}

function PartDialog(props: Props & { place: number }): JSX.Element {
  const close = useClose()
  const { place } = props
  const was = props.parts[place]
  const save = (...part: Part[]): void => {
    props.onChange(props.parts.toSpliced(place, 1, ...part))
    close()
  }
  const form = createForm(
    () => props.context,
    was ? typedPart(was) : {},
    (typed) => readPart(typed, props.parts.toSpliced(place, 1)),
    (part) => save({ ...was, ...part }),
  )
  return (
    <Dialog
      filled={form.isFilled}
      title={was ? `The ${was.name}` : 'A part'}
      footer={
        <>
          <FieldKeys />
          <Row>
            <Show when={was}>
              <Button look="danger" onClick={() => save()}>
                Remove
              </Button>
            </Show>
            <Show when={was && !!(was.damage || was.maimed || was.destroyed) && was}>
              {(hurt) => (
                <Button onClick={() => save({ ...hurt(), damage: undefined, maimed: undefined, destroyed: undefined })}>
                  Make whole
                </Button>
              )}
            </Show>
            <Button look="primary" onClick={form.submit}>
              Keep the part
            </Button>
          </Row>
        </>
      }
    >
      <div class="fields">
        <FormField form={form} key="name" label="Part" hint="heart" />
        <FormField form={form} key="hd" label="HD" number />
        <FormField form={form} key="maxHp" label="Own hp" number hint="none" />
        <FormField form={form} key="guard" label="Guarded" hint="while the giant stands" />
        <Check checked={form.typed.vital === 'on'} onChange={(on) => form.type('vital', on ? 'on' : '')}>
          Vital
        </Check>
      </div>
    </Dialog>
  )
}

/** A Heartbreaker monster's parts. */
export function PartFields(props: Props): JSX.Element {
  const dialogs = createDialogs()
  const edit = (place: number): void => dialogs.show(() => <PartDialog {...props} place={place} />)
  return (
    <div class="grid roomy">
      <For each={props.parts}>
        {(part, place) => (
          <Button look="small" hint={partText(part)} onClick={() => edit(place())}>
            {capitalised(part.name)}
          </Button>
        )}
      </For>
      <Button look="small" onClick={() => edit(props.parts.length)}>
        Add a part
      </Button>
      <dialogs.Outlet />
    </div>
  )
}
