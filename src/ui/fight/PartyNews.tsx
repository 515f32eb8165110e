import { createMemo, createSignal, type JSX, lazy, Show } from 'solid-js'
import { carry, type Difference, partyIn } from '../../campaign/carry'
import { listOf, nameOf } from '../../fight/core/names'
import { Button } from '../kit/controls'
import type { Live } from './live'
import { useTable } from './table'

export const BothVersions = lazy(() => import('./BothVersions'))

const namesIn = (differences: readonly Difference[]): string =>
  listOf(differences.map(({ inFight }) => nameOf(inFight)))

/** A resumed fight offers the party as it is now. An ended one that has since changed offers to update the party. */
export function PartyNews(props: { live: Live }): JSX.Element {
  const { live } = props
  const { fight, phase, send, sheets } = useTable()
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
    live.toCampaign((campaign) =>
      carry(campaign, partyIn(live.journal().address.log, fight()), chosen, { onlyChosen: true }),
    )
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
