import { plain } from '../../log/entry'
import { flip } from '../../rules/d20'
import type { Monster } from '../monster'
import { withHd } from '../monster'
import type { Candidate } from './entry'
import type { PrintedAc } from './grammar/armour-class'

export type Direction = 'ascending' | 'descending'

/** What the referee has said about a batch. */
export interface Answers {
  direction?: Direction
  /** By a candidate's place in the batch. */
  hd?: Record<number, string>
}

const hasLoneAc = ({ ac }: Candidate): boolean => ac.lone !== undefined

/** Which way the batch's lone ACs most likely run, going by the rest of it. */
export function likelyDirection(candidates: readonly Candidate[]): Direction {
  const up = candidates.filter(
    ({ ac, countsUp }) => countsUp || (ac.ascending !== undefined && ac.descending === undefined),
  )
  const low = candidates.filter(({ ac, countsUp }) => !countsUp && ac.lone !== undefined && ac.lone < 8)
  return up.length > low.length ? 'ascending' : 'descending'
}

export const loneAcQuestion = (candidates: readonly Candidate[]): string | undefined => {
  const [first, ...more] = candidates.filter(hasLoneAc)
  const others = more.length > 0 ? `, and ${more.length} more,` : ''
  return (
    first && `AC ${first.ac.lone} for ${first.monster.name}${others} could run either way. Is a low AC good or bad?`
  )
}

export const hdQuestion = ({ hdChoices }: Monster): string | undefined =>
  hdChoices && `Its HD run from ${hdChoices[0]} to ${hdChoices.at(-1)}. Which is it?`

function ascending({ ascending, descending, lone }: PrintedAc, direction: Direction): number | undefined {
  const low = descending ?? (direction === 'descending' ? lone : undefined)
  return ascending ?? (low === undefined ? lone : flip(low))
}

/** One monster, with the questions about it answered. */
export function settle({ monster, ac, acByHd }: Candidate, direction: Direction, hd?: string): Monster {
  const byHd =
    acByHd &&
    Object.entries(acByHd).map(([hd, each]) => [hd, { ...monster.byHd?.[hd], ac: ascending(each, direction) }])
  const armoured =
    ac.lone === undefined && !byHd
      ? monster
      : plain({ ...monster, ac: ascending(ac, direction), byHd: byHd ? Object.fromEntries(byHd) : monster.byHd })
  return hd && monster.hdChoices ? withHd(armoured, hd) : armoured
}

export function settled(candidates: readonly Candidate[], answers: Answers = {}): Monster[] {
  const direction = answers.direction ?? likelyDirection(candidates)
  return candidates.map((candidate, place) => settle(candidate, direction, answers.hd?.[place]))
}
