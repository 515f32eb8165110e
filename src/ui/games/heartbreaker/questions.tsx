import { type Accessor, type Component, createSignal, For, type JSX, Show } from 'solid-js'
import { count, listOf, mention, nameOf } from '../../../fight/names'
import { find, findAll } from '../../../fight/state'
import { prospectsOf } from '../../../games/heartbreaker/blow'
import { nickFor } from '../../../games/heartbreaker/counter'
import type { HeartbreakerStep } from '../../../games/heartbreaker/game'
import type { Exchange } from '../../../games/heartbreaker/state'
import { percent } from '../../../rules/dice'
import { critGoesOn, failChance, HEAD, locationAt, WOUND_RISKED, wornDown } from '../../../rules/heartbreaker'
import { Name, QuestionDialog, RollForMe, Why } from '../../fight/actions/parts'
import { useCombatant, useFight } from '../../fight/context/controls'
import { Button, Row, upTo } from '../../kit/controls'
import { TextField } from '../../kit/fields'
import { FACES, Pad, Pips } from '../../kit/pads'
import { BlowFaces, briefLocation, Outcome, poolText } from './faces'

/** A question about the blow under way. */
function BlowQuestion(props: { title?: string; children(blow: Accessor<Exchange>): JSX.Element }): JSX.Element {
  const { fight } = useFight()
  const actor = useCombatant(() => fight().blow?.actor ?? '')
  const target = useCombatant(() => fight().blow?.target ?? '')
  return (
    <Show when={fight().blow}>
      {(blow) => (
        <QuestionDialog
          title={props.title ?? `${Name(actor())} ${blow().counter ? 'Counters' : 'attacks'} ${mention(target())}`}
          subtitle={poolText(fight(), blow())}
        >
          {props.children(blow)}
        </QuestionDialog>
      )}
    </Show>
  )
}

function Dice(): JSX.Element {
  const { send } = useFight()
  return (
    <BlowQuestion>
      {(blow) => (
        <>
          <BlowFaces blow={blow()} onFaces={(faces) => send({ type: 'ThrowDice', faces })} />
          <RollForMe onClick={() => send({ type: 'ThrowDice' })} />
        </>
      )}
    </BlowQuestion>
  )
}

function Keep(): JSX.Element {
  const { fight, send } = useFight()
  function located({ pool }: Exchange): string {
    const locator = pool?.dice[0]?.locator
    if (locator === undefined) return 'The Locator is rolled once a die is kept.'
    return `Locator ${listOf(pool?.locators.map(String) ?? [])}: the ${locationAt(locator)}.`
  }
  return (
    <BlowQuestion>
      {(blow) => (
        <fieldset class="pad pool" aria-label="The die to keep">
          <p class="caption">
            <output>{located(blow())}</output> Which die is kept?
          </p>
          <For each={blow().pool?.dice}>
            {({ face, hireling, locator }, place) => (
              <button
                type="button"
                classList={{ hireling: !!hireling }}
                onClick={() => send({ type: 'KeepDie', place: place() })}
              >
                <Pips face={face} />
                <span class="unseen">{face}</span>{' '}
                <small>
                  <Outcome of={prospectsOf(fight(), blow(), { kept: face, locator })} />
                </small>{' '}
                <Show when={find(fight(), hireling)}>{(owner) => <small>{nameOf(owner())}</small>}</Show>{' '}
                <Show when={!!hireling && fight().settings.hirelingLocators && locator}>
                  {(own) => <small>{briefLocation(own())}</small>}
                </Show>
              </button>
            )}
          </For>
        </fieldset>
      )}
    </BlowQuestion>
  )
}

