import { createMemo, For, Index, type JSX, Show } from 'solid-js'
import { chanceOf, type Estimate, meanOf, spreadOf } from '../../forecast/estimates'
import type { Forecast } from '../../forecast/forecast'
import { MOST_ROUNDS } from '../../forecast/play-out'
import { verdictOf } from '../../forecast/verdict'
import type { RuleVariant } from '../../games/kit/tactics'
import type { Grid } from '../../review/grid'
import { percent, sumOf } from '../../rules/dice'
import './forecast.css'
import type { Side } from '../../fight/combatant'
import { Section } from '../kit/Screen'
import { Table } from '../kit/Table'

const points = (margin: number): string => `±${Math.ceil(margin * 100)}`
const about = ({ value, margin }: Estimate): string => `${value.toFixed(1)} ±${margin.toFixed(1)}`

const Odds = (props: { label: string; of: Estimate; side: Side }): JSX.Element => (
  <div class={props.side}>
    <dt>{props.label}</dt>
    <dd class="gauge" style={{ '--value': props.of.value, '--margin': props.of.margin }} />
    <dd>
      <b>{percent(props.of.value)}</b> <span class="muted">{points(props.of.margin)}</span>
    </dd>
  </div>
)

function Spread(props: { title: string; samples: number[] }): JSX.Element {
  const bars = createMemo(() => spreadOf(props.samples))
  const tallest = (): number => Math.max(...bars().map(({ share }) => share))
  const spoken = (): string =>
    bars()
      .map(({ from, to, share }) => `${from === to ? from : `${from} to ${to}`}: ${percent(share)}`)
      .join(', ')
  return (
    <Section title={`${props.title}: ${about(meanOf(props.samples))}`}>
      <div class="spread" role="img" aria-label={spoken()}>
        <Index each={bars()}>
          {(bar) => (
            <span style={{ '--value': bar().share / tallest() }}>
              {bar().from}
              {bar().to > bar().from ? '+' : ''}
            </span>
          )}
        </Index>
      </div>
    </Section>
  )
}

function BigNumber(props: { label: string; value: string; margin: string }): JSX.Element {
  return (
    <div>
      <dt>{props.label}</dt>
      <dd>
        <b>{props.value}</b> <span class="muted">{props.margin}</span>
      </dd>
    </div>
  )
}

/** One sentence and three numbers. */
export function Headline(props: { forecast: Forecast }): JSX.Element {
  const wins = (): Estimate => chanceOf(props.forecast.won, props.forecast.fights)
  const anyDown = (): Estimate => chanceOf(props.forecast.anyDown, props.forecast.fights)
  const rounds = createMemo(() => meanOf(props.forecast.rounds))
  return (
    <>
      <p class="result">{verdictOf(props.forecast)}</p>
      <dl class="headline">
        <BigNumber label="The party wins" value={percent(wins().value)} margin={points(wins().margin)} />
        <BigNumber label="Anyone goes down" value={percent(anyDown().value)} margin={points(anyDown().margin)} />
        <BigNumber label="Rounds" value={rounds().value.toFixed(1)} margin={`±${rounds().margin.toFixed(1)}`} />
      </dl>
    </>
  )
}

export function Details(props: { forecast: Forecast }): JSX.Element {
  const chance = (times: number): Estimate => chanceOf(times, props.forecast.fights)
  return (
    <>
      <dl class="chances">
        <Odds label="All go down" of={chance(props.forecast.allDown)} side="foes" />
        <Show when={props.forecast.unending > 0}>
          <Odds label={`Stopped after ${MOST_ROUNDS} rounds`} of={chance(props.forecast.unending)} side="foes" />
        </Show>
      </dl>
      <Section title="Each one’s risk of going down">
        <dl class="chances">
          <Index each={props.forecast.down}>
            {(each) => <Odds label={each().name} of={chance(each().times)} side="foes" />}
          </Index>
        </dl>
      </Section>
      <Spread title="Rounds" samples={props.forecast.rounds} />
      <Spread title={`Hp lost, of ${props.forecast.hp}`} samples={props.forecast.hpLost} />
    </>
  )
}

/** `forecasts` are in the order of `variants`. */
export function Comparison(props: { variants: readonly RuleVariant[]; forecasts: Forecast[] }): JSX.Element {
  const rows = (caption: string): Grid['rows'] =>
    props.forecasts.flatMap(({ won, anyDown, rounds, hpLost, fights }, place) => {
      const variant = props.variants[place]
      const chances = [won, anyDown]
        .map((times) => chanceOf(times, fights))
        .map(({ value, margin }) => `${percent(value)}\n${points(margin)}`)
      return variant?.caption === caption
        ? [[variant.label, ...chances, ...[rounds, hpLost].map((samples) => about(meanOf(samples)).replace(' ', '\n'))]]
        : []
    })
  const stopped = (): number => sumOf(props.forecasts.map(({ unending }) => unending))
  return (
    <>
      <For each={[...new Set(props.variants.map(({ caption }) => caption))]}>
        {(caption) => (
          <Table caption={caption} head={['Rule', 'Wins', 'Any down', 'Rounds', 'Hp lost']} rows={rows(caption)} />
        )}
      </For>
      <Show when={stopped() > 0}>
        <p class="warning">
          {stopped()} fights were stopped after {MOST_ROUNDS} rounds, and are not wins.
        </p>
      </Show>
    </>
  )
}
