import EllipsisVertical from 'lucide-solid/icons/ellipsis-vertical'
import { createMemo, For, type JSX, Show } from 'solid-js'
import { campaignName } from '../../campaign/campaign'
import { withoutCopies } from '../../campaign/copies'
import { fightName } from '../../campaign/summary'
import { keyOf } from '../../log/entry'
import { roundName } from '../../review/story'
import { presetOf } from '../../rules/settings'
import { BackupReminder } from '../backup/BackupReminder'
import { DeleteSheet, ExportSheet } from '../backup/sheets'
import { Button, Row } from '../kit/controls'
import { href } from '../kit/router'
import { LinkCard, Screen, Section } from '../kit/Screen'
import { Sheet } from '../kit/Sheet'
import { TextSheet } from '../kit/TextSheet'
import HouseRules from '../sheets/HouseRules'
import { ReadOnly } from '../shell/ReadOnly'
import type { Desk } from './desk'
import { Encounters } from './Encounters'
import { Party } from './Party'
import { UndoLine } from './UndoLine'
import { WithDesk } from './WithDesk'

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
        Rename{' '}
      </Button>
      <Button
        onClick={() =>
          desk.sheets.show(() => <ExportSheet scope={{ campaign: desk.id }} name={desk.campaign().name} />)
        }
      >
        Export the campaign
      </Button>
      <Button
        look="danger"
        onClick={() =>
          desk.sheets.show(() => (
            <DeleteSheet
              scope={{ campaign: desk.id }}
              name={desk.campaign().name}
              consequence="Its party and all its fights go too."
              leaveFor=""
            />
          ))
        }
      >
        Delete the campaign
      </Button>
    </Sheet>
  )
}

function Loaded(props: { desk: Desk }): JSX.Element {
  const { desk } = props
  const { campaign, sheets } = desk
  const unfinished = createMemo(() =>
    withoutCopies(desk.fights())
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
      title={campaignName(desk.journal())}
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
      <For each={desk.disputed()}>
        {(fight) => (
          <LinkCard
            primary
            to={`review/${keyOf(fight.address)}`}
            title={`${fightName(fight)} ended on another device`}
            note="It leaves the party otherwise than they are here. Choose which stands."
          />
        )}
      </For>
      <Party desk={desk} />
      <Encounters desk={desk} />
      <Row>
        <a class="button" href={href(`history/${desk.id}`)}>
          History
        </a>
        <Button onClick={() => sheets.show(houseRules)}>House rules</Button>{' '}
      </Row>
      <BackupReminder fights={desk.fights()} sheets={sheets} />
    </Screen>
  )
}

export default function CampaignScreen(props: { path: string[] }): JSX.Element {
  return <WithDesk id={props.path[0] ?? ''}>{(desk) => <Loaded desk={desk} />}</WithDesk>
}
