import type { JSX } from 'solid-js'
import { nameOf } from '../../fight/names'
import { addCard } from '../../stores/card-store'
import type { Handed } from '../../table/card/character'
import { go } from '../kit/router'
import { conditionOf } from '../sheets/describe'
import { Facts } from '../sheets/Facts'
import { library, wentThrough } from '../shell/library'

export const CardPreview = (props: Handed): JSX.Element => (
  <div class="card stack tight">
    <p>
      <strong>{nameOf(props.character)}</strong>{' '}
      <span class="muted">{conditionOf(props.character, props.settings)}</span>
    </p>
    <Facts block={props.character} monster={false} settings={props.settings} brief />
  </div>
)

export function makeCard(handed: Handed): void {
  const made = addCard(library, handed)
  if (!wentThrough(made) || !made.ok) return
  void navigator.storage?.persist?.()
  go(`card/${made.value}`, { replace: true })
}
