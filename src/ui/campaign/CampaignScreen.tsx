import EllipsisVertical from 'lucide-solid/icons/ellipsis-vertical'
import { createMemo, createResource, For, type JSX, Show } from 'solid-js'
import type { Encounter } from '../../campaign/campaign'
import { foesIn } from '../../campaign/summary'
import { roundName } from '../../review/story'
import { presetOf } from '../../rules/settings'
import { Button, Row } from '../kit/controls'
import { LinkCard, NotFound, Screen, Section } from '../kit/Screen'
import { Sheet } from '../kit/Sheet'
import { TextSheet } from '../kit/TextSheet'
import HouseRules from '../sheets/HouseRules'
import { campaignAddress, campaigns, fromStorage, summariesOf } from '../shell/library'
import { ReadOnly } from '../shell/ReadOnly'
import { createDesk, type Desk } from './desk'
import { Party } from './Party'
import { UndoLine } from './UndoLine'

function Menu(props: { desk: Desk }): JSX.Element {
  const { desk } = props
  const rename = (name: string): boolean => desk.record([{ type: 'CampaignRenamed', name }])
  return (
    <Sheet title={desk.campaign().name}>
      <Button
        onClick={() =>
          desk.sheets.show(() => (
            <TextSheet title="Rename" label="Name" kind="name" value={desk.campaign().name} onDone={rename} />
          ))
        }
      >
        Rename
      </Button>
    </Sheet>
  )
}

function Encounters(props: { desk: Desk }): JSX.Element {
  const { desk } = props
  const start = (encounter: Encounter): void => desk.startFight({ encounter })
  return (
    <Show when={desk.campaign().encounters.length > 0}>
      <Section title="Encounters">
        <For each={desk.campaign().encounters}>
          {(encounter) => (
            <div class="listed card">
              <p>
                <strong>{encounter.name}</strong> <span class="muted">{foesIn({ roster: encounter.combatants })}</span>
              </p>
              <Button look="small" label={`Start ${encounter.name}`} onClick={() => start(encounter)}>
                Start
              </Button>
            </div>
          )}
        </For>
      </Section>
    </Show>
  )
}

function Loaded(props: { desk: Desk }): JSX.Element {
  const { desk } = props
  const { campaign, sheets } = desk
  const unfinished = createMemo(() =>
    desk
      .fights()
      .filter(({ stage }) => stage !== 'ended')
      .sort((a, b) => b.played - a.played),
  )
  const houseRules = (): JSX.Element => (
    <HouseRules
      subtitle="For fights started from now on."
      settings={campaign().settings}
      onChange={(settings) => desk.record([{ type: 'SettingsChanged', settings }])}
    />
  )
  return (
    <Screen
      title={campaign().name || 'Unreadable campaign'}
      subtitle={`${presetOf(campaign().settings) ?? 'House rules'} · day ${campaign().day}`}
      back=""
      actions={
        <Button look="icon" label="Campaign menu" onClick={() => sheets.show(() => <Menu desk={desk} />)}>
          <EllipsisVertical />
        </Button>
      }
      footer={
        <>
          <UndoLine desk={desk} />
          <Button
            look="primary"
            onClick={() =>
              sheets.show(() => (
                <TextSheet
                  mayBeBlank
                  title="New fight"
                  label="Name (optional)"
                  kind="name"
                  done="Start"
                  onDone={(name) => desk.startFight({ name })}
                />
              ))
            }
          >
            New fight
          </Button>
        </>
      }
    >
      <ReadOnly what="campaign" damage={desk.journal().unreadable} />
      <Show when={unfinished().length > 0}>
        <Section title="Unfinished fights">
          <For each={unfinished()}>
            {({ address, name, stage, round, foes }) => (
              <LinkCard
                primary
                to={`fight/${address.campaign}/${address.log}`}
                title={name}
                note={[roundName(stage === 'setup' ? undefined : round), foes].filter(Boolean).join(' · ')}
              />
            )}
          </For>
        </Section>
      </Show>
      <Party desk={desk} />
      <Encounters desk={desk} />
      <Row>
        <Button onClick={() => sheets.show(houseRules)}>House rules</Button>
      </Row>
      <sheets.Outlet />
    </Screen>
  )
}

export default function CampaignScreen(props: { path: string[] }): JSX.Element {
  const [id = ''] = props.path
  const [book] = createResource(() => campaigns.open(campaignAddress(id)))
  const fights = fromStorage(() => summariesOf(id))
  return (
    <Show when={fights.latest && book()} keyed>
      {(opened) => {
        const desk = createDesk(opened, () => fights.latest ?? [])
        return (
          <Show when={desk.journal().entries.length > 0 || desk.journal().unreadable} fallback={<NotFound />}>
            <Loaded desk={desk} />
          </Show>
        )
      }}
    </Show>
  )
}
