import type { JSX } from 'solid-js'
import { Match, Switch } from 'solid-js'
import type { SheetExtrasProps } from '../registry'
import { GearFields } from './GearFields'
import { PartFields } from './PartFields'

/** A monster's parts, or a character's gear. */
export default function SheetExtras(props: SheetExtrasProps): JSX.Element {
  return (
    <Switch>
      <Match when={props.context.role === 'monster'}>
        <PartFields
          context={props.context}
          parts={props.value.parts ?? []}
          onChange={(parts) => props.onChange({ parts: parts.length > 0 ? parts : undefined })}
        />
      </Match>
      <Match when={props.context.role === 'character'}>
        <GearFields
          value={{ ...props.value, armour: props.typed.armour, role: 'character' }}
          onChange={props.onChange}
        />
      </Match>
    </Switch>
  )
}
