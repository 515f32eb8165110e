import { createMemo, createSignal, type JSX, Show } from 'solid-js'
import { isUp } from '../../../fight/core/combatant'
import { mention, unitIdOf } from '../../../fight/core/names'
import { attacksOf } from '../../../fight/core/routine'
import { aimAt, extraDamageOf, type Stance } from '../../../fight/d20/aim'
import { nextInLine } from '../../../fight/d20/volley'
import { count } from '../../../review/line'
import { makeAttacks } from '../../../rules/attacks'
import { Button, Row, upTo } from '../../kit/controls'
import { AmountPad, Pad } from '../../kit/pads'
import { useClose } from '../../kit/Sheet'
import { Fells } from '../Fells'
import { ActionSheet, type Cast, QuestionSheet, RollForMe, Targets } from '../parts'
import { CombatantSheet } from '../sheets'
import { useCombatant, useTable } from '../table'
import { AttackSheet } from './AttackSheet'
import { damageLabel, needsText, StanceControls } from './aiming'

export function VolleySheet(props: { actors: string[]; target: string }): JSX.Element {
  const { fight, send, sheets } = useTable()
  const close = useClose()
  const [targetId, setTarget] = createSignal(props.target)
  const [stance, setStance] = createSignal<Stance>({})
  const [adjusting, setAdjusting] = createSignal(false)
  const first = useCombatant(() => props.actors[0] ?? '')
  const target = useCombatant(targetId)
  const aim = createMemo(() => aimAt(fight(), first(), target(), stance()))
  const alone = (cast: Cast): void => sheets.show(() => <AttackSheet {...cast} />)
  const begin = (many: number): void =>
    send({ type: 'BeginVolley', actors: props.actors.slice(0, many), target: targetId(), ...stance() }, close)
  return (
    <ActionSheet
      title={`${first().group?.name} attack ${mention(target())}`}
      subtitle={
        <>
          {needsText(aim(), fight().settings)} · {makeAttacks(first().attacks ?? attacksOf(first()))} ·{' '}
          <Button look="link" onClick={() => setAdjusting(!adjusting())}>
            adjust
          </Button>
        </>
      }
      cast={{ actor: first().id, target: targetId() }}
      onCast={(cast) => (cast.actor === first().id ? setTarget(cast.target) : alone(cast))}
    >
      <Show when={adjusting()}>
        <StanceControls stance={stance()} aim={aim()} onChange={setStance} />
      </Show>
      <Pad label="How many attack?" values={upTo(props.actors.length)} onPick={begin} />
      <Row>
        <Button hint="or a stunt" onClick={() => alone({ actor: first().id, target: targetId() })}>
          Just one
        </Button>
        <Button hint="heal, status" onClick={() => sheets.show(() => <CombatantSheet ids={[targetId()]} />)}>
          More
        </Button>
        <Button look="primary" onClick={() => begin(props.actors.length)}>
          All {props.actors.length}
        </Button>
      </Row>
    </ActionSheet>
  )
}

export function HitsQuestion(): JSX.Element {
  const { fight, send } = useTable()
  const [chosen, setChosen] = createSignal<string>()
  const [fells, setFells] = createSignal(false)
  const first = useCombatant(() => fight().volley?.actors[0] ?? '')
  const aimedAt = useCombatant(() => chosen() ?? fight().volley?.target ?? '')
  const target = createMemo(() => nextInLine(fight().roster, aimedAt()))
  const hit = (damage: number): void =>
    send({ type: 'EnterHit', damage, target: target().id, fells: fells() }, () => {
      setChosen(undefined)
      setFells(false)
    })
  return (
    <QuestionSheet
      title={`${count(fight().volley?.attacks ?? 0, 'attack')} on ${mention(target())}`}
      subtitle={`${needsText(fight().volley ?? {}, fight().settings)} · ${makeAttacks(first().attacks ?? attacksOf(first()))}`}
    >
      <Show when={target().group}>
        <Targets
          among={fight().roster.filter((each) => isUp(each) && unitIdOf(each) === unitIdOf(target()))}
          value={target().id}
          onPick={setChosen}
        />
      </Show>
      <Fells target={target()} value={fells()} onChange={setFells} />
      <AmountPad
        label={`${damageLabel(extraDamageOf(fight(), first()))} by each hit`}
        onPick={hit}
        before={
          <Button onClick={() => send({ type: 'EndVolley' })}>
            {fight().volley?.hits ? 'The rest miss' : 'All miss'}
          </Button>
        }
        after={
          <RollForMe onClick={() => send({ type: 'RollVolley' })}>
            {fight().volley?.hits ? 'Roll the rest' : 'Roll them all'}
          </RollForMe>
        }
      />
    </QuestionSheet>
  )
}
