import { EllipsisVertical } from 'lucide'
import { createMemo, For, type JSX, Show } from 'solid-js'
import { campaignName } from '../../campaign/campaign'
import { unfinishedAmong } from '../../campaign/copies'
import { fightName } from '../../campaign/summary'
import { keyOf } from '../../log/entry'
import { roundName } from '../../review/story'
import { presetOf } from '../../rules/settings'
import BackupReminder from '../backup/BackupReminder'
import { DeleteDialog, ExportDialog } from '../backup/dialogs'
import { Button, Row } from '../kit/controls'
import { Dialog } from '../kit/Dialog'
import { Icon } from '../kit/Icon'
import { href } from '../kit/router'
import { LinkCard, Screen, Section } from '../kit/Screen'
import { TextDialog } from '../kit/TextDialog'
import HouseRules from '../rules/HouseRules'
import { ReadOnly } from '../shell/ReadOnly'
import { Encounters } from './Encounters'
import { Party } from './Party'
import type { StoredCampaign } from './stored-campaign'
import { UndoLine } from './UndoLine'
import { WithCampaign } from './WithCampaign'

function Menu(props: { stored: StoredCampaign }): JSX.Element {
  const { stored } = props
  const rename = (name: string): boolean => stored.send({ type: 'Rename', name })
  return (
    <Dialog title={stored.campaign().name}>
      <Button
        onClick={() =>
          stored.dialogs.show(() => (
            <TextDialog title="Rename" label="Name" kind="name" value={stored.campaign().name} onDone={rename} />
          ))
        }
      >
        Rename{' '}
      </Button>
      <Button
        onClick={() =>
          stored.dialogs.show(() => <ExportDialog scope={{ campaign: stored.id }} name={stored.campaign().name} />)
        }
      >
        Export the campaign
      </Button>
      <Button
        look="danger"
        onClick={() =>
          stored.dialogs.show(() => (
            <DeleteDialog
              scope={{ campaign: stored.id }}
              name={stored.campaign().name}
              consequence="Its party and all its fights go too."
              leaveFor=""
            />
          ))
        }
      >
        Delete the campaign
      </Button>
    </Dialog>
  )
}

function Loaded(props: { stored: StoredCampaign }): JSX.Element {
  const { stored } = props
  const { campaign, dialogs } = stored
  const unfinished = createMemo(() => unfinishedAmong(stored.fights()))
  const houseRules = (): JSX.Element => (
    <HouseRules
      subtitle="For fights started from now on."
      settings={campaign().settings}
      onChange={(settings) => stored.send({ type: 'ChangeSettings', settings })}
    />
  )
  return (
    <Screen
      title={campaignName(stored.journal())}
      subtitle={`${presetOf(campaign().settings) ?? 'House rules'} · day ${campaign().day}`}
      back=""
      actions={
        <Button look="icon" label="Campaign menu" onClick={() => dialogs.show(() => <Menu stored={stored} />)}>
          <Icon of={EllipsisVertical} />
        </Button>
      }
      beside={
        <>
          <Encounters stored={stored} />
          <Row>
            <a class="button" href={href(`history/${stored.id}`)}>
              History
            </a>
            <Button onClick={() => dialogs.show(houseRules)}>House rules</Button>{' '}
          </Row>
          <BackupReminder fights={stored.fights()} dialogs={dialogs} />
        </>
      }
      footer={
        <>
          <UndoLine stored={stored} />
          <Button look="primary" onClick={() => stored.startFight({})}>
            New fight
          </Button>
        </>
      }
    >
      <ReadOnly what="campaign" damage={stored.journal().unreadable} />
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
      <For each={stored.disputed()}>
        {(fight) => (
          <LinkCard
            primary
            to={`review/${keyOf(fight.address)}`}
            title={`${fightName(fight)} ended on another device`}
            note="It leaves the party otherwise than they are here. Choose which stands."
          />
        )}
      </For>
      <Party stored={stored} />
    </Screen>
  )
}

export default function CampaignScreen(props: { path: string[] }): JSX.Element {
  return <WithCampaign id={props.path[0] ?? ''}>{(stored) => <Loaded stored={stored} />}</WithCampaign>
}
