import { batch, createMemo, createSignal, type JSX, lazy, Show } from 'solid-js'
import { conflictingIn, type Difference, isConflict } from '../../../campaign/carry'
import { refreshing } from '../../../campaign/refresh'
import { listOf, nameOf } from '../../../fight/names'
import { Button } from '../../kit/controls'
import { useFight } from '../context/controls'
import type { StoredFight } from '../context/stored-fight'

const BothVersions = lazy(() => import('./BothVersions'))

const namesIn = (differences: readonly Difference[]): string =>
  listOf(differences.map(({ inFight }) => nameOf(inFight)))

/** An unfinished fight speaks for the party, so what a correction has changed is settled before it becomes one. */
export function reopen(stored: StoredFight): void {
  const { send, dialogs } = stored.controls
  const differences = stored.differences().filter(({ fightChanged }) => fightChanged)
  if (differences.length === 0) return send({ type: 'Reopen' })
  function settle(chosen: string[]): void {
    stored.send({ type: 'UpdateParty', taken: chosen })
    send({ type: 'Reopen' }, dialogs.close)
  }
  dialogs.show(() => (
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
export function PartyNews(props: { stored: StoredFight }): JSX.Element {
  const { stored } = props
  const { send, dialogs, fight } = useFight()
  const [dismissed, setDismissed] = createSignal(false)
  const ended = (): boolean => fight().stage === 'ended'
  const news = createMemo(() =>
    stored.differences().filter((each) => (ended() ? each.fightChanged : each.campaignChanged)),
  )
  const refresh = (kept: string[], joined: string[]): void => {
    if (news().some(isConflict) && !stored.send({ type: 'SettleParty', taken: kept, joined })) return
    const characters = news().flatMap(({ inCampaign }) =>
      inCampaign && !kept.includes(inCampaign.id) ? inCampaign : [],
    )
    setDismissed(kept.length > 0)
    if (characters.length > 0) send(refreshing(fight(), characters))
    dialogs.close()
  }
  const update = (chosen: string[]): void => {
    stored.send({ type: 'UpdateParty', taken: chosen })
    dialogs.close()
  }
  const compare = (): void => {
    const differences = news()
    dialogs.show(() =>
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
          done="Continue"
          offersBoth
          onDone={refresh}
        />
      ),
    )
  }
  /** It asks first if it would have to give up something that has happened in this fight. */
  function catchUp(): void {
    if (news().some((each) => isConflict(each) && !each.withBoth)) compare()
    else refresh([], conflictingIn(news()))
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
          <Button look="primary" onClick={catchUp}>
            Update
          </Button>
        </Show>
      </div>
    </Show>
  )
}

export function endFight(stored: StoredFight): void {
  const { fight, send, dialogs } = stored.controls
  const end = (taken?: string[], joined?: string[]): void =>
    batch(() => void (stored.send({ type: 'EndAndReturn', taken, joined }) && dialogs.close()))
  // A price still owed may be what sets someone at odds with the campaign.
  if (fight().question) send({ type: 'LeaveQuestion' })
  const differences = stored.differences().filter(isConflict)
  if (differences.length === 0) return end()
  dialogs.show(() => (
    <BothVersions
      title="End the fight"
      subtitle="These have changed both here and in the campaign. Which stands?"
      differences={differences}
      done="End fight"
      offersBoth
      onDone={end}
    />
  ))
}
