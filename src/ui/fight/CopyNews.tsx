import { createMemo, type JSX, Match, Switch } from 'solid-js'
import { claimOver, rivalOf } from '../../campaign/copies'
import { summarise } from '../../campaign/summary'
import { keyOf } from '../../log/entry'
import { Button } from '../kit/controls'
import { href } from '../kit/router'
import type { Live } from './live'

/** Says so when another copy of this fight is the one that counts, or could be. */
export function CopyNews(props: { live: Live }): JSX.Element {
  const { live } = props
  const rival = createMemo(() => live.twins().length > 0 && rivalOf(summarise(live.journal()), live.twins()))
  const choose = (): void => live.table.send({ type: 'ChooseCopy', claim: claimOver(live.twins()) })
  return (
    <Switch>
      <Match when={live.journal().unreadable}>{null}</Match>
      <Match when={!live.counts()}>
        <div class="banner">
          <p>Another copy of this fight counts. This one changes no party and earns no XP.</p>
          <Button look="small" onClick={choose}>
            Count this one
          </Button>
        </div>
      </Match>
      <Match when={rival()}>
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
