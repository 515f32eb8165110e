import '../campaign/campaign.css'
import { createMemo, For, type JSX, lazy, Show } from 'solid-js'
import { readQuery } from '../../bestiary/lookup'
import { editsToFoes } from '../../campaign/encounters'
import type { Encounter, GroupDice } from '../../campaign/prepared/encounter'
import { foesText, metOnAverage, unitText } from '../../campaign/prepared/foes'
import { worthLying } from '../../campaign/prepared/listing'
import { currentSession } from '../../campaign/sessions'
import { startFight } from '../../campaign/start-fight'
import { undoNameIn } from '../../campaign/undo-names'
import { isMonster } from '../../fight/combatant'
import { hpOf } from '../../fight/derived'
import type { Recruits } from '../../fight/muster'
import { nameOf, type Unit, unitsOf } from '../../fight/names'
import type { Edits } from '../../fight/patch'
import { dotted } from '../../games/kit/sheet'
import { WORLD } from '../../storage/world'
import { MonsterCard } from '../bestiary/MonsterCard'
import { QuickAdd } from '../bestiary/QuickAdd'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { UndoLine } from '../campaign/UndoLine'
import { WithCampaign } from '../campaign/WithCampaign'
import { Button, Row } from '../kit/controls'
import { Dialog } from '../kit/Dialog'
import NotFound from '../kit/NotFound'
import { go } from '../kit/router'
import { Screen, Section } from '../kit/Screen'
import { TextDialog } from '../kit/TextDialog'
import { isTablet } from '../kit/wide'
import { metaOf } from '../sheets/describe'
import { Facts } from '../sheets/Facts'
import RecruitDialog from '../sheets/RecruitDialog'
import { Briefing } from './Briefing'
import { Encounters } from './Encounters'
import { GroupDialog } from './GroupDialog'

const AwardDialog = lazy(() => import('../night/AwardDialog'))
const DescribeDialog = lazy(() => import('./DescribeDialog'))
const ForecastDialog = lazy(() => import('../forecast/ForecastDialog'))

const MOST_HP_SHOWN = 20

function Loaded(props: { stored: StoredCampaign; encounter: Encounter }): JSX.Element {
  const { stored } = props
  const { dialogs, campaign } = stored
  const tablet = isTablet()
  const encounter = props.encounter.id
  const add = (recruits: Recruits, dice?: GroupDice): boolean =>
    stored.send({ type: 'AddFoes', encounter, recruits, dice })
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
      <QuickAdd keepsDice settings={campaign().settings} onAdd={add}>
        {(typed) => (
          <Button look="small" onClick={() => byHand(typed())}>
            By hand
          </Button>
        )}
      </QuickAdd>
    </Dialog>
  )
  const edit = ({ members: [first] }: Unit): void =>
    dialogs.show(() => <GroupDialog stored={stored} encounter={props.encounter} first={first.id} />)
  const describe = (): JSX.Element => <DescribeDialog stored={stored} encounter={props.encounter} />
  function takeTreasure(): void {
    const session = currentSession(campaign(), stored.fights(), WORLD.now()) ?? WORLD.newId()
    dialogs.show(() => (
      <AwardDialog stored={stored} session={session} award={{ xp: props.encounter.worth, encounter }} />
    ))
  }
  function hpOfAll({ id, members }: Unit): string {
    const dice = props.encounter.dice?.[id]
    if (dice) return dice.hp ? `${dice.hp} hp each` : 'hp rolled when met'
    return `${members
      .slice(0, MOST_HP_SHOWN)
      .map((each) => hpOf(each) ?? '?')
      .join(', ')} hp`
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
    const foes = createMemo(() => metOnAverage(props.encounter, WORLD))
    const fight = createMemo(
      () => startFight({ id: stored.id, campaign: campaign(), fights: [] }, { wanderers: foes() }, WORLD).state,
    )
    function fillIn(edits: Edits): boolean {
      const toFoes = editsToFoes(foes(), fight().roster, edits)
      return stored.send(
        Object.keys(toFoes).length > 0
          ? { type: 'EditFoes', encounter, edits: toFoes }
          : { type: 'EditMembers', edits },
      )
    }
    const note = (): string | undefined =>
      props.encounter.dice && `With the dice at their middle: ${foesText({ combatants: foes() })}.`
    return <ForecastDialog fight={fight()} note={note()} onEdit={fillIn} />
  }
  return (
    <Screen
      title={props.encounter.name}
      subtitle={props.encounter.area ?? 'A prepared encounter'}
      back={`campaign/${stored.id}`}
      beside={
        <>
          <Section title="Foes">
            <For
              each={unitsOf(props.encounter.combatants)}
              fallback={<p class="muted">None yet. Their hit points are rolled as you add them.</p>}
            >
              {(unit) => (
                <>
                  <MonsterCard
                    title={unit.members.length > 1 ? unitText(unit, props.encounter) : nameOf(unit.members[0])}
                    note={dotted([metaOf(unit.members[0], campaign().settings), hpOfAll(unit)])}
                    onClick={() => edit(unit)}
                  />
                  <Show when={tablet()}>
                    <div class="stat-block">
                      <Facts
                        block={unit.members[0]}
                        monster={isMonster(unit.members[0])}
                        settings={campaign().settings}
                      />
                    </div>
                  </Show>
                </>
              )}
            </For>
            <Button onClick={() => dialogs.show(adding)}>Add foes</Button>
          </Section>
          <Briefing encounter={props.encounter} />
          <Row>
            <Button onClick={() => dialogs.show(describe)}>Note and treasure</Button>
            <Show when={worthLying(campaign(), [encounter], stored.fights()) > 0}>
              <Button hint="with no fight" onClick={takeTreasure}>
                Take the treasure
              </Button>
            </Show>
          </Row>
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
          <UndoLine stored={stored} nameOf={(journal, event) => undoNameIn(encounter, journal, event)} />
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
