import './sharing.css'
import { type JSX, onMount, Show } from 'solid-js'
import { href, rewrite } from '../kit/router'
import { Screen } from '../kit/Screen'
import { isSharing } from '../shell/sharing'
import { Joining, Seats } from './Joining'
import { LinkTrouble } from './LinkTrouble'
import { keptRoute } from './live-table'
import { goOnSharing, startSharing } from './referee-link'

/** Where the link that `sunder-tracker --share` prints leads: `#/share/<key>`. */
export default function ShareScreen(props: { path: string[] }): JSX.Element {
  const [key] = props.path
  const last = keptRoute.read()
  onMount(() => {
    if (key) startSharing(key)
    else if (isSharing()) goOnSharing()
    // The key is not for a screen that the players are about to point their cameras at.
    rewrite('share')
  })
  return (
    <Screen
      title="The live table"
      subtitle="The players see the campaign or the fight that you open in this tab."
      back=""
      beside={
        <Show when={isSharing()}>
          <Seats />
        </Show>
      }
      footer={
        <a class="button primary" href={href(last ?? '')}>
          {!last ? 'Open a campaign' : last.startsWith('fight') ? 'Back to the fight' : 'Back to the campaign'}
        </a>
      }
    >
      <Show
        when={isSharing()}
        fallback={<p>This tab is not sharing. Run “sunder-tracker --share”, and open the link that it prints.</p>}
      >
        <LinkTrouble />
        <Joining />
      </Show>
    </Screen>
  )
}
