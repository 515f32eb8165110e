import { createSignal, type JSX } from 'solid-js'
import { bonusesText } from '../../../fight/effects/in-force'
import { distinctUnitsOf } from '../../../fight/names'
import type { D20 } from '../../../games/d20/events'
import { membersOf, moraleOf } from '../../../games/d20/nerve'
import { percent } from '../../../rules/dice'
import { moraleChance } from '../../../rules/morale-odds'
import { AsPlayed, RollForMe } from '../../fight/actions/AsPlayed'
import { QuestionDialog } from '../../fight/actions/QuestionDialog'
import { useFight } from '../../fight/context/controls'
import { Stepper } from '../../kit/choices'
import { Button, Row } from '../../kit/controls'
import { Dialog, useClose } from '../../kit/Dialog'
import { TwoDice } from '../../kit/dice'
import { Why } from './Why'

export function MoraleDialog(props: { unit: string; played?: D20<'MoraleChecked'> }): JSX.Element {
  const { fight, send } = useFight()
  const close = useClose()
  const { unit, played } = props
  const members = membersOf(fight(), unit)
  const usual = moraleOf(members)
  const [score, setScore] = createSignal(played?.score ?? usual.score)
  const check = (result: { held?: boolean; faces?: number[] }): void =>
    send({ type: 'CheckMorale', unit, score: score(), ...result }, close)
  return (
    <Dialog
      title={`Morale: ${distinctUnitsOf(members, fight().roster)[0]?.name}`}
      subtitle={
        <>
          2d6 at or under {score()} holds: {percent(moraleChance(score()))}.
          {usual.bonuses.length > 0 && ` ${bonusesText(usual.bonuses)}.`} <Why topic="morale" />
        </>
      }
    >
      <AsPlayed />
      <Stepper label="Score" value={score()} least={2} most={12} onChange={setScore} />
      <TwoDice onPick={(faces) => check({ faces })} />
      <Row>
        <Button onClick={() => check({ held: true })}>Holds</Button>
        <Button onClick={() => check({ held: false })}>Fails</Button>
        <RollForMe onClick={() => check({})} onSame={played?.roll && (() => check({ faces: played.roll?.faces }))} />
      </Row>
    </Dialog>
  )
}

export function RoutQuestion(): JSX.Element {
  const { send } = useFight()
  return (
    <QuestionDialog title="Their nerve breaks" subtitle="For all who are still standing.">
      <Row>
        <Button onClick={() => send({ type: 'Rout', how: 'fight on' })}>Fight on</Button>
        <Button onClick={() => send({ type: 'Rout', how: 'surrendered' })}>Surrender</Button>
        <Button look="primary" onClick={() => send({ type: 'Rout', how: 'fled' })}>
          Flee
        </Button>
      </Row>
    </QuestionDialog>
  )
}
