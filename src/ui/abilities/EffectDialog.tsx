import { type JSX, Show, useContext } from 'solid-js'
import { EFFECT_PARTS, readEffect } from '../../forms/effect-form'
import type { Effect } from '../../rules/abilities/effect'
import { lastsText, partsText } from '../../rules/abilities/effect-words'
import { isBuiltInEffect } from '../../rules/abilities/effects'
import { Button } from '../kit/controls'
import { useClose } from '../kit/Dialog'
import { OwnEffectsContext } from './own-effects'
import { PartsDialog } from './PartsDialog'

interface Props {
  from: Effect
  done: string
  onDone?(effect: Effect): void
  /** It belongs to one ability, so a change to a built-in effect is not for the whole campaign. */
  forAbility?: boolean
}

/** Builds an effect, or changes one, and keeps it with the campaign. */
export default function EffectDialog(props: Props): JSX.Element {
  const own = useContext(OwnEffectsContext)
  const close = useClose()
  const { from, onDone, forAbility } = props
  function keep(effect: Effect): void {
    if (!(forAbility && isBuiltInEffect(effect.name))) own.send({ type: 'KeepEffect', effect })
    onDone?.(effect)
  }
  function forget(): void {
    own.send({ type: 'ForgetEffect', name: from.name })
    close()
  }
  return (
    <PartsDialog
      title={from.name ? `Effect: ${from.name}` : 'A new effect'}
      parts={EFFECT_PARTS}
      from={from}
      read={(draft) => readEffect(draft, from)}
      describe={(effect) => `${partsText(effect.does) || 'a plain label'}; ${lastsText(effect)}.`}
      done={props.done}
      onDone={keep}
      other={
        <Show when={!forAbility && own.all().some(({ name }) => name === from.name)}>
          <Button look="danger" onClick={forget}>
            Forget it
          </Button>
        </Show>
      }
    />
  )
}
