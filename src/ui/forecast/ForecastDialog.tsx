import { createEffect, createMemo, createSignal, For, type JSX, lazy, onCleanup, Show } from 'solid-js'
import type { Unit } from '../../fight/names'
import type { Edits } from '../../fight/patch'
import { assumptionsFor, leftOutOf } from '../../forecast/assumptions'
import { FIGHTS, type Forecast, type Job } from '../../forecast/forecast'
import { obstaclesTo } from '../../forecast/play-out'
import { ACTION_TACTICS } from '../../games/kit/action-tactics'
import { TACTICS, TOUGH_ABOVE, USUAL_TACTICS } from '../../games/kit/tactics'
import type { Fight } from '../../games/registry'
import { wholeGameOf } from '../../games/whole-games'
import { usesMaimAndKill, usesStaggered } from '../../rules/in-play'
import { WORLD } from '../../storage/world'
import { Select } from '../kit/choices'
import { Button, Row } from '../kit/controls'
import { createDialogs, Dialog } from '../kit/Dialog'
import { Section } from '../kit/Screen'
import { Comparison, Details, Headline } from './Results'

function Running(props: { fight: Fight; note?: string }): JSX.Element {
  const { fight } = props
  const { player } = wholeGameOf(fight)
  const compared = player.rulesCompared ?? []
  const [tactics, setTactics] = createSignal(USUAL_TACTICS)
  const [view, setView] = createSignal<'brief' | 'details' | 'compare'>('brief')
  const comparing = createMemo(() => view() === 'compare')
  const [seed, setSeed] = createSignal(1)
  const [results, setResults] = createSignal<Forecast[]>([])
  const [state, setState] = createSignal<'running' | 'cancelled' | 'failed' | 'done'>('running')
  const takesRisks = (): boolean => usesMaimAndKill(fight.settings) || comparing()
  let worker: Worker | undefined
  createEffect(() => {
    const job: Job = {
      fight,
      tactics: tactics(),
      variants: comparing() ? compared.map(({ settings }) => settings) : [{}],
      fights: FIGHTS,
      seed: seed(),
    }
    const started = new Worker(new URL('./forecast.worker.ts', import.meta.url), { type: 'module' })
    worker = started
    setResults([])
    setState('running')
    started.addEventListener('message', ({ data }: MessageEvent<Forecast[]>) => {
      setResults(data)
      if (data[0]?.fights === FIGHTS) setState('done')
    })
    started.addEventListener('error', () => setState('failed'))
    started.postMessage(job)
    onCleanup(() => started.terminate())
  })
  function cancel(): void {
    worker?.terminate()
    setState('cancelled')
  }
  const played = (): number => results()[0]?.fights ?? 0

  return (
    <Dialog
      tall
      title="Forecast"
      subtitle={props.note}
      footer={
        <div class="listed">
          <p>
            <span role="status">
              {{ running: 'Playing', cancelled: 'Cancelled', failed: 'The forecast failed', done: 'Done' }[state()]}
            </span>
            : {played().toLocaleString('en')} of {FIGHTS.toLocaleString('en')} fights
            {comparing() ? ' each' : ''}
            <progress aria-label="Fights played" value={played()} max={FIGHTS} />
          </p>
          <Show
            when={state() === 'running'}
            fallback={<Button onClick={() => setSeed(WORLD.roll(2 ** 31))}>Run again</Button>}
          >
            <Button onClick={cancel}>Cancel</Button>
          </Show>
        </div>
      }
    >
      <Show when={state() !== 'failed' && results()[0]}>
        {(first) => (
          <Show when={results().length > 1} fallback={<Headline forecast={first()} />}>
            <Comparison variants={compared} forecasts={results()} />
          </Show>
        )}
      </Show>
      <Row>
        <Button
          look="small"
          pressed={view() === 'details'}
          onClick={() => setView(view() === 'details' ? 'brief' : 'details')}
        >
          In detail
        </Button>
        <Show when={compared.length > 0}>
          <Button look="small" pressed={comparing()} onClick={() => setView(comparing() ? 'brief' : 'compare')}>
            Compare rules
          </Button>
        </Show>
      </Row>
      <Show when={view() === 'details' && results()[0]}>{(first) => <Details forecast={first()} />}</Show>
      <Show when={leftOutOf(fight, tactics()).length > 0}>
        <Section title="Left out">
          <For each={leftOutOf(fight, tactics())}>{(line) => <p class="warning">{line}</p>}</For>
        </Section>
      </Show>
      <For each={assumptionsFor(fight, tactics())}>{(assumption) => <p class="warning">{assumption}</p>}</For>
      <p class="muted">
        ± is the margin of error, 19 times in 20. {usesStaggered(fight.settings) && 'Nobody tries a stunt. '}Nothing
        here is written to the log.
      </p>
      <Section title="Tactics">
        <For
          each={Object.entries({ ...TACTICS, ...player.tactics }).filter(([key]) => key !== 'boldness' || takesRisks())}
        >
          {([key, { label, choices }]) => (
            <Select
              label={label}
              options={Object.entries(choices)}
              value={tactics()[key] ?? Object.keys(choices)[0]}
              onChange={(value) => setTactics({ ...tactics(), [key]: value })}
            />
          )}
        </For>
        <p class="muted">
          {takesRisks() && `A tough foe has more than ${TOUGH_ABOVE} hp. A price is bearable if ${player.bearable}. `}
          {player.leavesOut}
        </p>
        <p class="muted">{ACTION_TACTICS}</p>
      </Section>
    </Dialog>
  )
}

const EditDialog = lazy(() => import('../sheets/EditDialog'))

/**
 * `note` says what was assumed of the fight. `onEdit` gives a missing number to those it is missing from, and returns
 * whether that went through.
 */
export default function ForecastDialog(props: {
  fight: Fight
  note?: string
  onEdit(edits: Edits): boolean
}): JSX.Element {
  const over = createDialogs()
  const obstacles = createMemo(() => obstaclesTo(props.fight))
  const edit = (members: Unit['members']): void =>
    over.show(() => (
      <EditDialog members={members} roster={props.fight.roster} settings={props.fight.settings} onSave={props.onEdit} />
    ))
  return (
    <Show when={obstacles().length > 0} fallback={<Running fight={props.fight} note={props.note} />}>
      <Dialog
        title="Forecast"
        subtitle={
          obstacles().some(({ members }) => members)
            ? 'A forecast guesses no numbers. Tap each to fill them in.'
            : 'A forecast needs someone who can act on each side.'
        }
      >
        <For each={obstacles()}>
          {({ text, members }) =>
            members ? <Button onClick={() => edit(members)}>{text}</Button> : <p class="warning">{text}.</p>
          }
        </For>
      </Dialog>
      <over.Outlet />
    </Show>
  )
}
