import { FIGHT, stepThrough } from '../engine/fight-log'
import type { Combatant, Condition } from '../fight/combatant'
import { hpOf, isBloodied, statusOf } from '../fight/derived'
import { isDeadForGood, mayRise } from '../fight/effects/abilities'
import type { CoreEvent } from '../fight/events'
import { keepsRoundMoving } from '../fight/events'
import { hasFallen, signedHpOf } from '../fight/health'
import { capitalised, mention, mentionAll, nameOf } from '../fight/names'
import { findAll, idsOf } from '../fight/state'
import type { Kind, Line, Telling } from '../games/kit/sentences'
import { type AnyGame, type Fight, type FightEvent, gameOf, gameThatRecords, isCoreEvent } from '../games/registry'
import { lookUp } from '../log/by-type'
import { copyOf } from '../log/copy'
import { fold } from '../log/fold'
import type { EffectiveEntry } from '../log/history'
import { usesStaggered } from '../rules/in-play'
import { namedIn } from './cast'
import { CORE_SENTENCES } from './core-sentences'

/** One action, told. An action that something else interrupted is told in two. */
export interface Passage {
  action: string
  /** How many entries there are up to the end of it. */
  upTo: number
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

/** Someone on either side of an event. */
interface Pair {
  was: Combatant
  is: Combatant
}

/** What follows from a change in hit points, which no event records. */
function consequences(pairs: readonly Pair[], { settings }: Fight): Line[] {
  const those = (test: (was: Combatant, is: Combatant) => boolean, one: string, many: string): Line[] => {
    const found = pairs.filter(({ was, is }) => test(was, is)).map(({ is }) => is)
    return found.length > 0 ? [{ say: `${mentionAll(found)} ${found.length > 1 ? many : one}` }] : []
  }
  const counts = pairs
    .filter(({ was, is }) => signedHpOf(was) !== signedHpOf(is) && hpOf(was) !== undefined && hpOf(is) !== undefined)
    .map(({ was, is }): Line => ({ detail: `${nameOf(is)}: ${signedHpOf(was)} → ${signedHpOf(is)} hp` }))
  return [
    ...those((was, is) => !isDeadForGood(was) && isDeadForGood(is), 'dies', 'die'),
    ...those((was, is) => !hasFallen(was) && mayRise(is), 'falls, and may rise again', 'fall, and may rise again'),
    ...those((was, is) => !hasFallen(was) && statusOf(is) === 'down', 'goes down', 'go down'),
    ...those((was, is) => hasFallen(was) && statusOf(is) === 'up', 'is back up', 'are back up'),
    ...those(
      (was, is) => usesStaggered(settings) && !isBloodied(was) && isBloodied(is) && !hasFallen(is),
      'is Staggered',
      'are Staggered',
    ),
    ...those((was, is) => was.casting === 'casting' && is.casting === 'struck', 'was casting', 'were casting'),
    ...those(
      (was, is) => hpOf(was) !== 0 && hpOf(is) === 0 && !hasFallen(is),
      'lives on, while a vital part is whole',
      'live on',
    ),
    ...counts,
  ]
}

const endsOfItself = ({ does }: Condition): boolean =>
  !!(does?.endsWhenHurt || does?.endsWhenHealed || does?.endsOnAttack)

/** Effects that a wound, a healing or an attack has ended, which no event records either. */
const effectsEnded = (pairs: readonly Pair[]): Line[] =>
  pairs.flatMap(({ was, is }) =>
    was.conditions
      .filter(
        (had) => endsOfItself(had) && statusOf(is) !== 'dead' && !is.conditions.some(({ name }) => name === had.name),
      )
      .map(({ name }) => ({ coda: `${mention(is)} is no longer ${name}` })),
  )

/** An emblematic monster's cause is told at its death. */
const causesOf = (before: readonly Combatant[], fight: Fight): Line[] =>
  findAll(fight, idsOf(before.filter((was) => was.cause && !hasFallen(was))))
    .filter(hasFallen)
    .map((monster) => ({ coda: `${mention(monster)} will return unless its cause is mended: ${monster.cause}` }))

const HURTS: readonly string[] = [
  'DamageDealt',
  'Healed',
  'EffectTicked',
  'CombatantsEdited',
] satisfies CoreEvent['type'][]
const LIFTS: readonly string[] = ['ConditionLifted', 'EffectExpired', 'CombatantsEdited'] satisfies CoreEvent['type'][]

/** Undefined for an event that every game has. */
function tellerOf(event: FightEvent): AnyGame | undefined {
  const game = gameThatRecords(event)?.name
  return game === undefined ? undefined : gameOf({ settings: { game } })
}

function sentenceFor(event: FightEvent, telling: Telling<FightEvent>): Line {
  const game = tellerOf(event)
  if (game) return lookUp(game.sentences, event.type, event, telling)
  return isCoreEvent(event) ? lookUp(CORE_SENTENCES, event.type, event, telling) : {}
}

const isOverridden = (event: FightEvent): boolean =>
  ('setAside' in event && !!event.setAside) || ('overrode' in event && !!event.overrode)

/** The rule that the referee set aside, if any. */
function overriding(event: FightEvent, fight: Fight): Line[] {
  if (!isOverridden(event)) return []
  const reason =
    ('setAside' in event && gameOf(fight).explain(event.setAside, fight)?.reason) ||
    ('overrode' in event && event.overrode)
  return [{ detail: `The referee overrode: ${reason || 'a rule.'}` }]
}

/** Applies the event, and says what it did. */
function tell(
  event: FightEvent,
  telling: Telling<FightEvent> & { fight: Fight },
  apply: () => void,
  untold: boolean,
): Line[] {
  const { fight } = telling
  const said = [untold ? {} : sentenceFor(event, telling), ...overriding(event, fight)]
  const changesHp = (tellerOf(event)?.hurts ?? HURTS).includes(event.type)
  const mayKill = changesHp || event.type === 'StatusChanged'
  const mayChange = ({ conditions }: Combatant): boolean => mayKill || conditions.some(endsOfItself)
  const before = fight.roster.some(mayChange) ? copyOf(findAll(fight, namedIn(event)).filter(mayChange)) : []
  apply()
  const pairs = before.flatMap((was) => findAll(fight, [was.id]).map((is) => ({ was, is })))
  return [
    ...said,
    ...(changesHp ? consequences(pairs, fight) : []),
    ...(LIFTS.includes(event.type) ? [] : effectsEnded(pairs)),
    ...causesOf(before, fight),
  ]
}

const fullStop = (sentence: string): string =>
  capitalised(/[.!?]”?$/.test(sentence) ? sentence : sentence.replace(/,?$/, '.'))

function compose(lines: readonly Line[]): Pick<Passage, 'kind' | 'text' | 'details'> {
  const opening = lines.findLast((line) => line.opening)?.opening
  const sentences = opening ? [opening + lines.map(({ firstTail = '' }) => firstTail).join('')] : []
  for (const { say, tail, instead, ifResumed } of lines) {
    if (instead) sentences.splice(-1, 1, instead)
    const isAdrift = tail ? sentences.length === 0 : !opening
    if (ifResumed && isAdrift) sentences.push(ifResumed)
    else if (tail) sentences.push(`${sentences.pop() ?? ''}${tail}`)
    if (say) sentences.push(say)
  }
  sentences.push(...new Set(lines.flatMap(({ coda }) => coda ?? [])))
  const quiet = lines.find((line) => line.quiet)?.quiet
  const kinds = lines.flatMap(({ kind }) => kind ?? [])
  return {
    // A pass on which something happened is more than a turn going by.
    kind: kinds.find((kind) => kind !== 'turn') ?? kinds[0] ?? (sentences.length > 0 ? 'deed' : 'turn'),
    text: (sentences.length > 0 || !quiet ? sentences : [quiet]).map(fullStop).join(' '),
    details: lines.flatMap(({ detail }) => detail ?? []),
  }
}

/** The end of a fight belongs to the last round fought, not to the one that was about to begin. */
function roundOf({ stage, endedIn, round, roundsFought }: Fight, events: readonly FightEvent[]): number | undefined {
  if ((endedIn ?? stage) === 'setup') return undefined
  return stage === 'ended' || events.some(({ type }) => type === 'FightEnded') ? roundsFought : round
}

type Draft = Omit<Passage, 'kind' | 'text' | 'details' | 'involves' | 'overridden'> & { lines: Line[] }

function passageFrom({ lines, ...draft }: Draft): Passage {
  const struck = draft.corrected && draft.events.every(keepsRoundMoving)
  const revision = draft.corrects ? 'An earlier action is corrected' : struck && 'An action was struck out'
  // An effect that ran out meanwhile is still news.
  const news = lines.filter(({ kind }) => kind === 'condition')
  return {
    ...draft,
    ...compose(revision ? [{ kind: 'note', say: revision }, ...news] : lines),
    involves: [...new Set(draft.events.filter(({ type }) => type !== 'EffectExpired').flatMap(namedIn))],
    overridden: draft.events.some(isOverridden),
  }
}

interface StoryOptions {
  /** Tells only the newest few actions. */
  last?: number
  /** Events that are played, and get no sentence of their own. */
  untold?(event: FightEvent): boolean
}

/** The standing actions in sentences, in the order that things happened. */
export function storyOf(
  effective: readonly EffectiveEntry<FightEvent>[],
  { last = Infinity, untold }: StoryOptions = {},
): Passage[] {
  /** Each action to be told, with its events so far. */
  const wanted = new Map<string, FightEvent[]>()
  for (let place = effective.length - 1; place >= 0 && wanted.size < last; place--)
    wanted.set(effective[place]?.action ?? '', [])
  const first = Math.max(
    0,
    effective.findIndex(({ action }) => wanted.has(action)),
  )
  const fight = fold(FIGHT, effective.slice(0, first))
  const drafts: Draft[] = []
  for (const [place, entry] of effective.slice(first).entries()) {
    const { action, seq, time, events, corrected = false, corrects } = entry
    const earlier = wanted.get(action)
    if (!earlier) {
      FIGHT.play(fight, entry)
      continue
    }
    const latest = drafts.at(-1)
    const goesOn = latest?.action === action && latest.upTo === first + place
    const round = roundOf(fight, events)
    const draft: Draft = goesOn
      ? latest
      : { action, upTo: 0, seq, time, round, events: [], corrected, corrects, lines: [] }
    if (!goesOn) drafts.push(draft)
    for (const { event, apply } of stepThrough([entry], fight)) {
      draft.lines.push(...tell(event, { fight, earlier, alongside: events }, apply, !!untold?.(event)))
      earlier.push(event)
      draft.events.push(event)
      if (event.type === 'InitiativeSettled') draft.round ??= event.round
    }
    draft.upTo = first + place + 1
  }
  return drafts.map(passageFrom).filter(({ text, events }) => text || events.length > 0)
}

/** All that one action says. */
export const textOfAction = (story: readonly Passage[], action: string | undefined): string =>
  story.flatMap((passage) => (passage.action === action ? passage.text : [])).join(' ')

export const roundName = (round: number | undefined): string =>
  round === undefined ? 'Before the fight' : round === 0 ? 'Surprise round' : `Round ${round}`
