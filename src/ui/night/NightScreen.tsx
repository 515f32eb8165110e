import { keyOf } from '../../log/entry'
import { withClosestCall } from '../../review/night/key-moments'
import { UndoLine } from '../campaign/UndoLine'
import { href } from '../kit/router'
import './night.css'
import { EllipsisVertical } from 'lucide'
import { createMemo, createResource, createSignal, For, type JSX, lazy, Show } from 'solid-js'
import { isAwarded } from '../../campaign/night'
import { type GameSession, lastIfUnawarded, sessionsOf, titleOf } from '../../campaign/sessions'
import { undoNameOn } from '../../campaign/undo-names'
import { count, listOf } from '../../fight/names'
import { dotted } from '../../games/kit/sheet'
import { isOwing, partsToAward } from '../../review/night/reckoning'
import { messageOf } from '../../review/night/short-recap'
import { inThousands } from '../../review/text'
import { WORLD } from '../../storage/world'
import { ExportDialog } from '../backup/dialogs'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { WithCampaign } from '../campaign/WithCampaign'
import { FightCard, FiguresOver } from '../history/lists'
import { Button, Row } from '../kit/controls'
import { dayOf } from '../kit/dates'
import { Icon } from '../kit/Icon'
import { shareText } from '../kit/Outbox'
import { LinkCard, NotFound, Screen, Section } from '../kit/Screen'
import { whenAnswered } from '../shell/library'
import { NightMenu } from './NightMenu'
import { Parts } from './Parts'
import { Takings } from './Takings'
import { followNight, readFights, type Tonight } from './tonight'
import Unsettled from './Unsettled'

const RecapDialog = lazy(() => import('../review/RecapDialog'))

function Awarding(props: { tonight: Tonight; began: number }): JSX.Element {
  const { stored, id, night, fought, reckoning } = props.tonight
  function done(): string {
    const rising = reckoning().parts.filter(({ level }) => level).length
    return rising > 0 ? `It is on the sheets, and ${rising} can level up.` : 'The experience is on the sheets.'
  }
  const award = (): boolean =>
    stored.send({
      type: 'AwardExperience',
      session: id,
      began: props.began,
      fights: fought().map(({ account }) => account.log),
      parts: partsToAward(reckoning(), stored.campaign(), night()),
    })
  return (
    <>
      <UndoLine stored={stored} nameOf={(journal, event) => undoNameOn(id, journal, event)} />
      <div class="row awarding">
        <Button look="quiet" onClick={() => stored.dialogs.show(() => <ExportDialog scope={{}} name="everything" />)}>
          Back up
        </Button>
        <Show
          when={isOwing(reckoning())}
          fallback={<p role="status">{isAwarded(night()) ? done() : 'Nothing to award yet.'}</p>}
        >
          <Button look="primary" onClick={award}>
            {isAwarded(night()) ? 'Award the difference' : 'Award experience'}
          </Button>
        </Show>
      </div>
    </>
  )
}

function Loaded(props: { tonight: Tonight; session: GameSession; back: string }): JSX.Element {
  const { tonight } = props
  const { stored, fought, reckoning, lines, isWritable } = tonight
  const { dialogs } = stored
  const [showsStats, setShowsStats] = createSignal(false)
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
          <Show when={props.session.fights.length > 0}>
            <Section title="Replay a fight">
              <For each={props.session.fights}>
                {(fight) => (
                  <>
                    <FightCard fight={fight} among={props.session.fights} />
                    <For
                      each={withClosestCall(
                        fought().find(({ account }) => account.log === fight.address.log)?.account.moments ?? [],
                      )}
                    >
                      {({ seq, text }) => (
                        <a class="moment-link" href={href(`review/${keyOf(fight.address)}/${seq}`)}>
                          {text}
                        </a>
                      )}
                    </For>
                  </>
                )}
              </For>
            </Section>
            <details onToggle={({ currentTarget }) => setShowsStats(currentTarget.open)}>
              <summary>The night’s stats</summary>
              <div class="stack">
                <Show when={showsStats()}>
                  <FiguresOver campaign={stored.id} fights={props.session.fights} withoutExperience />
                </Show>
              </div>
            </details>
          </Show>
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
