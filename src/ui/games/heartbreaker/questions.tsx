import { createSignal, For, type JSX, Show } from 'solid-js'
import type * as v from 'valibot'
import { wornDown } from '../../../fight/derived'
import { count, listOf, mention, mentionFirst, nameOf } from '../../../fight/names'
import { find, findAll } from '../../../fight/state'
import { prospectsOf } from '../../../games/heartbreaker/blow'
import { wearOfCounter } from '../../../games/heartbreaker/counter'
import { briefLocation } from '../../../games/heartbreaker/pool'
import type { Exchange, HeartbreakerSubjects } from '../../../games/heartbreaker/state'
import { FACES, percent } from '../../../rules/dice'
import { critGoesOn, failChance, HEAD, holdsOn, locationAt, WOUND_RISKED } from '../../../rules/heartbreaker'
import type { Gear } from '../../../rules/stat-block'
import { RiderQuestion } from '../../fight/abilities/lazy-pads'
import { RollForMe } from '../../fight/actions/AsPlayed'
import { QuestionDialog } from '../../fight/actions/QuestionDialog'
import { useCombatant, useFight } from '../../fight/context/controls'
import type { GameView } from '../../fight/context/game-view'
import { Button, numbersTo, Row } from '../../kit/controls'
import { Pips } from '../../kit/dice'
import { TextField } from '../../kit/fields'
import { Pad } from '../../kit/pads'
import { BlowFaces, Outcome, Pool } from './faces'
import { keepAnOnlyDie } from './only-die'
import { Why } from './Why'

type Asking<Name extends keyof HeartbreakerSubjects> = { about: v.InferOutput<HeartbreakerSubjects[Name]> }

/** A question about the blow under way. */
function BlowQuestion(props: { blow: Exchange; title?: string; children: JSX.Element }): JSX.Element {
  const actor = useCombatant(() => props.blow.actor)
  const target = useCombatant(() => props.blow.target)
  return (
    <QuestionDialog
      title={
        props.title ?? `${mentionFirst(actor())} ${props.blow.counter ? 'Counters' : 'attacks'} ${mention(target())}`
      }
      specials
      lead={!props.blow.kept && <Pool blow={props.blow} />}
    >
      {props.children}
    </QuestionDialog>
  )
}

function Dice(props: Asking<'dice'>): JSX.Element {
  const controls = useFight()
  const { send } = controls
  return (
    <BlowQuestion blow={props.about}>
      <BlowFaces blow={props.about} onFaces={(faces) => send({ type: 'ThrowDice', faces })} />
      <RollForMe onClick={() => send({ type: 'ThrowDice' }, () => keepAnOnlyDie(controls))} />
    </BlowQuestion>
  )
}

function Keep(props: Asking<'keep'>): JSX.Element {
  const { fight, send } = useFight()
  function located({ pool }: Exchange): string {
    const locator = pool?.dice[0]?.locator
    if (locator === undefined) return 'The Locator is rolled once a die is kept.'
    return `Locator ${listOf(pool?.locators.map(String) ?? [])}: the ${locationAt(locator)}.`
  }
  return (
    <BlowQuestion blow={props.about}>
      <fieldset class="pad pool" aria-label="The die to keep">
        <p class="caption">
          <output>{located(props.about)}</output> Which die is kept?
        </p>
        <For each={props.about.pool?.dice}>
          {({ face, hireling, locator }, place) => (
            <button
              type="button"
              classList={{ hireling: !!hireling }}
              onClick={() => send({ type: 'KeepDie', place: place() })}
            >
              <Pips face={face} />
              <span class="unseen">{face}</span>{' '}
              <small>
                <Outcome of={prospectsOf(fight(), props.about, { kept: face, locator })} />
              </small>{' '}
              <Show when={find(fight(), hireling)}>{(owner) => <small>{nameOf(owner())}</small>}</Show>{' '}
              <Show when={!!hireling && fight().settings.hirelingLocators && locator}>
                {(own) => <small>{briefLocation(own())}</small>}
              </Show>
            </button>
          )}
        </For>
      </fieldset>
    </BlowQuestion>
  )
}

function Crit(props: Asking<'crit'>): JSX.Element {
  const { fight, send } = useFight()
  const onHead = (): boolean => props.about.kept?.locator === HEAD
  function adding(blow: Exchange, face: number): JSX.Element {
    const { kept = 0, locator = 0 } = blow.kept ?? {}
    const critRolls = [...blow.critRolls, face]
    if (critGoesOn(locator, critRolls)) return <b class="crit">Again</b>
    return <Outcome of={prospectsOf(fight(), blow, { kept }, critRolls)} />
  }
  return (
    <BlowQuestion title={onHead() ? 'A crit to the head: it explodes' : 'A crit'} blow={props.about}>
      <Pad
        label={`The die added to ${[props.about.kept?.kept, ...props.about.critRolls].join(' + ')}`}
        values={FACES}
        hint={(face) => adding(props.about, face)}
        onPick={(face) => send({ type: 'RollCrit', face })}
      />
      <RollForMe onClick={() => send({ type: 'RollCrit' })} />
    </BlowQuestion>
  )
}

