import { type JSX, Show } from 'solid-js'
import { Button } from '../../kit/controls'

/** What an immunity or a limit would stop, said before anything is entered, with the way to set it aside. */
export const Exemptions = (props: {
  said: string | undefined
  regardless?: boolean
  onChange?(regardless?: true): void
}): JSX.Element => (
  <Show when={props.said}>
    <div class="listed" role="alert">
      <p class={props.regardless ? 'muted' : 'warning'}>{props.regardless ? <s>{props.said}</s> : props.said}</p>
      <Show when={props.onChange}>
        <Button
          look="small"
          pressed={!!props.regardless}
          onClick={() => props.onChange?.(props.regardless ? undefined : true)}
        >
          Does not apply
        </Button>
      </Show>
    </div>
  </Show>
)
