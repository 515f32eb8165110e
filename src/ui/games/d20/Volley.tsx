import { createMemo, createSignal, type JSX, Show } from 'solid-js'
import { type Combatant, hasFallen, isUp, statusOf } from '../../../fight/combatant'
import { count, mention, mentionAll, unitIdOf } from '../../../fight/names'
import { nextAttackOf, picksWeapon } from '../../../fight/routine'
import { findAll } from '../../../fight/state'
import { opponentsOf } from '../../../fight/turns'
import { aimAt, extraDamageOf, type Stance, shoots } from '../../../games/d20/aim'
import { attacksToCome, nextInLine, stanceIn } from '../../../games/d20/volley'
import type { Fight } from '../../../games/registry'
import { makeAttacks } from '../../../rules/attacks'
import { createFells } from '../../fight/actions/Fells'
import { ActionDialog, type Cast, Name, QuestionDialog, RollForMe, Targets } from '../../fight/actions/parts'
import { useCombatant, useFight } from '../../fight/context/controls'
import { CombatantDialog } from '../../fight/screen/dialogs'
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

export function HitsQuestion(): JSX.Element {
  const { fight, send } = useFight()
  const [chosen, setChosen] = createSignal<string>()
  const first = useCombatant(() => fight().volley?.actors[0] ?? '')
  const aimedAt = useCombatant(() => chosen() ?? fight().volley?.target ?? '')
  const target = createMemo(() => nextInLine(fight().roster, aimedAt()))
  const fells = createFells(target)
  const begun = (): boolean => !!(fight().volley?.hits || fight().volley?.misses)
  /** The target's own group, and anyone at all once a target has dropped. */
  const others = createMemo(() => {
    const standing = opponentsOf(fight(), first()).filter(isUp)
    const turned = hasFallen(target()) || chosen() !== undefined
    return turned ? standing : standing.filter((each) => each.group && unitIdOf(each) === unitIdOf(target()))
  })
  function subtitle(): string {
    const { volley } = fight()
    const needs = volley && needsOfAll(fight(), volley.actors, target(), stanceIn(volley))
    return `${needs} · ${weaponsText(fight(), first())}`
  }
  function title(): string {
    const { volley } = fight()
    return `${count(volley ? attacksToCome(volley) : 0, 'attack')}${begun() ? ' left' : ''} on ${mention(target())}`
  }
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
          {Name(target())} is {statusOf(target())}. The rest can turn on someone else.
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
