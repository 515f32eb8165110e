import { SIDES } from '../fight/combatant'
import type { Counts } from '../games/kit/scoring'
import { signed, sumOf } from '../rules/dice'
import { type Experience, numberOf } from './experience'
import { closestCalls, type Figures, type Tally } from './figures'
import type { Grid } from './grid'

type Column = [head: string, cell: (tally: Tally) => string | number, matters: (tally: Tally) => number]

const counted = (head: string, key: keyof Counts): Column => [head, (tally) => tally[key], (tally) => tally[key]]

/** Rounded once, so that the three columns of luck add up. */
const tenths = (figure: number): number => Math.round(figure * 10)

export const LUCK = 'Luck, over the rolls whose odds were known'

const TABLES: Record<string, Column[]> = {
  Blows: [
    counted('Dealt', 'dealt'),
    counted('Taken', 'taken'),
    counted('Kills', 'kills'),
    ['Hits', ({ hits, attacks }) => (attacks > 0 ? `${hits} of ${attacks}` : ''), ({ attacks }) => attacks],
  ],
  'Crits and Counters': [counted('Crits', 'crits'), counted('Counters', 'counters')],
  'Maim and Kill': [
    counted('Tried', 'maneuvers'),
    counted('Maims', 'maims'),
    counted('Felled', 'killingBlows'),
    counted('Steps paid', 'thresholdsPaid'),
    counted('Hp paid', 'hpPaid'),
    counted('Shields', 'shields'),
    counted('Wounds', 'wounds'),
  ],
  [LUCK]: [
    counted('Successes', 'succeeded'),
    ['Expected', ({ promised }) => (tenths(promised) / 10).toFixed(1), ({ promised }) => promised],
    ['Luck', ({ succeeded, promised }) => signed((succeeded * 10 - tenths(promised)) / 10), ({ promised }) => promised],
  ],
}

/** The party first. Rows, columns and tables with nothing in them are left out. */
export function figureTables(figures: Figures): Grid[] {
  const tallies = SIDES.flatMap((side) => figures.tallies.filter((tally) => tally.side === side))
  const grids = Object.entries(TABLES).map(([caption, all]): Grid => {
    const columns = all.filter(([, , matters]) => tallies.some(matters))
    const shown = tallies.filter((tally) => columns.some(([, , matters]) => matters(tally)))
    return {
      caption,
      head: ['Who', ...columns.map(([head]) => head)],
      rows: shown.map((tally) => [tally.name, ...columns.map(([, cell]) => cell(tally))]),
    }
  })
  const where = figures.fights > 1
  const calls: Grid = {
    caption: 'Closest calls',
    head: ['Who', 'Lowest hp', ...(where ? ['In'] : [])],
    rows: closestCalls(figures).map(({ name, lowest }) => [
      name,
      `${lowest.hp} of ${lowest.of}`,
      ...(where ? [lowest.fight] : []),
    ]),
  }
  return [...grids, calls].filter(({ rows }) => rows.length > 0)
}

/** The plain division covers every fight. What has been `awarded` has bonuses and agreed shares, and may cover fewer. */
export function experienceTables({ foes, treasure, total, parts }: Experience, awarded?: Grid): Grid[] {
  const awards = total - treasure - sumOf(foes.map((kind) => (kind.xp ?? 0) * numberOf(kind)))
  const hd = (cell: string): string[] => (foes.some((kind) => kind.hd !== undefined) ? [cell] : [])
  const sum = (name: string, xp: number): Grid['rows'][number] => [name, ...hd(''), '', '', '', xp]
  const overcome: Grid = {
    caption: 'Foes overcome',
    head: ['Kind', ...hd('HD'), 'Killed', 'Captured', 'Fled', 'XP'],
    rows: [
      ...foes.map((kind) => [
        kind.name,
        ...hd(kind.hd ?? '?'),
        kind.killed,
        kind.captured,
        kind.fled,
        kind.xp === undefined ? 'not given' : kind.xp * numberOf(kind),
      ]),
      ...(treasure > 0 ? [sum('Treasure', treasure)] : []),
      ...(awards > 0 ? [sum('Other awards', awards)] : []),
      sum('Total', total),
    ],
  }
  const caption = awarded ? 'Experience from all fights, before any bonus' : 'Experience'
  const shares: Grid = { caption, head: ['Who', 'XP'], rows: parts.map(({ name, xp }) => [name, xp]) }
  const divided = total > 0 && parts.length > 0 ? shares : []
  return [foes.length > 0 || total > 0 ? overcome : [], divided, awarded ?? []].flat()
}

/** The party's three headline figures. */
export function highlightsOf(figures: Figures): [label: string, value: string, who?: string][] {
  const party = figures.tallies.filter(({ side }) => side === 'party')
  const sum = (key: keyof Counts): number => sumOf(party.map((tally) => tally[key]))
  const [hardest] = party.filter(({ dealt }) => dealt > 0).sort((a, b) => b.dealt - a.dealt)
  const [closest] = closestCalls(figures)
  return [
    hardest ? ['Most damage', `${hardest.dealt}`, hardest.name] : ['Most damage', 'None'],
    closest ? ['Lowest hp', `${closest.lowest.hp}`, closest.name] : ['Lowest hp', '–'],
    sum('maneuvers') > 0
      ? ['Maim and Kill', `${sum('maims') + sum('killingBlows')} of ${sum('maneuvers')}`]
      : ['Kills', `${sum('kills')}`],
  ]
}
