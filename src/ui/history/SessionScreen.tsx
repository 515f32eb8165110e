import { For, type JSX, lazy, Show } from 'solid-js'
import { withoutCopies } from '../../campaign/copies'
import { type GameSession, sessionsOf, titleOf } from '../../campaign/sessions'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { WithCampaign } from '../campaign/WithCampaign'
import { Button, Row } from '../kit/controls'
import { dayOf } from '../kit/dates'
import { NotFound, Screen, Section } from '../kit/Screen'
import { TextDialog } from '../kit/TextDialog'
import { library } from '../shell/library'
import { FightCard, FiguresOver } from './lists'

const RecapDialog = lazy(() => import('../review/RecapDialog'))

function Loaded(props: { stored: StoredCampaign; session: GameSession }): JSX.Element {
  const { stored } = props
  const { dialogs } = stored
  function describe(more: { name?: string; notes?: string }): boolean {
    const { id, name, notes } = { ...props.session, ...more }
    return stored.send({ type: 'DescribeSession', session: id, name, notes })
  }
  const rename = (): JSX.Element => (
    <TextDialog
      mayBeBlank
      title="Name the session"
      label="Name"
      kind="name"
      value={props.session.name}
      onDone={(name) => describe({ name })}
    />
  )
  const annotate = (): JSX.Element => (
    <TextDialog
      mayBeBlank
      title="Your notes"
      label="Notes"
      kind="note"
      value={props.session.notes}
      onDone={(notes) => describe({ notes })}
    />
  )
  async function recap(): Promise<void> {
    const { session } = props
    const journals = await Promise.all(withoutCopies(session.fights).map(({ address }) => library.fights.read(address)))
    dialogs.show(() => <RecapDialog title={titleOf(session)} notes={session.notes} journals={journals} />)
  }
  return (
    <Screen
      title={titleOf(props.session)}
      subtitle={dayOf(props.session.began)}
      back={`history/${stored.id}`}
      beside={<FiguresOver campaign={stored.id} fights={props.session.fights} />}
    >
      <Row>
        {/* A session's name and notes are kept in its campaign, and a sample has none. */}
        <Show when={stored.journal().entries.length > 0 && !stored.journal().unreadable}>
          <Button onClick={() => dialogs.show(rename)}>Rename</Button>
          <Button onClick={() => dialogs.show(annotate)}>Notes</Button>
        </Show>
        <Button look="primary" onClick={() => void recap()}>
          Recap
        </Button>
      </Row>
      <Show when={props.session.notes}>
        <p class="card notes">{props.session.notes}</p>
      </Show>
      <Section title="Fights">
        <For each={props.session.fights}>{(fight) => <FightCard fight={fight} among={props.session.fights} />}</For>
      </Section>
    </Screen>
  )
}

export default function SessionScreen(props: { path: string[] }): JSX.Element {
  const [campaign = '', id] = props.path
  return (
    <WithCampaign orphans id={campaign}>
      {(stored) => (
        <Show
          when={sessionsOf(stored.campaign(), stored.fights()).find((session) => session.id === id)}
          fallback={<NotFound />}
        >
          {(session) => <Loaded stored={stored} session={session()} />}
        </Show>
      )}
    </WithCampaign>
  )
}
