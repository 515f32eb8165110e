import './chart.css'
import { createMemo, For, type JSX, Show } from 'solid-js'
import { across, type HpChart, type HpLine, hpAt, pathOf } from '../../review/hp-chart'

const DASHES = ['', '7 3', '2 3', '10 3 2 3']
const HUES = 3
const MOST_ROUNDS_NAMED = 8

function Stroke(props: { chart: HpChart; line: HpLine; d: string }): JSX.Element {
  const place = (): number => props.chart.lines.filter(({ side }) => side === props.line.side).indexOf(props.line)
  return (
    <path
      class={`${props.line.side} hue-${place() % HUES}`}
      stroke-dasharray={DASHES[(place() + (props.line.side === 'foes' ? 1 : 0)) % DASHES.length]}
      d={props.d}
    />
  )
}

/** Hit points over the fight, with a cursor at the moment shown. Tapping it goes to that moment. */
export function Chart(props: { chart: HpChart; at: number; onPick(at: number): void }): JSX.Element {
  const rounds = createMemo(() => {
    const every = Math.ceil(props.chart.rounds.length / MOST_ROUNDS_NAMED)
    return props.chart.rounds.filter((_, place) => place % every === 0)
  })
  const summary = createMemo(() =>
    props.chart.lines.map(({ name, points }) => `${name} from ${points[0]?.hp} to ${points.at(-1)?.hp}`).join('; '),
  )
  return (
    <Show
      when={props.chart.lines.length > 0}
      fallback={<p class="muted">Nobody’s hit points are known, so there is no chart.</p>}
    >
      <figure class="chart">
        <div class="plot">
          <svg
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            role="img"
            aria-label={`Hit points: ${summary()}. The Stats tab has them by round.`}
            onPointerDown={({ clientX, currentTarget }) => {
              const { left, width } = currentTarget.getBoundingClientRect()
              props.onPick(Math.round(((clientX - left) / width) * (props.chart.passages - 1)))
            }}
          >
            <For each={rounds()}>{({ at }) => <path class="rule" d={`M${across(props.chart, at)} 0V100`} />}</For>
            <For each={props.chart.lines}>
              {(line) => <Stroke chart={props.chart} line={line} d={pathOf(props.chart, line)} />}
            </For>
          </svg>
          <span class="cursor" style={{ left: `${across(props.chart, props.at)}%` }} />
          <div class="rounds" aria-hidden="true">
            <For each={rounds()}>
              {({ round, at }) => (
                <span style={{ left: `${Math.min(94, across(props.chart, at))}%` }}>
                  {round === 0 ? 'S' : `R${round}`}
                </span>
              )}
            </For>
          </div>
        </div>
        <figcaption tabindex="0">
          <For each={props.chart.lines}>
            {(line) => (
              <span>
                <svg viewBox="0 0 22 6" aria-hidden="true">
                  <Stroke chart={props.chart} line={line} d="M0 3H22" />
                </svg>
                {line.name} <b>{hpAt(line, props.at)}</b>
              </span>
            )}
          </For>
        </figcaption>
      </figure>
    </Show>
  )
}
