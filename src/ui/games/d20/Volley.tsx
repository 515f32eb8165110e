import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { statusOf } from '../../../fight/derived'
import { hasFallen } from '../../../fight/health'
import { capitalised, count, mention, mentionAll, mentionFirst, unitNameOf } from '../../../fight/names'
import { attacksOf, nextAttackOf, picksWeapon } from '../../../fight/routine'
import { findAll } from '../../../fight/state'
import type { Aim } from '../../../games/d20/aim'
import { aimAt, type Stance } from '../../../games/d20/aim'
import { additionsOf } from '../../../games/d20/blow'
import type { Volley } from '../../../games/d20/state'
import { attacksToCome, nextInLine, stanceIn } from '../../../games/d20/volley'
import { attacksToTellApart, otherTargets } from '../../../games/d20/volley-choices'
import type { Fight } from '../../../games/registry'
import { makeAttacks } from '../../../rules/attack-text'
import { USUAL_DAMAGE } from '../../../rules/d20'
import { signed } from '../../../rules/dice'
import { usesStaggered } from '../../../rules/in-play'
import type { Settings } from '../../../rules/settings'
import type { Cast } from '../../fight/actions/ActionDialog'
import { ActionDialog } from '../../fight/actions/ActionDialog'
import { RollForMe } from '../../fight/actions/AsPlayed'
import { createFells } from '../../fight/actions/Fells'
import { QuestionDialog } from '../../fight/actions/QuestionDialog'
import { Targets } from '../../fight/actions/Targets'
import { type OpenPad, useCombatant, useFight } from '../../fight/context/controls'
import { CombatantDialog } from '../../fight/lazy-dialogs'
import { Choices } from '../../kit/choices'
import { Button, numbersTo, Row } from '../../kit/controls'
import { useClose } from '../../kit/Dialog'
import { AmountPad, Pad } from '../../kit/pads'
import { AttackDialog } from './AttackDialog'
import { Adjusting, armourText, damageLabel, diceText, Immunity, ToHit } from './aiming'

/** "Needs 12+ on a d20 (AC 15, +3)" */
function needsText({ need, ac, bonus, edge, sure }: Aim, { acStyle }: Settings): string {
  if (sure) return 'Hits by itself'
  const armour = armourText(ac, acStyle)
  if (need === undefined || bonus === undefined)
    return [armour, bonus !== undefined && `${signed(bonus)} to hit`, edge].filter(Boolean).join(', ')
  return `Needs ${need}+ on ${diceText(edge)} (${armour}, ${signed(bonus)})`
}

/** What most of them need, large, with any who differ named beneath. */
function ToHitOfAll(props: {
  ids: readonly string[]
  target: Combatant
  stance: Stance
  children: JSX.Element
}): JSX.Element {
  const { fight } = useFight()
  const alike = createMemo(() => {
    const byNeed = new Map<string, Combatant[]>()
    for (const actor of findAll(fight(), props.ids)) {
      const needs = needsText(aimAt(fight(), actor, props.target, props.stance), fight().settings)
      byNeed.set(needs, [...(byNeed.get(needs) ?? []), actor])
    }
    return [...byNeed].sort(([, some], [, others]) => others.length - some.length)
  })
  return (
    <>
      <Show when={alike()[0]?.[1][0]}>
        {(typical) => (
          <ToHit actor={typical()} target={props.target} stance={props.stance}>
            {props.children}
          </ToHit>
        )}
      </Show>
      <For each={alike().slice(1)}>
        {([needs, actors]) => (
          <p class="warning">
            {capitalised(mentionAll(actors))}: {needs}
          </p>
        )}
      </For>
    </>
  )
}

const weaponsText = (fight: Fight, actor: Combatant, weapon?: number): string =>
  makeAttacks(
    picksWeapon(actor)
      ? [{ ...nextAttackOf(fight, actor, weapon), count: 1 }]
      : [...new Set(attacksOf(actor))].map((attack) => ({ ...attack, instead: false, along: false })),
  )

