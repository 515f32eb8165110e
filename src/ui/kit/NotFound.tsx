import type { JSX } from 'solid-js'
import { href } from './router'
import { Screen } from './Screen'

export default function NotFound(): JSX.Element {
  return (
    <Screen title="Nothing here" back="">
      <p>There is nothing at this address on this device. It may have been deleted, or be kept in another browser.</p>
      <a class="button primary" href={href('')}>
        Go home
      </a>
    </Screen>
  )
}
