import { type JSX, Show } from 'solid-js'
import type { Encounter } from '../../campaign/prepared/encounter'
import { inThousands } from '../../review/text'

/** An encounter's note and treasure. */
export const Briefing = (props: { encounter: Encounter }): JSX.Element => (
  <>
    <Show when={props.encounter.note}>
      <p class="card notes">{props.encounter.note}</p>
    </Show>
    <Show when={props.encounter.treasure || props.encounter.worth}>
      <p class="card notes">
        <strong>Treasure{props.encounter.worth ? `, worth ${inThousands(props.encounter.worth)} XP` : ''}</strong>
        {'\n'}
        {props.encounter.treasure}
      </p>
    </Show>
  </>
)
