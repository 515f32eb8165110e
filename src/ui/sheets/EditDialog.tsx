import { createSignal, type JSX, Show } from 'solid-js'
import type { Combatant } from '../../fight/combatant'
import { type Members, nameOf } from '../../fight/names'
import type { Edits, Patch } from '../../fight/patch'
import { readEdit, sheetToEdit } from '../../forms/edit-form'
import { showsHp } from '../../forms/following'
import { typedFrom } from '../../forms/sheet-form'
import type { FormContext } from '../../games/kit/sheet-fields'
import type { Settings } from '../../rules/settings'
import { Button, Row } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { FieldKeys } from '../kit/fields'
import { createForm } from './form'
import { Links } from './Links'
import { FormField, SheetFields } from './SheetFields'

export interface Draft {
  /** The sheet with the changes made so far that are not typed. */
  someone: Combatant
  change(patch: Patch): void
}

interface Props {
  /** One combatant, or the members of a group. */
  members: Members
  roster: readonly Combatant[]
  settings: Settings
  /** Returns whether it went through. */
  onSave(edits: Edits): boolean
  onRemove?(): void
  extras?(draft: Draft): JSX.Element
}

export default function EditDialog(props: Props): JSX.Element {
  const close = useClose()
  const [first, second] = props.members
  const context = (): FormContext => ({ role: first.role, side: first.side, settings: props.settings })
  const sheet = sheetToEdit(props.members, props.settings)
  const [patch, setPatch] = createSignal<Patch>({})
  const draft: Draft = {
    get someone() {
      return { ...sheet, ...patch() }
    },
    change: (more) => void setPatch({ ...patch(), ...more }),
  }
  const form = createForm(
    context,
    typedFrom(first, context()),
    (_, filling) => readEdit({ ...filling, tapped: patch() }, context(), props.members, props.roster),
    (edits) => props.onSave(edits) && close(),
  )
  return (
    <Dialog
      tall
      filled={form.isFilled || Object.keys(patch()).length > 0}
      title={`Edit ${second ? first.group?.name : nameOf(first)}`}
      subtitle={
        second &&
        `What you change applies to all ${props.members.length}. Any who are hurt keep the hit points they have left.`
      }
      footer={
        <>
          <FieldKeys />
          <Row>
            <Show when={props.onRemove}>
              <Button
                look="danger"
                onClick={() => {
                  props.onRemove?.()
                  close()
                }}
              >
                Remove
              </Button>
            </Show>
            <Button look="primary" onClick={form.submit}>
              Save
            </Button>
          </Row>
        </>
      }
    >
      <SheetFields
        form={form}
        value={draft.someone}
        onChange={draft.change}
        links={
          <>
            <Links
              role={first.role}
              side={first.side}
              others={props.roster.filter((other) => !props.members.includes(other))}
              value={draft.someone}
              onChange={draft.change}
            />
            {props.extras?.(draft)}
          </>
        }
      >
        <FormField form={form} key="name" label="Name" />
        <Show when={!second}>
          <Show when={first.label || first.role === 'monster'}>
            <FormField form={form} key="label" label="Label" hint="a number or colour, to match the miniature" />
          </Show>
          <Show when={showsHp(form.typed)} fallback={<FormField form={form} key="taken" label="Damage taken" number />}>
            <FormField form={form} key="hp" label="Hp now" number />
          </Show>
        </Show>
        <FormField form={form} key="maxHp" label="Max hp" number />
      </SheetFields>
    </Dialog>
  )
}
