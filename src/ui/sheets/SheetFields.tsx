import { createMemo, For, type JSX, Match, Show, Switch } from 'solid-js'
import { capitalised } from '../../fight/names'
import type { Patch } from '../../fight/patch'
import { fieldsFor, gamesIn } from '../../forms/fields'
import { readSoFar } from '../../forms/sheet-form'
import type { Field } from '../../games/kit/sheet-fields'
import { abilitiesAsText, abilitiesIn } from '../../games/kit/sheet-fields'
import { AbilitiesField } from '../abilities/AbilitiesField'
import { screensOf } from '../games/registry'
import { Select } from '../kit/choices'
import { Check } from '../kit/controls'
import { TextField } from '../kit/fields'
import type { Form } from './form'

export const FormField = (props: {
  form: Form
  key: string
  label: string
  number?: boolean
  hint?: string
}): JSX.Element => (
  <TextField
    label={props.label}
    kind={props.number ? 'number' : 'text'}
    placeholder={props.hint}
    value={props.form.typed[props.key]}
    error={props.form.errors[props.key]}
    note={props.form.noteOn(props.key)}
    onInput={(text) => props.form.type(props.key, text)}
    onEnter={() => props.form.submit()}
  />
)

/** The typed part of a sheet. `children` come first, and `links` after the usual fields. */
export function SheetFields(props: {
  form: Form
  children: JSX.Element
  links?: JSX.Element
  /** What is set by taps rather than typed. */
  value: Patch
  onChange(patch: Patch): void
}): JSX.Element {
  const soFar = createMemo(() => readSoFar(props.form.typed, props.form.context))
  const fields = createMemo(() => fieldsFor(props.form.context))
  const isShort = ([, { input }]: [string, Field]): boolean => input === 'number' || Array.isArray(input)
  const isTucked = ([key, { rare }]: [string, Field]): boolean => !!rare && !props.form.opened[key]
  const list = (rare: boolean): JSX.Element => {
    const some = createMemo(() => fields().filter((field) => isTucked(field) === rare))
    return (
      <For each={[...some().filter(isShort), ...some().filter((each) => !isShort(each))]}>
        {([key, field]) => {
          const label = (): string => field.label(props.form.context)
          const value = (): string => props.form.typed[key] ?? ''
          const { input } = field
          return (
            <Switch>
              <Match when={input === 'check'}>
                <Check checked={value() === 'on'} onChange={(on) => props.form.type(key, on ? 'on' : '')}>
                  {label()}
                </Check>
              </Match>
              <Match when={input === 'abilities'}>
                <AbilitiesField
                  abilities={abilitiesIn(value())}
                  attacks={[...(soFar().attacks ?? []), props.value.weapon ?? []].flat()}
                  isMonster={props.form.context.role === 'monster'}
                  onChange={(abilities) => props.form.type(key, abilitiesAsText(abilities))}
                />
              </Match>
              <Match when={typeof input !== 'string' && input}>
                {(choices) => (
                  <Select
                    label={label()}
                    value={value()}
                    options={[['', '—'], ...choices().map((each) => [each, capitalised(each)] as const)]}
                    onChange={(text) => props.form.type(key, text)}
                  />
                )}
              </Match>
              <Match when={(input === 'text' || input === 'long' || input === 'number') && input}>
                {(kind) => (
                  <TextField
                    label={label()}
                    kind={kind()}
                    value={value()}
                    error={props.form.errors[key]}
                    note={props.form.noteOn(key)}
                    placeholder={field.hint?.(soFar(), props.form.context)}
                    onInput={(text) => props.form.type(key, text)}
                    onEnter={() => props.form.submit()}
                  />
                )}
              </Match>
            </Switch>
          )
        }}
      </For>
    )
  }
  return (
    <>
      <div class="fields">
        {props.children}
        {list(false)}
      </div>
      {props.links}
      <For each={gamesIn(props.form.context)}>
        {({ name }) => {
          const { SheetExtras } = screensOf(name)
          return (
            SheetExtras && (
              <SheetExtras context={props.form.context} value={props.value} typed={soFar()} onChange={props.onChange} />
            )
          )
        }}
      </For>
      <Show when={fields().some(isTucked)}>
        <details
          onToggle={({ currentTarget }) => currentTarget.open && currentTarget.scrollIntoView({ block: 'start' })}
        >
          <summary>More on the sheet</summary>
          <div class="fields">{list(true)}</div>
        </details>
      </Show>
    </>
  )
}
