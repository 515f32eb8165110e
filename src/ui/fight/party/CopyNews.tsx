import { createMemo, type JSX, Match, Show, Switch } from 'solid-js'
import { rivalOf } from '../../../campaign/copies'
import { keyOf } from '../../../log/entry'
import { counting } from '../../../stores/fight-copies'
import { Button } from '../../kit/controls'
import { href } from '../../kit/router'
import { library } from '../../shell/library'
import type { StoredFight } from '../context/stored-fight'

/** Says so when another copy of this fight is the one that counts, or could be. */
export function CopyNews(props: { stored: StoredFight }): JSX.Element {
  const { stored } = props
  const rival = createMemo(
    () => stored.twins().length > 0 && stored.journal() && rivalOf(stored.store.summary, stored.twins()),
  )
  const choose = (): void => void counting(library, stored.store).then((commands) => commands.every(stored.sendHome))
  return (
    <Switch>
      <Match when={stored.journal().unreadable}>{null}</Match>
      <Match when={!stored.counts()}>
        <div class="banner">
          <p>Another copy of this fight counts. This one changes no party and earns no XP.</p>
          <Show when={stored.campaign()}>
            <Button look="small" onClick={choose}>
              Count this one
            </Button>
          </Show>
        </div>
      </Match>
      <Match when={stored.campaign() && rival()}>
        {(other) => (
          <div class="banner">
            <p>This fight went otherwise on another device.</p>
            <a class="button small" href={href(`fight/${keyOf(other().address)}`)}>
              See that
            </a>
            <Button look="small" onClick={choose}>
              Keep this
            </Button>
          </div>
        )}
      </Match>
    </Switch>
  )
}
