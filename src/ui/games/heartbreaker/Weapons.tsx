import { type JSX, Show } from 'solid-js'
import { capitalised, type Members } from '../../../fight/names'
import { wearText } from '../../../games/heartbreaker/sheet'
import { Attacks } from '../../fight/actions/Attacks'
import { Spares } from './Particulars'

/** The weapon in hand with its wear, and the spares that can be drawn in its place. A monster has its attacks. */
export const Weapons = (props: { actors: Members }): JSX.Element => (
  <>
    <Show when={props.actors[0].weapon} fallback={<Attacks actors={props.actors} />}>
      {(weapon) => (
        <span class="weapon next">
          {capitalised(weapon().name)} <small>{wearText(weapon())}</small>
        </span>
      )}
    </Show>
    <Show when={props.actors.length === 1}>
      <Spares someone={props.actors[0]} look="quiet" />
    </Show>
  </>
)
