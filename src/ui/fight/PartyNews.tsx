import { createMemo, createSignal, type JSX, lazy, Show } from 'solid-js'
import { carry, type Difference } from '../../campaign/carry'
import { listOf, nameOf } from '../../fight/core/names'
import { Button } from '../kit/controls'
import type { Live } from './live'
import { useTable } from './table'

export const BothVersions = lazy(() => import('./BothVersions'))

const namesIn = (differences: readonly Difference[]): string =>
  listOf(differences.map(({ inFight }) => nameOf(inFight)))

const carryChosen = ({ toCampaign, party }: Live, chosen: string[]): void =>
  toCampaign((campaign) => carry(campaign, party(), chosen, { onlyChosen: true }))

/** An unfinished fight speaks for the party, so what a correction has changed is settled before it becomes one. */
export function reopen(live: Live): void {
  const { send, sheets } = live.table
  const differences = live.differences().filter(({ fightChanged }) => fightChanged)
  if (differences.length === 0) return send({ type: 'Reopen' })
  function settle(chosen: string[]): void {
    carryChosen(live, chosen)
    send({ type: 'Reopen' }, sheets.close)
  }
  sheets.show(() => (
    <BothVersions
      title="Today’s party"
      subtitle="This fight now leaves them otherwise. Which stands?"
      differences={differences}
      done="Reopen"
      onDone={settle}
    />
  ))
}

/** A resumed fight offers the party as it is now. An ended one that has since changed offers to update the party. */
export function PartyNews(props: { live: Live }): JSX.Element {
  const { live } = props
  const { phase, send, sheets } = useTable()
  const [dismissed, setDismissed] = createSignal(false)
  const ended = (): boolean => phase().stage === 'ended'
  const news = createMemo(() =>
    live.differences().filter((each) => (ended() ? each.fightChanged : each.campaignChanged)),
  )
  const refresh = (kept: string[] = []): void => {
    const characters = news().flatMap(({ inCampaign }) =>
      inCampaign && !kept.includes(inCampaign.id) ? inCampaign : [],
    )
    setDismissed(kept.length > 0)
    if (characters.length > 0) send({ type: 'RefreshParty', characters })
    sheets.close()
  }
  const update = (chosen: string[]): void => {
    carryChosen(live, chosen)
    sheets.close()
  }
  const compare = (): void => {
    const differences = news()
    sheets.show(() =>
      ended() ? (
        <BothVersions
          title="Today’s party"
          subtitle="Nothing changes unless you choose this fight’s."
          differences={differences}
          done="Done"
          onDone={update}
        />
      ) : (
        <BothVersions
          title="The party has changed"
          subtitle="Which should this fight go on with?"
          differences={differences}
          done="Go on"
          onDone={refresh}
        />
      ),
    )
  }
  return (
    <Show when={news().length > 0 && !dismissed()}>
      <div class="banner">
        <p>
          {ended()
            ? `This fight now leaves ${namesIn(news())} unlike today’s party.`
            : `${namesIn(news())} changed while this fight lay paused.`}
        </p>
        <Button look="small" onClick={compare}>
          Compare
        </Button>
        <Show when={!ended()}>
          <Button look="primary" onClick={() => refresh()}>
            Update
          </Button>
        </Show>
      </div>
    </Show>
  )
}