function Counter(props: Asking<'counter'>): JSX.Element {
  const { fight, send } = useFight()
  const actor = useCombatant(() => props.about.actor)
  return (
    <QuestionDialog
      title={`${mentionFirst(actor())} may Counter`}
      subtitle={
        <>
          Exactly 1 damage. <Why topic="counters" />
        </>
      }
    >
      <p class="shout" role="alert">
        COUNTER!
      </p>
      <Show when={actor().weapon?.state === 'broken'}>
        <p class="warning">The {actor().weapon?.name} is broken. Countering with it is logged as an override.</p>
      </Show>
      <Row>
        <Button onClick={() => send({ type: 'AnswerCounter', taken: false })}>Decline</Button>
        <Button
          look="primary"
          hint={wearOfCounter(fight(), props.about)}
          onClick={() => send({ type: 'AnswerCounter', taken: true })}
        >
          Counter
        </Button>
      </Row>
    </QuestionDialog>
  )
}

function Quality(props: Asking<'quality'>): JSX.Element {
  const { send } = useFight()
  const gear = (): Gear => props.about.gear
  return (
    <QuestionDialog
      title={`Does the ${gear().name} hold?`}
      subtitle={`${count(gear().nicks, 'nick')}. A roll under that leaves it ${wornDown(gear())}: ${percent(failChance(gear()))}.`}
    >
      <Pad
        label={`Its quality, a d${gear().quality}`}
        values={numbersTo(gear().quality)}
        hint={(face) => (holdsOn(gear(), face) ? 'holds' : <b class="bad">{wornDown(gear())}</b>)}
        onPick={(face) => send({ type: 'CheckQuality', face })}
      />
      <RollForMe onClick={() => send({ type: 'CheckQuality' })} />
    </QuestionDialog>
  )
}

function Naming(props: Asking<'name'>): JSX.Element {
  const { fight, send, answered } = useFight()
  const employer = useCombatant(() => props.about.actor)
  const played = answered?.()
  const [name, setName] = createSignal((played?.type === 'ClaimDie' && played.name) || '')
  const known = (): boolean => !!props.about.known
  return (
    <QuestionDialog
      title={known() ? 'A name is earned' : 'Whose die was it?'}
      subtitle={
        <>
          A hireling’s {props.about.why === 'kill' ? 'kill, if it was worth telling of,' : 'exploding crit'} earns a
          name. <Why topic="hirelings" />
        </>
      }
    >
      <TextField label="Their name" placeholder="now, or later on their sheet" value={name()} onInput={setName} />
      <Row>
        <Button onClick={() => send({ type: 'ClaimDie' })}>
          {known() ? 'Not this time' : `${nameOf(employer())}’s own`}
        </Button>
        <For each={findAll(fight(), props.about.hirelings)}>
          {(hireling) => (
            <Button hint="earns a name" onClick={() => send({ type: 'ClaimDie', hireling: hireling.id, name: name() })}>
              {nameOf(hireling)}
            </Button>
          )}
        </For>
      </Row>
    </QuestionDialog>
  )
}

function Wound(props: Asking<'wound'>): JSX.Element {
  const { send } = useFight()
  const actor = useCombatant(() => props.about.actor)
  return (
    <QuestionDialog
      title={`${mentionFirst(actor())} takes a ${WOUND_RISKED[props.about.kind]} wound`}
      subtitle="It lasts, and costs no hit points."
    >
      <Pad
        label="Hit Locator"
        values={FACES}
        hint={briefLocation}
        onPick={(face) => send({ type: 'LocateWound', face })}
      />
      <RollForMe onClick={() => send({ type: 'LocateWound' })} />
    </QuestionDialog>
  )
}

function Nerve(): JSX.Element {
  const { send } = useFight()
  return (
    <QuestionDialog title="Their nerve breaks" subtitle="The referee picks.">
      <Row>
        <Button onClick={() => send({ type: 'BreakHireling', how: 'surrendered' })}>Gives up</Button>
        <Button onClick={() => send({ type: 'BreakHireling', how: 'fled' })}>Routs</Button>
      </Row>
    </QuestionDialog>
  )
}

export const QUESTIONS: GameView<HeartbreakerSubjects>['questions'] = {
  dice: Dice,
  keep: Keep,
  crit: Crit,
  counter: Counter,
  quality: Quality,
  name: Naming,
  wound: Wound,
  nerve: Nerve,
  rider: RiderQuestion,
}
