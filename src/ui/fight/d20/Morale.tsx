import X from 'lucide-solid/icons/x'
import { createMemo, createSignal, type JSX, Show } from 'solid-js'
import { capitalised, listOf, unitsOf } from '../../../fight/core/names'
import { membersOf, moraleDue, moraleOf } from '../../../fight/d20/nerve'
import { moraleChance } from '../../../rules/d20'
import { Button, percent, Row, Stepper } from '../../kit/controls'
import { TwoDice } from '../../kit/pads'
import { Sheet, useClose } from '../../kit/Sheet'
import { QuestionSheet, RollForMe, Why } from '../parts'
import { useTable } from '../table'

export function MoraleSheet(props: { unit: string }): JSX.Element {
  const { fight, send } = useTable()
  const close = useClose()
  const { unit } = props
  const members = membersOf(fight(), unit)
  const [score, setScore] = createSignal(moraleOf(members))
  const check = (result: { held?: boolean; faces?: number[] }): void =>
    send({ type: 'CheckMorale', unit, score: score(), ...result }, close)
  return (
    <Sheet
      title={`Morale: ${unitsOf(members)[0]?.name}`}
      subtitle={
        <>
          2d6 at or under {score()} holds: {percent(moraleChance(score()))}. <Why topic="morale" />
        </>
      }
    >
      <Stepper label="Score" value={score()} least={2} most={12} onChange={setScore} />
      <TwoDice onPick={(faces) => check({ faces })} />
      <Row>
        <Button onClick={() => check({ held: true })}>Holds</Button>
        <Button onClick={() => check({ held: false })}>Fails</Button>
        <RollForMe onClick={() => check({})} />
      </Row>
    </Sheet>
  )
}

/** One at a time, so that the board keeps its room. */
export function MoraleReminders(): JSX.Element {
  const { fight, send, sheets } = useTable()
  const due = createMemo(() => moraleDue(fight())[0])
  return (
    <Show when={due()}>
      {(first) => (
        <div class="banner" role="alert">
          <p>
            <strong>Morale for {first().unit.name}?</strong> {capitalised(listOf(first().triggers))}.
          </p>
          <Button
            look="small"
            label="Check morale"
            onClick={() => {
              const { id } = first().unit
              sheets.show(() => <MoraleSheet unit={id} />)
            }}
          >
            Check
          </Button>
          <Button
            look="icon"
            label="Dismiss the morale reminder"
            onClick={() => send({ type: 'WaiveMorale', unit: first().unit.id })}
          >
            <X />
          </Button>
        </div>
      )}
    </Show>
  )
}

export function RoutQuestion(): JSX.Element {
  const { send } = useTable()
  return (
    <QuestionSheet title="Their nerve breaks" subtitle="For all who are still standing.">
      <Row>
        <Button onClick={() => send({ type: 'Rout', how: 'fight on' })}>Fight on</Button>
        <Button onClick={() => send({ type: 'Rout', how: 'surrendered' })}>Surrender</Button>
        <Button look="primary" onClick={() => send({ type: 'Rout', how: 'fled' })}>
          Flee
        </Button>
      </Row>
    </QuestionSheet>
  )
}