export function VolleyDialog(props: { actors: string[]; target: string; stance?: Stance }): JSX.Element {
  const { fight, send, dialogs, correcting } = useFight()
  const close = useClose()
  const [targetId, setTarget] = createSignal(props.target)
  const [stance, setStance] = createSignal(props.stance ?? {})
  const [adjusting, setAdjusting] = createSignal(!!(stance().adjusted || stance().edge || correcting))
  const first = useCombatant(() => props.actors[0] ?? '')
  const target = useCombatant(targetId)
  const aim = createMemo(() => aimAt(fight(), first(), target(), stance()))
  const alone = (cast: Cast): void =>
    dialogs.show(() => <AttackDialog {...cast} stance={cast.actor === first().id ? stance() : undefined} />)
  const begin = (many: number): void =>
    send({ type: 'BeginVolley', actors: props.actors.slice(0, many), target: targetId(), ...stance() }, close)
  return (
    <ActionDialog
      title={`${unitNameOf(first(), fight().roster)} attack ${mention(target())}`}
      lead={
        <ToHitOfAll ids={props.actors} target={target()} stance={stance()}>
          {' '}
          · {weaponsText(fight(), first(), stance().weapon) || USUAL_DAMAGE} ·{' '}
          <Button look="link" onClick={() => setAdjusting(!adjusting())}>
            adjust
          </Button>
        </ToHitOfAll>
      }
      actors={props.actors}
      cast={{ actor: first().id, target: targetId() }}
      onCast={(cast) => (cast.actor === first().id ? setTarget(cast.target) : alone(cast))}
    >
      <Immunity actor={first()} target={target()} stance={stance()} onChange={setStance} />
      <Show when={adjusting()}>
        <Adjusting group={props.actors} actor={first()} stance={stance()} aim={aim()} onChange={setStance} />
      </Show>
      <Pad label="How many attack?" values={numbersTo(props.actors.length)} onPick={begin} />
      <Row>
        <Button
          hint={usesStaggered(fight().settings) && 'or a stunt'}
          onClick={() => alone({ actor: first().id, target: targetId() })}
        >
          Just one
        </Button>
        <Button hint="heal, effect" onClick={() => dialogs.show(() => <CombatantDialog ids={[targetId()]} />)}>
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
  const [told, tell] = createSignal<string>()
  const weapons = createMemo(() => attacksToTellApart(first()))
  const weapon = (): string | undefined => told() ?? weapons()[0]
  const begun = (): boolean => props.about.hits + props.about.misses > 0
  const others = createMemo(() => otherTargets(fight(), first(), target(), chosen() !== undefined))
  const openPad: OpenPad = {
    get actors() {
      return props.about.actors
    },
    get target() {
      return target().id
    },
    turnTo: (id) => send({ type: 'TurnVolley', target: id }, () => setChosen(undefined)),
  }
  const title = (): string =>
    `${count(attacksToCome(props.about), 'attack')}${begun() ? ' left' : ''} on ${mention(target())}`
  function next(): void {
    setChosen(undefined)
    fells.clear()
  }
  const hit = (damage: number): void =>
    send({ type: 'EnterHit', damage, target: target().id, fells: fells.ticked(), weapon: weapon() }, next)
  return (
    <QuestionDialog
      specials
      title={title()}
      keys={
        <AmountPad
          label={`${damageLabel(additionsOf(fight(), first()))} by each hit`}
          harmless={first().attacks?.every(({ name, damage }) => damage === '0' || name !== (weapon() ?? name))}
          onPick={hit}
          before={<Button onClick={() => send({ type: 'EndVolley' })}>{begun() ? 'The rest miss' : 'All miss'}</Button>}
          after={
            <RollForMe onClick={() => send({ type: 'RollVolley', target: target().id }, next)}>
              {begun() ? 'Roll the rest' : 'Roll them all'}
            </RollForMe>
          }
        />
      }
      openPad={openPad}
      lead={
        <ToHitOfAll ids={props.about.actors} target={target()} stance={stanceIn(props.about)}>
          {' '}
          · {weaponsText(fight(), first()) || USUAL_DAMAGE}
        </ToHitOfAll>
      }
    >
      <Show when={hasFallen(target()) && others().length > 0}>
        <p class="warning">
          {mentionFirst(target())} is {statusOf(target())}. The rest can turn on someone else.
        </p>
      </Show>
      <Show when={others().length > 0}>
        <Targets among={others()} value={target().id} onPick={setChosen} />
      </Show>
      <Immunity actor={first()} target={target()} stance={stanceIn(props.about)} />
      <Show when={weapons().length > 0}>
        <Choices
          label="Which attack hit"
          options={weapons().map((name) => [name, capitalised(name)] as const)}
          value={weapon()}
          onChange={tell}
        />
      </Show>
      <fells.Box />
    </QuestionDialog>
  )
}
