import { flip } from '../../rules/d20'
import type { Monster } from '../bestiary'
import { withHd } from '../bestiary'
import type { Candidate } from './entry'

export type Direction = 'ascending' | 'descending'

/** What the referee has said about a batch. */
export interface Answers {
  direction?: Direction
  /** By a candidate's place in the batch. */
  hd?: Record<number, string>
}

export const hasLoneAc = ({ ac }: Candidate): boolean => ac.lone !== undefined

/** Which way the batch's lone ACs most likely run, going by the rest of it. */
export function likelyDirection(candidates: readonly Candidate[]): Direction {
  const up = candidates.filter(
    ({ ac, levelled }) => levelled || (ac.ascending !== undefined && ac.descending === undefined),
  )
  const low = candidates.filter(({ ac, levelled }) => !levelled && ac.lone !== undefined && ac.lone < 8)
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

/** The monsters, with the questions about them answered. */
export function settled(candidates: readonly Candidate[], answers: Answers = {}): Monster[] {
  const direction = answers.direction ?? likelyDirection(candidates)
  return candidates.map(({ monster, ac: { lone } }, place) => {
    const armoured = lone === undefined ? monster : { ...monster, ac: direction === 'ascending' ? lone : flip(lone) }
    const hd = answers.hd?.[place]
    return hd ? withHd(armoured, hd) : armoured
  })
}
