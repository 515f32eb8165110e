import './night.css'
import { EllipsisVertical } from 'lucide'
import { createMemo, createResource, For, type JSX, lazy, Show } from 'solid-js'
import { type GameSession, lastIfUnawarded, sessionsOf, titleOf } from '../../campaign/sessions'
import { count, listOf } from '../../fight/names'
import { dotted } from '../../games/kit/sheet'
import { messageOf } from '../../review/night/short-recap'
import { inThousands } from '../../review/text'
import { WORLD } from '../../storage/world'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { WithCampaign } from '../campaign/WithCampaign'
import { Button, Row } from '../kit/controls'
import { dayOf } from '../kit/dates'
import { Icon } from '../kit/Icon'
import NotFound from '../kit/NotFound'
import { shareText } from '../kit/Outbox'
import { LinkCard, Screen, Section } from '../kit/Screen'
import { whenAnswered } from '../shell/library'
import { Awarding } from './Awarding'
import { NightMenu } from './NightMenu'
import { Parts } from './Parts'
import { Replays } from './Replays'
import { Takings } from './Takings'
import { followNight, readFights, type Tonight } from './tonight'
import Unsettled from './Unsettled'

const RecapDialog = lazy(() => import('../review/RecapDialog'))

function Loaded(props: { tonight: Tonight; session: GameSession; back: string }): JSX.Element {
  const { tonight } = props
  const { stored, fought, reckoning, lines, isWritable } = tonight
  const { dialogs } = stored
  const title = (): string => dotted([stored.campaign().name, titleOf(props.session)])
  const unfinished = (): string[] => fought().flatMap(({ summary }) => (summary.stage === 'ended' ? [] : summary.name))
  function earlier(): GameSession | undefined {
    const last = lastIfUnawarded(stored.campaign(), stored.fights())
    return last?.id === tonight.id ? undefined : last
  }
  function recap(): void {
    const { fromTreasure: treasure, total, parts } = reckoning()
    const subject = {
      title: titleOf(props.session),
      notes: props.session.notes,
      lines: lines(),
      experience: { treasure, total, parts },
    }
    const journals = fought().map(({ journal }) => journal)
    dialogs.show(() => <RecapDialog {...subject} journals={journals} />)
  }
  return (
    <Screen
      title={props.session.name ?? 'End of the night'}
      subtitle={dotted([
        `Session ${props.session.number}`,
        dayOf(props.session.began),
        count(fought().length, 'fight'),
      ])}
      back={props.back}
      actions={
        <Show when={isWritable()}>
          <Button
            look="icon"
            label="Session menu"
            onClick={() => dialogs.show(() => <NightMenu tonight={tonight} session={props.session} />)}
          >
            <Icon of={EllipsisVertical} />
          </Button>
        </Show>
      }
      beside={
        <>
          <Show when={props.session.notes}>
            <p class="card notes">{props.session.notes}</p>
          </Show>
          <Replays tonight={tonight} fights={props.session.fights} />
        </>
      }
      footer={
        <Show when={isWritable()}>
          <Awarding tonight={tonight} began={props.session.began} />
        </Show>
      }
    >
      <Unsettled stored={stored} apartFrom={tonight.id} />
      <Show when={fought().length === 0 && earlier()}>
        {(session) => (
          <LinkCard
            to={`session/${stored.id}/${session().id}/end`}
            title={`${titleOf(session())} has not been awarded`}
            note={dayOf(session().began)}
          />
        )}
      </Show>
      <Section title="The night">
        <ul class="card night-lines">
          <For each={lines()} fallback={<li class="muted">No fight and no treasure yet.</li>}>
            {({ kind, text }) => <li classList={{ grave: kind === 'death' }}>{text}</li>}
          </For>
        </ul>
        <Show when={lines().length > 0}>
          <Row>
            <Button onClick={() => shareText(messageOf(title(), lines()))}>Share with the players</Button>
            <Button look="quiet" hint="short, or in full" onClick={recap}>
              Recap
            </Button>
          </Row>
        </Show>
      </Section>
      <Section title="Experience" action={`${inThousands(reckoning().total)} in all`}>
        <Show when={unfinished().length > 0}>
          <p class="warning">Not ended yet, and counted as it stands: {listOf(unfinished())}.</p>
        </Show>
        <Takings tonight={tonight} />
        <Parts tonight={tonight} />
      </Section>
    </Screen>
  )
}

function Opening(props: { stored: StoredCampaign; session: GameSession; back: string }): JSX.Element {
  const { stored } = props
  // The list of fights is made anew whenever any of the campaign's logs changes.
  const [fought] = createResource(stored.fights, () => whenAnswered(() => readFights(props.session)))
  return (
    <Show when={fought.latest}>
      {(known) => (
        <Loaded tonight={followNight(stored, props.session.id, known)} session={props.session} back={props.back} />
      )}
    </Show>
  )
}

/** With `end` after its id, Back leads to the campaign, and the session may have nothing in it yet. */
export default function NightScreen(props: { path: string[] }): JSX.Element {
  const [campaign = '', id = '', how] = props.path
  return (
    <WithCampaign orphans id={campaign}>
      {(stored) => {
        const session = createMemo((): GameSession | undefined => {
          const all = sessionsOf(stored.campaign(), stored.fights())
          const begun = {
            id,
            number: all.length + 1,
            ...stored.campaign().sessions[id],
            began: WORLD.now(),
            fights: [],
          }
          return (
            all.find((each) => each.id === id) ??
            (how || Object.hasOwn(stored.campaign().nights, id) ? begun : undefined)
          )
        })
        return (
          <Show when={session()} fallback={<NotFound />}>
            {(known) => (
              <Opening stored={stored} session={known()} back={`${how ? 'campaign' : 'history'}/${stored.id}`} />
            )}
          </Show>
        )
      }}
    </WithCampaign>
  )
}
