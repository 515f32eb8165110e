import './campaign.css'
import { createMemo, For, type JSX, lazy, Show } from 'solid-js'
import { readQuery } from '../../bestiary/lookup'
import type { Encounter } from '../../campaign/campaign'
import { editsToFoes } from '../../campaign/encounters'
import { startFight } from '../../campaign/start-fight'
import { isMonster } from '../../fight/combatant'
import { hpOf } from '../../fight/derived'
import type { Recruits } from '../../fight/muster'
import { type Unit, unitsOf } from '../../fight/names'
import type { Edits } from '../../fight/patch'
import { idsOf } from '../../fight/state'
import { WORLD } from '../../storage/world'
import { MonsterCard } from '../bestiary/MonsterCard'
import { QuickAdd } from '../bestiary/QuickAdd'
import { Button, Row } from '../kit/controls'
import { Dialog } from '../kit/Dialog'
import { go } from '../kit/router'
import { NotFound, Screen, Section } from '../kit/Screen'
import { TextDialog } from '../kit/TextDialog'
import { isTablet } from '../kit/wide'
import { metaOf } from '../sheets/describe'
import EditDialog from '../sheets/EditDialog'
import { Facts } from '../sheets/Facts'
import RecruitDialog from '../sheets/RecruitDialog'
import { Encounters } from './Encounters'
import type { StoredCampaign } from './stored-campaign'
import { UndoLine } from './UndoLine'
import { WithCampaign } from './WithCampaign'

const ForecastDialog = lazy(() => import('../forecast/ForecastDialog'))

function Loaded(props: { stored: StoredCampaign; encounter: Encounter }): JSX.Element {
  const { stored } = props
  const { dialogs, campaign } = stored
  const tablet = isTablet()
  const encounter = props.encounter.id
  const add = (recruits: Recruits): boolean => stored.send({ type: 'AddFoes', encounter, recruits })
  function byHand(typed: string): void {
    const { many, words } = readQuery(typed)
    dialogs.show(() => (
      <RecruitDialog
        title="Add foes"
        kinds={['Foe']}
        typed={{ name: words, count: many }}
        settings={campaign().settings}
        roster={props.encounter.combatants}
        onAdd={add}
      />
    ))
  }
  const adding = (): JSX.Element => (
    <Dialog tall title="Add foes">
      <QuickAdd settings={campaign().settings} onAdd={add}>
        {(typed) => (
          <Button look="small" onClick={() => byHand(typed())}>
            By hand
          </Button>
        )}
      </QuickAdd>
    </Dialog>
  )
  function edit(members: Unit['members']): void {
    const ids = idsOf(members)
    dialogs.show(() => (
      <EditDialog
        members={members}
        roster={props.encounter.combatants}
        settings={campaign().settings}
        onSave={(edits) => stored.send({ type: 'EditFoes', encounter, edits })}
        onRemove={() => stored.send({ type: 'RemoveFoes', encounter, ids })}
      />
    ))
  }
  const rename = (): JSX.Element => (
    <TextDialog
      title="Rename"
      label="Name"
      kind="name"
      value={props.encounter.name}
      onDone={(name) => stored.send({ type: 'RenameEncounter', encounter, name })}
    />
  )
  function remove(): void {
    go(`campaign/${stored.id}`, { replace: true })
    stored.send({ type: 'DeleteEncounter', encounter })
  }
  function Forecasting(): JSX.Element {
    const fight = createMemo(
      () =>
        startFight({ id: stored.id, campaign: campaign(), fights: [] }, { encounter: props.encounter }, WORLD).state,
    )
    function fillIn(edits: Edits): boolean {
      const toFoes = editsToFoes(props.encounter, fight().roster, edits)
      return stored.send(
        Object.keys(toFoes).length > 0
          ? { type: 'EditFoes', encounter, edits: toFoes }
          : { type: 'EditMembers', edits },
      )
    }
    return <ForecastDialog fight={fight()} onEdit={fillIn} />
  }
  return (
    <Screen
      title={props.encounter.name}
      subtitle="A prepared encounter"
      back={`campaign/${stored.id}`}
      beside={
        <>
          <Section title="Foes">
            <For
              each={unitsOf(props.encounter.combatants)}
              fallback={<p class="muted">None yet. Their hit points are rolled as you add them.</p>}
            >
              {({ name, members }) => (
                <>
                  <MonsterCard
                    title={members.length > 1 ? `${members.length} ${name}` : name}
                    note={`${metaOf(members[0], campaign().settings)} · ${members
                      .slice(0, 20)
                      .map((each) => hpOf(each) ?? '?')
                      .join(', ')} hp`}
                    onClick={() => edit(members)}
                  />
                  <Show when={tablet()}>
                    <div class="stat-block">
                      <Facts block={members[0]} monster={isMonster(members[0])} settings={campaign().settings} />
                    </div>
                  </Show>
                </>
              )}
            </For>
            <Button onClick={() => dialogs.show(adding)}>Add foes</Button>
          </Section>
          <Row>
            <Button look="danger" onClick={remove}>
              Delete
            </Button>
            <Button onClick={() => dialogs.show(rename)}>Rename</Button>
          </Row>
        </>
      }
      footer={
        <>
          <UndoLine stored={stored} encounter={props.encounter.id} />
          <Row>
            <Button onClick={() => dialogs.show(Forecasting)}>Forecast</Button>
            <Button look="primary" onClick={() => stored.startFight({ encounter: props.encounter })}>
              Start the fight
            </Button>
          </Row>
        </>
      }
    >
      <Show when={tablet()}>
        <Encounters stored={stored} current={encounter} />
      </Show>
    </Screen>
  )
}

export default function EncounterScreen(props: { path: string[] }): JSX.Element {
  const [campaign = '', id] = props.path
  return (
    <WithCampaign id={campaign}>
      {(stored) => (
        <Show when={stored.campaign().encounters.find((each) => each.id === id)} fallback={<NotFound />}>
          {(encounter) => <Loaded stored={stored} encounter={encounter()} />}
        </Show>
      )}
    </WithCampaign>
  )
}
