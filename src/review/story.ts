import { outcomeOf } from '../campaign/summary'
import { type Combatant, hasFallen, hpOf, isBloodied, isVeiled, statusOf } from '../fight/core/combatant'
import { capitalised, mentionAll, nameOf } from '../fight/core/names'
import { findAll, idsOf } from '../fight/core/state'
import { evolve, FIGHT, type Fight, type FightEvent } from '../fight/games'
import { lookUp } from '../log/by-type'
import { fold } from '../log/fold'
import type { Beat } from '../log/history'
import { namedIn } from './cast'
import { CORE_SENTENCES } from './core-sentences'
import { D20_SENTENCES } from './d20-sentences'
import { HEARTBREAKER_SENTENCES } from './heartbreaker-sentences'
import type { Kind, Line, Sentences } from './line'
import { count, type Telling } from './line'

const SENTENCES: Sentences<FightEvent> = { ...CORE_SENTENCES, ...D20_SENTENCES, ...HEARTBREAKER_SENTENCES }

/** One action, told. */
export interface Passage {
  action: string
  /** How many beats there are up to the end of it. */
  beats: number
  seq: number
  time: number
  /** Undefined before the first initiative. */
  round?: number
  kind: Kind
  text: string
  details: string[]
  events: FightEvent[]
  involves: string[]
  overridden: boolean
  corrected: boolean
  /** Set when this is a correction: the action it replaced. */
  corrects?: string
}

export interface Audience {
  /** Leave out foes' hit points and hit dice, and the referee's notes. */
  players?: boolean
}

/** What follows from a change in hit points, which no event records. */
function consequences(before: readonly Combatant[], fight: Fight): Line[] {
  const pairs = before.flatMap((was) => findAll(fight, [was.id]).map((is) => ({ was, is })))
  const those = (test: (was: Combatant, is: Combatant) => boolean, one: string, many: string): Line[] => {
    const found = pairs.filter(({ was, is }) => test(was, is)).map(({ is }) => is)
    return found.length > 0 ? [{ say: `${mentionAll(found)} ${found.length > 1 ? many : one}` }] : []
  }
  const counts = pairs
    .filter(({ was, is }) => hpOf(was) !== hpOf(is))
    .map(
      ({ was, is }): Line => ({
        [isVeiled(is) ? 'secret' : 'detail']: `${nameOf(is)}: ${hpOf(was)} → ${hpOf(is)} hp`,
      }),
    )
  return [
    ...those((was, is) => !hasFallen(was) && statusOf(is) === 'dead', 'dies', 'die'),
    ...those((was, is) => !hasFallen(was) && statusOf(is) === 'down', 'goes down', 'go down'),
    ...those((was, is) => hasFallen(was) && statusOf(is) === 'up', 'is back up', 'are back up'),
    ...those((was, is) => !isBloodied(was) && isBloodied(is) && !hasFallen(is), 'is Staggered', 'are Staggered'),
    ...those((was, is) => was.casting === 'casting' && is.casting === 'struck', 'was casting', 'were casting'),
    ...those(
      (was, is) => hpOf(was) !== 0 && hpOf(is) === 0 && !hasFallen(is),
      'lives on, while a vital part is whole',
      'live on',
    ),
    ...counts,
  ]
}

/** An emblematic monster's cause is told at its death. */
const causesOf = (before: readonly Combatant[], fight: Fight): Line[] =>
  findAll(fight, idsOf(before.filter((was) => was.cause && !hasFallen(was))))
    .filter(hasFallen)
    .map(({ cause }) => ({ coda: `it will return unless its cause is mended: ${cause}` }))

function tell(event: FightEvent, telling: Telling): Line[] {
  const { fight } = telling
  const line = lookUp(SENTENCES, event.type, event, telling)
  const changesHp = ['DamageDealt', 'Healed', 'CostPaid', 'PartStruck', 'PartRuined'].includes(event.type)
  const mayKill = changesHp || event.type === 'StatusChanged'
  const before = mayKill ? findAll(fight, namedIn(event)).map((someone) => ({ ...someone })) : []
  evolve(fight, event)
  const overrode = 'overrode' in event && event.overrode ? [{ detail: `The referee overrode: ${event.overrode}` }] : []
  return [line, ...overrode, ...(changesHp ? consequences(before, fight) : []), ...causesOf(before, fight)]
}

