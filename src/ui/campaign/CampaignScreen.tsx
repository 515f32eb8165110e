import { Dices, EllipsisVertical } from 'lucide'
import { createMemo, For, type JSX, lazy, Show } from 'solid-js'
import { campaignName } from '../../campaign/campaign'
import { isAwarded } from '../../campaign/night'
import { sessionToEnd } from '../../campaign/sessions'
import { fightName } from '../../campaign/summary'
import { unfinishedAmong } from '../../campaign/unfinished'
import { keyOf } from '../../log/entry'
import { roundName } from '../../review/story'
import { presetOf } from '../../rules/presets'
import { WORLD } from '../../storage/world'
import BackupReminder from '../backup/BackupReminder'
import { DeleteDialog, ExportDialog } from '../backup/dialogs'
import { Encounters } from '../encounters/Encounters'
import { Button, Row } from '../kit/controls'
import { Dialog } from '../kit/Dialog'
import { FileButton } from '../kit/FileButton'
import { handOver } from '../kit/handed-files'
import { Icon } from '../kit/Icon'
import { go, href } from '../kit/router'
import { LinkCard, Screen, Section } from '../kit/Screen'
import { TextDialog } from '../kit/TextDialog'
import { Party } from '../party/Party'
import HouseRules from '../rules/HouseRules'
import { ReadOnly } from '../shell/ReadOnly'
import { isSharing } from '../shell/sharing'
import { Wandering } from '../wandering/Wandering'
import type { StoredCampaign } from './stored-campaign'
import { UndoLine } from './UndoLine'
import { WithCampaign } from './WithCampaign'

const Unsettled = lazy(() => import('../night/Unsettled'))
const SendDialog = lazy(() => import('../backup/SendDialog'))
const PastDisagreements = lazy(() => import('../backup/PastDisagreements'))
const LiveCampaign = lazy(() => import('../sharing/LiveCampaign'))
const LooseDice = lazy(() => import('./LooseDice'))

function SendButton(props: { stored: StoredCampaign }): JSX.Element {
  const { id, campaign, dialogs } = props.stored
  const sending = (): JSX.Element => <SendDialog parcel={{ campaign: id, fights: 'all' }} name={campaign().name} />
  return <Button onClick={() => dialogs.show(sending)}>Send to another device</Button>
}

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
        Rename
      </Button>
      <SendButton stored={stored} />
      <Button
        onClick={() =>
          stored.dialogs.show(() => <ExportDialog scope={{ campaign: stored.id }} name={stored.campaign().name} />)
        }
      >
        Export the campaign
      </Button>
      <Show when={stored.journal().entries.some(({ importedAt }) => importedAt !== undefined)}>
        <Button onClick={() => stored.dialogs.show(() => <PastDisagreements stored={stored} />)}>
          Changed on both devices
        </Button>
      </Show>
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
  const endNight = (): void =>
    go(`session/${stored.id}/${sessionToEnd(campaign(), stored.fights(), WORLD.now()) ?? WORLD.newId()}/end`)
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
        <>
          <Button look="icon" label="Dice tray" onClick={() => dialogs.show(() => <LooseDice />)}>
            <Icon of={Dices} />
          </Button>
          <Button look="icon" label="Campaign menu" onClick={() => dialogs.show(() => <Menu stored={stored} />)}>
            <Icon of={EllipsisVertical} />
          </Button>
        </>
      }
      beside={
        <>
          <Wandering stored={stored} />
          <Encounters stored={stored} />
          <Row>
            <a class="button" href={href(`history/${stored.id}`)}>
              History
            </a>
            <Button onClick={() => dialogs.show(houseRules)}>House rules</Button>
          </Row>
          <Row>
            <SendButton stored={stored} />
            <FileButton onFiles={handOver}>Open a file</FileButton>
          </Row>
          <BackupReminder fights={stored.fights()} dialogs={dialogs} />
        </>
      }
      footer={
        <>
          <UndoLine stored={stored} />
          <Row>
            <Show when={campaign().party.length + stored.fights().length > 0}>
              <Button onClick={endNight}>End of the night</Button>
            </Show>
            <Button look="primary" onClick={() => stored.startFight({})}>
              New fight
            </Button>
          </Row>
        </>
      }
    >
      <ReadOnly what="campaign" damage={stored.journal().unreadable} />
      <Show when={isSharing()}>
        <LiveCampaign stored={stored} />
      </Show>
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
      <Show when={Object.values(campaign().nights).some(isAwarded)}>
        <Unsettled stored={stored} />
      </Show>
      <Party stored={stored} />
    </Screen>
  )
}

export default function CampaignScreen(props: { path: string[] }): JSX.Element {
  return <WithCampaign id={props.path[0] ?? ''}>{(stored) => <Loaded stored={stored} />}</WithCampaign>
}
