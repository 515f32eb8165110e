import { createMemo, createSignal, type JSX, Show } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { statusOf } from '../../../fight/derived'
import { hasFallen } from '../../../fight/health'
import { count, mention, mentionAll, mentionFirst } from '../../../fight/names'
import { nextAttackOf, picksWeapon } from '../../../fight/routine'
import { findAll } from '../../../fight/state'
import { aimAt, extraDamageOf, type Stance, shoots } from '../../../games/d20/aim'
import type { Volley } from '../../../games/d20/state'
import { attacksToCome, nextInLine, otherTargets, stanceIn } from '../../../games/d20/volley'
import type { Fight } from '../../../games/registry'
import { makeAttacks } from '../../../rules/attacks'
import type { Cast } from '../../fight/actions/ActionDialog'
import { ActionDialog } from '../../fight/actions/ActionDialog'
import { RollForMe } from '../../fight/actions/AsPlayed'
import { createFells } from '../../fight/actions/Fells'
import { QuestionDialog } from '../../fight/actions/QuestionDialog'
import { Targets } from '../../fight/actions/Targets'
import { useCombatant, useFight } from '../../fight/context/controls'
import { CombatantDialog } from '../../fight/lazy-dialogs'
import { Button, Row, upTo } from '../../kit/controls'
import { useClose } from '../../kit/Dialog'
import { AmountPad, Pad } from '../../kit/pads'
import { AttackDialog } from './AttackDialog'
import { damageLabel, needsText, StanceControls, WeaponChoice } from './aiming'

/** What each needs, once for all who need the same, with any who differ from most named. */
function needsOfAll(fight: Fight, ids: readonly string[], target: Combatant, stance: Stance): string {
  const alike = new Map<string, Combatant[]>()
  for (const actor of findAll(fight, ids)) {
    const needs = needsText(aimAt(fight, actor, target, stance), fight.settings)
    alike.set(needs, [...(alike.get(needs) ?? []), actor])
  }
  return [...alike]
    .sort(([, some], [, others]) => others.length - some.length)
    .map(([needs, actors], place) => (place === 0 ? needs : `${mentionAll(actors)}: ${needs}`))
    .join('; ')
}

const weaponsText = (fight: Fight, actor: Combatant, weapon?: number): string =>
  makeAttacks(picksWeapon(actor) ? [{ ...nextAttackOf(fight, actor, weapon), count: 1 }] : (actor.attacks ?? []))

export function VolleyDialog(props: { actors: string[]; target: string; stance?: Stance }): JSX.Element {
  const { fight, send, dialogs } = useFight()
  const close = useClose()
  const [targetId, setTarget] = createSignal(props.target)
  const [stance, setStance] = createSignal(props.stance ?? {})
  const [adjusting, setAdjusting] = createSignal(!!(stance().adjusted || stance().edge))
  const first = useCombatant(() => props.actors[0] ?? '')
  const target = useCombatant(targetId)
  const aim = createMemo(() => aimAt(fight(), first(), target(), stance()))
  const alone = (cast: Cast): void =>
    dialogs.show(() => <AttackDialog {...cast} stance={cast.actor === first().id ? stance() : undefined} />)
  const begin = (many: number): void =>
    send({ type: 'BeginVolley', actors: props.actors.slice(0, many), target: targetId(), ...stance() }, close)
  return (
    <ActionDialog
      title={`${first().group?.name} attack ${mention(target())}`}
      subtitle={
        <>
          {needsOfAll(fight(), props.actors, target(), stance())} · {weaponsText(fight(), first(), stance().weapon)} ·{' '}
          <Button look="link" onClick={() => setAdjusting(!adjusting())}>
            adjust
          </Button>
        </>
      }
      cast={{ actor: first().id, target: targetId() }}
      onCast={(cast) => (cast.actor === first().id ? setTarget(cast.target) : alone(cast))}
    >
      <Show when={picksWeapon(first())}>
        <WeaponChoice actor={first()} stance={stance()} onChange={setStance} />
      </Show>
      <Show when={adjusting()}>
        <StanceControls
          stance={stance()}
          aim={aim()}
          missile={shoots(fight(), first(), stance())}
          onChange={setStance}
        />
      </Show>
      <Pad label="How many attack?" values={upTo(props.actors.length)} onPick={begin} />
      <Row>
        <Button hint="or a stunt" onClick={() => alone({ actor: first().id, target: targetId() })}>
          Just one
        </Button>
        <Button hint="heal, status" onClick={() => dialogs.show(() => <CombatantDialog ids={[targetId()]} />)}>
          More
        </Button>
        <Button look="primary" onClick={() => begin(props.actors.length)}>
          All {props.actors.length}
        </Button>
      </Row>
    </ActionDialog>
  )
}

export function HitsQuestion(props: { about: Volley }): JSX.Element {
  const { fight, send } = useFight()
  const [chosen, setChosen] = createSignal<string>()
  const first = useCombatant(() => props.about.actors[0] ?? '')
  const aimedAt = useCombatant(() => chosen() ?? props.about.target)
  const target = createMemo(() => nextInLine(fight().roster, aimedAt()))
  const fells = createFells(target)
  const begun = (): boolean => props.about.hits + props.about.misses > 0
  const others = createMemo(() => otherTargets(fight(), first(), target(), chosen() !== undefined))
  const subtitle = (): string =>
    `${needsOfAll(fight(), props.about.actors, target(), stanceIn(props.about))} · ${weaponsText(fight(), first())}`
  const title = (): string =>
    `${count(attacksToCome(props.about), 'attack')}${begun() ? ' left' : ''} on ${mention(target())}`
  function next(): void {
    setChosen(undefined)
    fells.clear()
  }
  const hit = (damage: number): void =>
    send({ type: 'EnterHit', damage, target: target().id, fells: fells.ticked() }, next)
  return (
    <QuestionDialog title={title()} subtitle={subtitle()}>
      <Show when={hasFallen(target()) && others().length > 0}>
        <p class="warning">
          {mentionFirst(target())} is {statusOf(target())}. The rest can turn on someone else.
        </p>
      </Show>
      <Show when={others().length > 0}>
        <Targets among={others()} value={target().id} onPick={setChosen} />
      </Show>
      <fells.Box />
      <AmountPad
        label={`${damageLabel(extraDamageOf(fight(), first()))} by each hit`}
        onPick={hit}
        before={<Button onClick={() => send({ type: 'EndVolley' })}>{begun() ? 'The rest miss' : 'All miss'}</Button>}
        after={
          <RollForMe onClick={() => send({ type: 'RollVolley', target: target().id }, next)}>
            {begun() ? 'Roll the rest' : 'Roll them all'}
          </RollForMe>
        }
      />
    </QuestionDialog>
  )
}
