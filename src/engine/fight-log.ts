import * as v from 'valibot'
import { CORE_EVENTS_SINCE, coreSchemaOf, keepsRoundMoving } from '../fight/events'
import { CORE_EVOLVERS } from '../fight/evolve'
import { initialCore, reachPhase } from '../fight/state'
import type { Fight, FightEvent } from '../games/registry'
import {
  allGameLogs,
  gameThatRecords,
  isCoreEvent,
  loadGame,
  namingAKnownGame,
  versionOfContents,
} from '../games/registry'
import { Checkpoints } from '../log/checkpoints'
import type { EffectiveEntry } from '../log/history'
import type { Journal } from '../log/journal'
import type { EventSchema, Model } from '../log/model'
import { applyCopy, byEventType } from '../log/model'
import { PhaseChange } from '../log/phase'
import { format1Phase } from './format-1'

export type FightJournal = Journal<Fight, FightEvent>

/** Applies a fact, in place. */
export function evolve(fight: Fight, event: FightEvent): void {
  const game = gameThatRecords(event)
  if (game) applyCopy(game.evolvers, event.type, event, fight)
  else if (isCoreEvent(event)) applyCopy(CORE_EVOLVERS, event.type, event, fight)
}

type Recorded = Pick<EffectiveEntry<FightEvent>, 'events' | 'phase'>

function replayEvent(fight: Fight, event: FightEvent, { phase }: Recorded): void {
  evolve(fight, event)
  const read = phase ? undefined : format1Phase(event, fight)
  if (read) reachPhase(fight, read)
}

/** Replays entries an event at a time, for a reader who looks at the fight on either side of `apply`. */
export function* stepThrough<Entry extends Recorded>(
  entries: readonly Entry[],
  fight: Fight,
): Generator<{ event: FightEvent; entry: Entry; apply(): void }> {
  for (const entry of entries) {
    for (const event of entry.events) yield { event, entry, apply: () => replayEvent(fight, event, entry) }
    if (entry.phase) reachPhase(fight, entry.phase)
  }
}

const schemas = new Map<string, v.GenericSchema<unknown, FightEvent>>()

function schemaOf(type: string): v.GenericSchema<unknown, FightEvent> | undefined {
  const known = schemas.get(type)
  if (known) return known
  const found: EventSchema<FightEvent> | undefined =
    coreSchemaOf(type) ?? byEventType(gameThatRecords({ type })?.events ?? [])(type)
  const schema = found && namingAKnownGame(found)
  if (schema) schemas.set(type, schema)
  return schema
}

/** A question can be read if some game asks it, about such a thing. */
const phaseSchema = v.pipe(
  PhaseChange,
  v.check(
    ({ question }) =>
      !question ||
      allGameLogs().some(({ subjects }) =>
        Object.entries(subjects).some(([name, about]) => name === question.name && v.is(about, question.about)),
      ),
  ),
)

function versionOf(event: FightEvent): number {
  const game = gameThatRecords(event)
  const since = isCoreEvent(event) ? CORE_EVENTS_SINCE[event.type] : (game?.eventsSince?.[event.type] ?? game?.since)
  return Math.max(since ?? 1, versionOfContents(event))
}

/** A fight's log. Replay applies its events and notes the phases that were reached, and runs no rule and no chart. */
export const FIGHT: Model<Fight, FightEvent> = {
  schemaOf,
  phaseSchema,
  initial: () => Object.assign(initialCore(), ...allGameLogs().map((game) => game.initial())),
  play(fight, entry) {
    for (const event of entry.events) replayEvent(fight, event, entry)
    if (entry.phase) reachPhase(fight, entry.phase)
  },
  outlasts: keepsRoundMoving,
  versionOf,
  checkpoints: new Checkpoints<Fight, FightEvent>(),
}

/** Loads what it takes to play on in a fight, and to tell it. */
export async function loadGamesOf({ state, entries }: FightJournal): Promise<void> {
  const names = new Set([state.settings.game])
  for (const { events } of entries)
    for (const event of events) names.add(gameThatRecords(event)?.name ?? state.settings.game)
  await Promise.all([...names].map(loadGame))
}