const fullStop = (sentence: string): string => capitalised(/[.!?]”?$/.test(sentence) ? sentence : `${sentence}.`)

function compose(told: readonly Line[], { players }: Audience): Pick<Passage, 'kind' | 'text' | 'details'> {
  const lines = told.filter(({ hidden }) => !(players && hidden))
  const opening = lines.findLast((line) => line.opening)?.opening
  const sentences = opening ? [opening + lines.map(({ firstTail = '' }) => firstTail).join('')] : []
  for (const { say, tail, instead } of lines) {
    if (instead) sentences.splice(-1, 1, instead)
    if (tail) sentences.push(`${sentences.pop() ?? ''}${tail}`)
    if (say) sentences.push(say)
  }
  sentences.push(...new Set(lines.flatMap(({ coda }) => coda ?? [])))
  const quiet = lines.find((line) => line.quiet)?.quiet
  return {
    kind: lines.find(({ kind }) => kind)?.kind ?? 'deed',
    text: (sentences.length > 0 || !quiet ? sentences : [quiet]).map(fullStop).join(' '),
    details: lines.flatMap(({ detail, secret }) => [detail ?? [], players ? [] : (secret ?? [])].flat()),
  }
}

/** The end of a fight belongs to the last round fought, not to the one that was about to begin. */
function roundOf({ stage, endedIn, round, roundsFought }: Fight, events: readonly FightEvent[]): number | undefined {
  if ((endedIn ?? stage) === 'setup') return undefined
  return stage === 'ended' || events.some(({ type }) => type === 'FightEnded') ? roundsFought : round
}

/** The standing actions in sentences, each placed where it finished. `last` tells only the newest few. */
export function storyOf(
  beats: readonly Beat<FightEvent>[],
  { last = Infinity, ...audience }: Audience & { last?: number } = {},
): Passage[] {
  const wanted = new Set<string>()
  for (let place = beats.length - 1; place >= 0 && wanted.size < last; place--) wanted.add(beats[place]?.action ?? '')
  const first = Math.max(
    0,
    beats.findIndex(({ action }) => wanted.has(action)),
  )
  const fight = fold(FIGHT, beats.slice(0, first))
  const drafts = new Map<
    string,
    Omit<Passage, 'kind' | 'text' | 'details' | 'involves' | 'overridden'> & { lines: Line[] }
  >()
  for (const [place, { action, seq, time, events, corrected = false, corrects }] of beats.slice(first).entries()) {
    if (!wanted.has(action)) {
      for (const event of events) evolve(fight, event)
      continue
    }
    const round = roundOf(fight, events)
    const draft = drafts.get(action) ?? {
      action,
      beats: 0,
      seq,
      time,
      round,
      events: [],
      corrected,
      corrects,
      lines: [],
    }
    for (const event of events) {
      draft.lines.push(...tell(event, { fight, earlier: draft.events, beat: events }))
      draft.events.push(event)
      if (event.type === 'InitiativeSettled') draft.round ??= event.round
    }
    drafts.delete(action)
    drafts.set(action, { ...draft, beats: first + place + 1 })
  }

  return [...drafts.values()].map(({ lines, ...draft }) => {
    const struck = draft.corrected && draft.events.every((event) => FIGHT.outlasts?.(event))
    const told = compose(lines, audience)
    return {
      ...draft,
      ...told,
      ...(struck && { kind: 'note', text: 'An action was struck out.' }),
      ...(draft.corrects && { kind: 'note', text: 'An earlier action is corrected.' }),
      involves: [...new Set(draft.events.filter(({ type }) => type !== 'EffectExpired').flatMap(namedIn))],
      overridden: draft.events.some((event) => 'overrode' in event && event.overrode),
    }
  })
}

export const roundName = (round: number | undefined): string =>
  round === undefined ? 'Before the fight' : round === 0 ? 'Surprise round' : `Round ${round}`

export const outcomeText = (fight: Fight): string =>
  fight.stage === 'ended' ? `${outcomeOf(fight)} in ${count(fight.roundsFought, 'round')}` : 'Unfinished'
