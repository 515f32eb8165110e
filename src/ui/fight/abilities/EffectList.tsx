import { createSignal, For, type JSX, lazy, Show, useContext } from 'solid-js'
import type { Change } from '../../../fight/actions/effects'
import { type Combatant, STATUSES, type Status } from '../../../fight/combatant'
import { isImmuneTo } from '../../../fight/effects/resistance'
import { capitalised } from '../../../fight/names'
import { durationOf, type Effect } from '../../../rules/abilities/effect'
import { lastsText } from '../../../rules/abilities/effect-words'
import { effectsWith } from '../../../rules/abilities/effects'
import { usesStaggered } from '../../../rules/in-play'
import { OwnEffectsContext } from '../../abilities/own-effects'
import { Select, Stepper } from '../../kit/choices'
import { Button } from '../../kit/controls'
import { TextField } from '../../kit/fields'
import { Still } from '../actions/AsPlayed'
import { useFight } from '../context/controls'

const EffectDialog = lazy(() => import('../../abilities/EffectDialog'))

/** Two places on the stepper that are no number of rounds. */
const [UNTIL_LIFTED, USUAL] = [-1, 0]

function nameOfChange(change: Change): string {
  if (change.kind === 'effect') return change.effect.name
  return capitalised(change.kind === 'status' ? change.status : change.kind === 'condition' ? change.name : change.kind)
}

interface Props {
  targets: readonly Combatant[]
  /** In a correction. */
  played?: Change
  hintFor(status: Status): string | false
  onPick(change: Change): void
}

/** All that someone can become, as one list. */
export function EffectList(props: Props): JSX.Element {
  const { fight, over } = useFight()
  const own = useContext(OwnEffectsContext)
  const { played } = props
  const [rounds, setRounds] = createSignal((played && 'rounds' in played && played.rounds) || USUAL)
  const [typed, setTyped] = createSignal('')
  const effects = (): Effect[] => effectsWith(own.all())
  const lasting = (effect: Effect): Effect =>
    rounds() === USUAL ? effect : { ...effect, lasts: rounds() === UNTIL_LIFTED ? undefined : durationOf(rounds()) }

  function pick(change: Change): void {
    if (change.kind === 'effect') props.onPick({ ...change, effect: lasting(change.effect) })
    else
      props.onPick(
        change.kind === 'status' || change.kind === 'condition'
          ? { ...change, rounds: rounds() > 0 ? rounds() : undefined }
          : change,
      )
  }
  const pickEffect = (effect: Effect): void => pick({ kind: 'effect', effect })
  /** A name that is on the list is that effect, and any other a plain label. */
  const typedEffect = (): Effect =>
    effects().find(({ name }) => name.toLowerCase() === typed().trim().toLowerCase()) ?? { name: typed(), does: {} }
  function hintFor(effect: Effect): string {
    const immune = props.targets.filter((target) => isImmuneTo(target, { effect })).length
    if (immune === 0) return lastsText(lasting(effect))
    return immune < props.targets.length ? `${immune} immune` : 'immune'
  }
  const build = (from: Effect): void =>
    over.show(() => <EffectDialog from={from} done="Keep it, and apply" onDone={pickEffect} />)

  return (
    <>
      <Stepper
        label="Rounds it lasts"
        value={rounds()}
        shown={{ [UNTIL_LIFTED]: '∞', [USUAL]: 'usual' }[rounds()]}
        least={UNTIL_LIFTED}
        most={99}
        onChange={setRounds}
      />
      <Show when={played}>{(change) => <Still what={nameOfChange(change())} onClick={() => pick(change())} />}</Show>
      <fieldset class="by-words" aria-label="Effects">
        <For each={STATUSES.filter((status) => status !== 'asleep')}>
          {(status) => (
            <Button look="small" hint={props.hintFor(status)} onClick={() => pick({ kind: 'status', status })}>
              {status === 'up' ? 'Back in the fight' : capitalised(status)}
            </Button>
          )}
        </For>
        <For each={usesStaggered(fight().settings) ? (['staggered', 'maimed'] as const) : []}>
          {(kind) => (
            <Button look="small" onClick={() => pick({ kind })}>
              {capitalised(kind)}
            </Button>
          )}
        </For>
        <For each={effects().toSorted((a, b) => a.name.localeCompare(b.name))}>
          {(effect) => (
            <Button look="small" hint={hintFor(effect)} onClick={() => pickEffect(effect)}>
              {effect.name}
            </Button>
          )}
        </For>
      </fieldset>
      <div class="row with-field">
        <TextField
          label="Another effect"
          value={typed()}
          onInput={setTyped}
          onEnter={() => pickEffect(typedEffect())}
        />
        <Button look="small" onClick={() => pickEffect(typedEffect())}>
          Apply
        </Button>
        <Button look="small" onClick={() => build(typedEffect())}>
          Build…
        </Button>
      </div>
      <Select
        label="Change what an effect does"
        value=""
        options={[['', '—'], ...effects().map(({ name }) => [name, name] as const)]}
        onChange={(chosen) => {
          const from = effects().find(({ name }) => name === chosen)
          if (from) over.show(() => <EffectDialog from={from} done="Keep it" />)
        }}
      />
    </>
  )
}
