import { For, type JSX, lazy, Show } from 'solid-js'
import { withoutCopies } from '../../campaign/copies'
import { type GameSession, sessionsOf, titleOf } from '../../campaign/sessions'
import type { Desk } from '../campaign/desk'
import { WithDesk } from '../campaign/WithDesk'
import { Button, Row } from '../kit/controls'
import { dayOf } from '../kit/dates'
import { NotFound, Screen, Section } from '../kit/Screen'
import { TextSheet } from '../kit/TextSheet'
import { fights } from '../shell/library'
import { FightCard, FiguresOver } from './lists'

const RecapSheet = lazy(() => import('../review/RecapSheet'))

function Loaded(props: { desk: Desk; session: GameSession }): JSX.Element {
  const { desk } = props
  const { sheets } = desk
  function describe(more: { name?: string; notes?: string }): boolean {
    const { id, name, notes } = { ...props.session, ...more }
    return desk.record([{ type: 'SessionDescribed', session: id, name: name || undefined, notes: notes || undefined }])
  }
  const rename = (): JSX.Element => (
    <TextSheet
      mayBeBlank
      title="Name the session"
      label="Name"
      kind="name"
      value={props.session.name}
      onDone={(name) => describe({ name })}
    />
  )
  const annotate = (): JSX.Element => (
    <TextSheet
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
    const journals = await Promise.all(withoutCopies(session.fights).map(({ address }) => fights.read(address)))
    sheets.show(() => <RecapSheet title={titleOf(session)} notes={session.notes} journals={journals} />)
  }
  return (
    <Screen title={titleOf(props.session)} subtitle={dayOf(props.session.began)} back={`history/${desk.id}`}>
      <Row>
        {/* A session's name and notes are kept in its campaign, and a sample has none. */}
        <Show when={desk.journal().entries.length > 0 && !desk.journal().unreadable}>
          <Button onClick={() => sheets.show(rename)}>Rename</Button>
          <Button onClick={() => sheets.show(annotate)}>Notes</Button>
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
      <FiguresOver campaign={desk.id} fights={props.session.fights} />
    </Screen>
  )
}

export default function SessionScreen(props: { path: string[] }): JSX.Element {
  const [campaign = '', id] = props.path
  return (
    <WithDesk orphans id={campaign}>
      {(desk) => (
        <Show
          when={sessionsOf(desk.campaign(), desk.fights()).find((session) => session.id === id)}
          fallback={<NotFound />}
        >
          {(session) => <Loaded desk={desk} session={session()} />}
        </Show>
      )}
    </WithDesk>
  )
}
