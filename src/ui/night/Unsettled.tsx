import { createMemo, createResource, For, type JSX } from 'solid-js'
import { type GameSession, sessionsOf, titleOf } from '../../campaign/sessions'
import { isUnsettled, watchedAmong } from '../../review/night/unsettled'
import { accountsOf } from '../../stores/accounts'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { LinkCard } from '../kit/Screen'
import { library, whenAnswered } from '../shell/library'

/** Points to the nights whose award is out of date, `apartFrom` the one that is being looked at. */
export default function Unsettled(props: { stored: StoredCampaign; apartFrom?: string }): JSX.Element {
  const { id, campaign, fights } = props.stored
  const watched = createMemo(() =>
    watchedAmong(sessionsOf(campaign(), fights()), campaign()).filter((session) => session.id !== props.apartFrom),
  )
  const [unsettled] = createResource(watched, async (sessions): Promise<GameSession[]> => {
    const accounts = await whenAnswered(() =>
      accountsOf(
        library,
        sessions.flatMap((session) => session.fights),
      ),
    )
    return sessions.filter((session) => isUnsettled(session, campaign(), accounts))
  })
  return (
    <For each={unsettled.latest}>
      {(session) => (
        <LinkCard
          primary
          to={`session/${id}/${session.id}/end`}
          title={`${titleOf(session)} has changed since its award`}
          note="Put the difference on the sheets."
        />
      )}
    </For>
  )
}
