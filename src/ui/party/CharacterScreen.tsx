import { createMemo, For, type JSX, lazy, Show } from 'solid-js'
import { earnedBy, levelUpFor, nextLevelOf } from '../../campaign/levels'
import { isDead } from '../../campaign/party'
import { sessionsOf } from '../../campaign/sessions'
import { undoNameFor } from '../../campaign/undo-names'
import { type Combatant, takesTurns } from '../../fight/combatant'
import { nameOf } from '../../fight/names'
import { wholeGameOf } from '../../games/whole-games'
import { keyOf } from '../../log/entry'
import { type CharacterRecord, type Remembered, recordOf } from '../../review/night/character-record'
import { inThousands } from '../../review/text'
import { accountsOf } from '../../stores/accounts'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { UndoLine } from '../campaign/UndoLine'
import { WithCampaign } from '../campaign/WithCampaign'
import { figuresByFight } from '../history/lists'
import { Button, Row } from '../kit/controls'
import { dayOf } from '../kit/dates'
import NotFound from '../kit/NotFound'
import { go } from '../kit/router'
import { LinkCard, Screen, Section } from '../kit/Screen'
import { Tiles } from '../review/Figures'
import { conditionOf } from '../sheets/describe'
import { Facts } from '../sheets/Facts'
import { fromStorage, library } from '../shell/library'
import { LevelDialog } from './LevelDialog'
import { MemberDialog } from './MemberDialog'
import { ThresholdsDialog } from './ThresholdsDialog'

const CardLinkDialog = lazy(() => import('./CardLinkDialog'))

const MomentCard = (props: { moment: Remembered }): JSX.Element => (
  <LinkCard
    to={`review/${keyOf(props.moment.fight.address)}/${props.moment.seq}`}
    title={props.moment.text}
    note={`${props.moment.fight.name} · ${dayOf(props.moment.fight.began)}`}
  />
)

const Moments = (props: { title: string; moments: Remembered[] }): JSX.Element => (
  <Section title={props.title}>
    <For each={props.moments} fallback={<p class="muted">None.</p>}>
      {(moment) => <MomentCard moment={moment} />}
    </For>
  </Section>
)

function Advancement(props: { stored: StoredCampaign; member: Combatant; record?: CharacterRecord }): JSX.Element {
  const { stored } = props
  const { dialogs, campaign } = stored
  const levels = wholeGameOf(campaign()).levels
  const next = createMemo(() => nextLevelOf(props.member, campaign().settings))
  const toCome = (): string => {
    const [level, earned] = [next(), earnedBy(props.member, campaign().settings)]
    if (isDead(props.member)) return ''
    if (!level) return 'Levels are gained by hand, under Edit.'
    return `Level ${level.level} is at ${inThousands(level.at)}${earned < level.at ? `, in ${inThousands(level.at - earned)} more` : ''}.`
  }
  return (
    <Section title="Experience">
      <p class="card">
        <strong>{inThousands(earnedBy(props.member, campaign().settings))} XP</strong>
        {props.member.xpBonus ? `, with a bonus of ${props.member.xpBonus}%` : ''}. {toCome()}
      </p>
      <Row>
        <Show when={levelUpFor(props.member, campaign().settings)}>
          {(due) => (
            <Button
              look="primary"
              onClick={() => {
                const [member, levelUp] = [props.member, due()]
                dialogs.show(() => <LevelDialog stored={stored} member={member} levelUp={levelUp} />)
              }}
            >
              Level up to {due().level}
            </Button>
          )}
        </Show>
        <Show when={!isDead(props.member) && levels?.tableOf(props.member, campaign().settings)}>
          {(table) => (
            <Button
              look="small"
              onClick={() => dialogs.show(() => <ThresholdsDialog stored={stored} table={table()} />)}
            >
              XP for each level
            </Button>
          )}
        </Show>
      </Row>
      <For each={props.record?.nights}>
        {({ id, title, xp, level }) => (
          <LinkCard
            to={`session/${stored.id}/${id}`}
            title={title}
            note={`+${inThousands(xp)} XP${level ? ` · reached level ${level}` : ''}`}
          />
        )}
      </For>
    </Section>
  )
}

function Loaded(props: { stored: StoredCampaign; member: Combatant }): JSX.Element {
  const { stored } = props
  const { campaign, dialogs } = stored
  const digests = fromStorage(async () => {
    const accounts = await accountsOf(library, stored.fights())
    return { accounts: new Map(accounts.map((each) => [each.log, each])), figures: await figuresByFight(stored.id) }
  })
  const record = createMemo(
    () =>
      digests.latest && recordOf(props.member.id, campaign(), sessionsOf(campaign(), stored.fights()), digests.latest),
  )
  const home = `campaign/${stored.id}`
  const handCard = (): void =>
    dialogs.show(() => <CardLinkDialog member={props.member} settings={campaign().settings} />)
  function edit(): void {
    const { member } = props
    dialogs.show(() => <MemberDialog stored={stored} members={[member]} onLeave={() => go(home, { replace: true })} />)
  }
  return (
    <Screen
      title={nameOf(props.member)}
      subtitle={conditionOf(props.member, campaign().settings)}
      back={home}
      beside={
        <Show
          when={record()}
          fallback={
            <p class="muted" role="status">
              Looking back…
            </p>
          }
        >
          {(known) => (
            <>
              <Tiles
                tiles={[
                  ['Fights', `${known().fights}`],
                  ['Kills', `${known().tally?.kills ?? 0}`],
                  ['Dealt', `${known().tally?.dealt ?? 0}`],
                  ['Taken', `${known().tally?.taken ?? 0}`],
                ]}
              />
              <Moments title="Wounds and drains" moments={known().wounds} />
              <Moments title="Closest calls" moments={known().closestCalls} />
            </>
          )}
        </Show>
      }
      footer={
        <>
          <UndoLine stored={stored} nameOf={(journal, event) => undoNameFor(props.member.id, journal, event)} />
          <Row>
            <Show when={takesTurns(props.member) && !isDead(props.member)}>
              <Button onClick={handCard}>Player’s card</Button>
            </Show>
            <Button onClick={edit}>Edit</Button>
          </Row>
        </>
      }
    >
      <Show when={isDead(props.member)}>
        <Section title="In memory">
          <Show when={record()?.death} fallback={<p class="card">{nameOf(props.member)} is dead.</p>}>
            {(death) => <MomentCard moment={death()} />}
          </Show>
        </Section>
      </Show>
      <Advancement stored={stored} member={props.member} record={record()} />
      <Facts block={props.member} monster={false} settings={campaign().settings} />
    </Screen>
  )
}

export default function CharacterScreen(props: { path: string[] }): JSX.Element {
  const [campaign = '', id] = props.path
  return (
    <WithCampaign id={campaign}>
      {(stored) => (
        <Show when={stored.campaign().party.find((each) => each.id === id)} fallback={<NotFound />}>
          {(member) => <Loaded stored={stored} member={member()} />}
        </Show>
      )}
    </WithCampaign>
  )
}