function Crit(): JSX.Element {
  const { fight, send } = useFight()
  const onHead = (): boolean => fight().blow?.kept?.locator === HEAD
  function adding(blow: Exchange, face: number): JSX.Element {
    const { kept = 0, locator = 0 } = blow.kept ?? {}
    const critRolls = [...blow.critRolls, face]
    if (critGoesOn(locator, critRolls)) return <b class="crit">Again</b>
    return <Outcome of={prospectsOf(fight(), blow, { kept }, critRolls)} />
  }
  return (
    <BlowQuestion title={onHead() ? 'A crit to the head: it explodes' : 'A crit'}>
      {(blow) => (
        <>
          <Pad
            label={`The die added to ${[blow().kept?.kept, ...blow().critRolls].join(' + ')}`}
            values={FACES}
            hint={(face) => adding(blow(), face)}
            onPick={(face) => send({ type: 'RollCrit', face })}
          />
          <RollForMe onClick={() => send({ type: 'RollCrit' })} />
        </>
      )}
    </BlowQuestion>
  )
}

function Counter(): JSX.Element {
  const { fight, send } = useFight()
  const actor = useCombatant(() => fight().counter?.actor ?? '')
  const wear = (): string | undefined => {
    const { counter } = fight()
    const nick = counter && nickFor(fight(), counter)
    return (
      nick &&
      `nicks the ${nick.gear.name}${nick.checks ? `: ${percent(failChance(nick.gear))} ${wornDown(nick.gear)}` : ''}`
    )
  }
  return (
    <QuestionDialog
      title={`${Name(actor())} may Counter`}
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
        <Button look="primary" hint={wear()} onClick={() => send({ type: 'AnswerCounter', taken: true })}>
          Counter
        </Button>
      </Row>
    </QuestionDialog>
  )
}

function Quality(): JSX.Element {
  const { fight, send } = useFight()
  return (
    <Show when={fight().nicked?.gear}>
      {(gear) => (
        <QuestionDialog
          title={`Does the ${gear().name} hold?`}
          subtitle={`${count(gear().nicks, 'nick')}. A roll under that leaves it ${wornDown(gear())}: ${percent(failChance(gear()))}.`}
        >
          <Pad
            label={`Its quality, a d${gear().quality}`}
            values={upTo(gear().quality)}
            hint={(face) => (face < gear().nicks ? <b class="bad">{wornDown(gear())}</b> : 'holds')}
            onPick={(face) => send({ type: 'CheckQuality', face })}
          />
          <RollForMe onClick={() => send({ type: 'CheckQuality' })} />
        </QuestionDialog>
      )}
    </Show>
  )
}

function Naming(): JSX.Element {
  const { fight, send, answered } = useFight()
  const employer = useCombatant(() => fight().naming?.actor ?? '')
  const played = answered?.()
  const [name, setName] = createSignal((played?.type === 'ClaimDie' && played.name) || '')
  const known = (): boolean => !!fight().naming?.known
  return (
    <QuestionDialog
      title={known() ? 'A name is earned' : 'Whose die was it?'}
      subtitle={
        <>
          A hireling’s {fight().naming?.why === 'kill' ? 'kill, if it was worth telling of,' : 'exploding crit'} earns a
          name. <Why topic="hirelings" />
        </>
      }
    >
      <TextField label="Their name" placeholder="now, or later on their sheet" value={name()} onInput={setName} />
      <Row>
        <Button onClick={() => send({ type: 'ClaimDie' })}>
          {known() ? 'Not this time' : `${nameOf(employer())}’s own`}
        </Button>
        <For each={findAll(fight(), fight().naming?.hirelings ?? [])}>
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

function Wound(): JSX.Element {
  const { fight, send } = useFight()
  const actor = useCombatant(() => fight().calledShot?.actor ?? '')
  return (
    <QuestionDialog
      title={`${Name(actor())} takes a ${WOUND_RISKED[fight().calledShot?.kind ?? 'maim']} wound`}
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

export const QUESTIONS: Record<HeartbreakerStep, Component> = {
  dice: Dice,
  keep: Keep,
  crit: Crit,
  counter: Counter,
  quality: Quality,
  name: Naming,
  wound: Wound,
  nerve: Nerve,
}
