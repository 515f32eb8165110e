import { FIGHT } from '../engine/fight-log'
import type { Combatant, Side } from '../fight/combatant'
import { hpOf } from '../fight/derived'
import { hasFallen } from '../fight/health'
import { capitalised, nameOf, unitNameOf } from '../fight/names'
import type { FightEvent } from '../games/registry'
import type { EffectiveEntry } from '../log/history'
import { joinedIn } from './cast'
import type { Grid } from './grid'
import { type Passage, roundName } from './story'

export interface HpLine {
  name: string
  side: Side
  /** The hit points from each passage at which they changed. */
  points: { at: number; hp: number }[]
}

export interface HpChart {
  lines: HpLine[]
  /** The passage with which each round begins. */
  rounds: { round: number; at: number }[]
  passages: number
  most: number
}

export type Charted = 'side' | 'combatant'

/** Past this many, a group shares one line. */
const MOST_LINES = 12

/** Hit points after each passage. Those whose hp are unknown are left out, and the fallen count as 0. */
export function hpChartOf(
  effective: readonly EffectiveEntry<FightEvent>[],
  story: readonly Passage[],
  by: Charted,
): HpChart {
  const joined = joinedIn(effective)
  const lineFor = (someone: Combatant): [key: string, name: string] => {
    if (by === 'side') return [someone.side, capitalised(someone.side)]
    return joined.length > MOST_LINES && someone.group
      ? [someone.group.id, unitNameOf(someone, joined)]
      : [someone.id, nameOf(someone)]
  }
  const fight = FIGHT.initial()
  const lines = new Map<string, HpLine>()
  const chart: HpChart = { lines: [], rounds: [], passages: story.length, most: 1 }
  let played = 0
  for (const [at, { round, upTo }] of story.entries()) {
    for (const entry of effective.slice(played, upTo)) FIGHT.play(fight, entry)
    played = upTo
    if (round !== undefined && round > (chart.rounds.at(-1)?.round ?? -1)) chart.rounds.push({ round, at })
    const totals = new Map<string, number>()
    for (const someone of fight.roster) {
      const hp = hpOf(someone)
      if (hp === undefined) continue
      const [key, name] = lineFor(someone)
      if (!lines.has(key)) lines.set(key, { name, side: someone.side, points: [] })
      totals.set(key, (totals.get(key) ?? 0) + (hasFallen(someone) ? 0 : hp))
    }
    for (const [key, { points }] of lines) {
      const hp = totals.get(key) ?? 0
      if (points.at(-1)?.hp !== hp) points.push({ at, hp })
      chart.most = Math.max(chart.most, hp)
    }
  }
  return { ...chart, lines: [...lines.values()] }
}

export const hpAt = ({ points }: HpLine, passage: number): number | undefined =>
  points.findLast(({ at }) => at <= passage)?.hp

/** Across a chart 100 wide. */
export const across = ({ passages }: HpChart, at: number): number =>
  Math.round((at / Math.max(1, passages - 1)) * 10_000) / 100

/** An SVG path in a box 100 by 100. */
export function pathOf(chart: HpChart, { points }: HpLine): string {
  const down = (hp: number): string => (98 - (hp / chart.most) * 96).toFixed(1)
  const steps = points.map(
    ({ at, hp }, place) => `${place === 0 ? 'M' : 'H'}${across(chart, at)}${place === 0 ? ' ' : 'V'}${down(hp)}`,
  )
  return `${steps.join('')}H100`
}

/** The chart in figures: hit points as each round ends. */
export function hpTable({ lines, rounds, passages }: HpChart): Grid {
  const ends = rounds.map((_, place) => (rounds[place + 1]?.at ?? passages) - 1)
  return {
    caption: 'Hit points at the end of each round',
    head: ['Who', 'At first', ...rounds.map(({ round }) => roundName(round))],
    rows: lines.map((line) => [
      line.name,
      hpAt(line, rounds[0]?.at ?? passages) ?? line.points[0]?.hp ?? '',
      ...ends.map((end) => hpAt(line, end) ?? ''),
    ]),
  }
}
