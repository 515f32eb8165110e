import { createMemo, For, type JSX, lazy, Show } from 'solid-js'
import { readQuery } from '../../bestiary/lookup'
import type { Encounter } from '../../campaign/campaign'
import { edited, reinforced } from '../../campaign/encounters'
import { editMembers } from '../../campaign/party'
import { goingAlong, startFight } from '../../campaign/start-fight'
import type { Edits } from '../../fight/core/changes'
import { hpOf } from '../../fight/core/combatant'
import type { Recruits } from '../../fight/core/muster'
import { type Unit, unitsOf } from '../../fight/core/names'
import { idsOf } from '../../fight/core/state'
import { WORLD } from '../../storage/world'
import { MonsterCard } from '../bestiary/MonsterCard'
import { QuickAdd } from '../bestiary/QuickAdd'
import { Button, Row } from '../kit/controls'
import { go } from '../kit/router'
import { NotFound, Screen, Section } from '../kit/Screen'
import { Sheet } from '../kit/Sheet'
import { TextSheet } from '../kit/TextSheet'
import { metaOf } from '../sheets/describe'
import EditSheet from '../sheets/EditSheet'
import RecruitSheet from '../sheets/RecruitSheet'
import type { Desk } from './desk'
import { UndoLine } from './UndoLine'
import { WithDesk } from './WithDesk'

const ForecastSheet = lazy(() => import('../forecast/ForecastSheet'))

function Loaded(props: { desk: Desk; encounter: Encounter }): JSX.Element {
  const { desk } = props
  const { sheets, campaign } = desk
  const save = (encounter: Encounter): boolean => desk.record([{ type: 'EncountersSaved', encounters: [encounter] }])
  const add = (recruits: Recruits): boolean => save(reinforced(campaign(), props.encounter, recruits, WORLD))
  function byHand(typed: string): void {
    const { many, words } = readQuery(typed)
    sheets.show(() => (
      <RecruitSheet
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
    <Sheet tall title="Add foes">
      <QuickAdd settings={campaign().settings} onAdd={add}>
        {(typed) => (
          <Button look="small" onClick={() => byHand(typed())}>
            By hand
          </Button>
        )}
      </QuickAdd>
    </Sheet>
  )
  function edit(members: Unit['members']): void {
    const ids = idsOf(members)
    sheets.show(() => (
      <EditSheet
        members={members}
        roster={props.encounter.combatants}
        settings={campaign().settings}
        onSave={(edits) => save(edited(props.encounter, edits))}
        onRemove={() =>
          save({ ...props.encounter, combatants: props.encounter.combatants.filter(({ id }) => !ids.includes(id)) })
        }
      />
    ))
  }
  const rename = (): JSX.Element => (
    <TextSheet
      title="Rename"
      label="Name"
      kind="name"
      value={props.encounter.name}
      onDone={(name) => save({ ...props.encounter, name })}
    />
  )
  function remove(): void {
    const encounter = props.encounter.id
    go(`campaign/${desk.id}`, { replace: true })
    desk.record([{ type: 'EncounterDeleted', encounter }])
  }
  function Forecasting(): JSX.Element {
    const fight = createMemo(
      () => startFight({ id: desk.id, campaign: campaign(), fights: [] }, { encounter: props.encounter }, WORLD).state,
    )
    function fillIn(edits: Edits): boolean {
      // The fight has fresh copies of the foes, in the encounter's order.
      const copies = idsOf(fight().roster).slice(goingAlong(campaign()).length)
      const foes = props.encounter.combatants.flatMap(({ id }, place) => {
        const wishes = edits[copies[place] ?? '']
        return wishes ? [[id, wishes] as const] : []
      })
      return foes.length > 0
        ? save(edited(props.encounter, Object.fromEntries(foes)))
        : desk.withParty((now) => editMembers(now, edits))
    }
    return <ForecastSheet fight={fight()} onEdit={fillIn} />
  }
  return (
    <Screen
      title={props.encounter.name}
      subtitle="A prepared encounter"
      back={`campaign/${desk.id}`}
      footer={
        <>
          <UndoLine desk={desk} encounter={props.encounter.id} />
          <Row>
            <Button onClick={() => sheets.show(Forecasting)}>Forecast</Button>
            <Button look="primary" onClick={() => desk.startFight({ encounter: props.encounter })}>
              Start the fight
            </Button>
          </Row>
        </>
      }
    >
      <Section title="Foes">
        <For
          each={unitsOf(props.encounter.combatants)}
          fallback={<p class="muted">None yet. Their hit points are rolled as you add them.</p>}
        >
          {({ name, members }) => (
            <MonsterCard
              title={members.length > 1 ? `${members.length} ${name}` : name}
              note={`${metaOf(members[0], campaign().settings)} · ${members
                .slice(0, 20)
                .map((each) => hpOf(each) ?? '?')
                .join(', ')} hp`}
              onClick={() => edit(members)}
            />
          )}
        </For>
        <Button onClick={() => sheets.show(adding)}>Add foes</Button>
      </Section>
      <Row>
        <Button look="danger" onClick={remove}>
          Delete
        </Button>
        <Button onClick={() => sheets.show(rename)}>Rename</Button>
      </Row>
    </Screen>
  )
}

export default function EncounterScreen(props: { path: string[] }): JSX.Element {
  const [campaign = '', id] = props.path
  return (
    <WithDesk id={campaign}>
      {(desk) => (
        <Show when={desk.campaign().encounters.find((each) => each.id === id)} fallback={<NotFound />}>
          {(encounter) => <Loaded desk={desk} encounter={encounter()} />}
        </Show>
      )}
    </WithDesk>
  )
}
