import * as v from 'valibot'
import { PhaseChange } from './phase'

/** The newest version of an entry that this release can read. */
export const FORMAT_VERSION = 2

/** The one stored record. Its key is `[campaign, log, seq]`, and it is never updated. */
export const Entry = v.object({
  campaign: v.string(),
  log: v.string(),
  seq: v.pipe(v.number(), v.integer(), v.minValue(0)),
  id: v.string(),
  /** Milliseconds since 1970. */
  time: v.number(),
  version: v.number(),
  /** The id of the action's first entry. */
  action: v.string(),
  finishes: v.boolean(),
  /** An earlier action whose question this entry leaves. It is told and corrected with that one, and undone with its own. */
  settles: v.optional(v.string()),
  /** In a fight, those whom the referee had picked to act, in place of whoever was next. */
  chosen: v.optional(v.array(v.string())),
  /** In a fight. Format 1 recorded none. */
  phase: v.optional(PhaseChange),
  /** In a merged log, the newest entries that its writer had seen, where those are not all that are stored before it. */
  follows: v.optional(v.array(v.string())),
  /** In a campaign or the bestiary, for one from another device: the `seq` at which its import began. It is not exported. */
  importedAt: v.optional(v.number()),
  /** On the first entry of a fight that is kept as a copy: the log that it was begun in. */
  copyOf: v.optional(v.string()),
  events: v.array(v.unknown()),
})
export type Entry<Event = unknown> = Omit<v.InferOutput<typeof Entry>, 'events'> & { events: Event[] }

export interface Address {
  campaign: string
  log: string
}

/** The name of a campaign's own log, beside those of its fights. */
export const CAMPAIGN_LOG = 'campaign'
/** Where the referee's own monsters are kept. */
export const BESTIARY: Address = { campaign: 'referee', log: 'bestiary' }
/** Where sample fights are kept, outside any campaign. */
export const SAMPLES = 'samples'
/** Where players' own cards are kept. Each is stored as a fight is. */
export const CARDS = 'cards'

export const isFightLog = ({ campaign, log }: Address): boolean =>
  log !== CAMPAIGN_LOG && campaign !== BESTIARY.campaign

export const keyOf = ({ campaign, log }: Address): string => `${campaign}/${log}`

/** Follows the id of a copy whose usual id is taken: "0p4m2z~". */
export const COPY_MARK = '~'

export const withoutCopyMarks = (id: string): string => id.split(COPY_MARK)[0] ?? id

/** A log kept beside one it had diverged from is named after its first differing entry. */
export const isCopy = (id: string, entries: readonly { id: string }[]): boolean =>
  entries.some((entry) => entry.id === withoutCopyMarks(id))

/** The clock and the source of ids, which pure code is handed and never reaches for. */
export interface Stamps {
  now(): number
  newId(): string
}

/** A copy as JSON would carry it, so that what is played, stored and exported is the same value. */
export const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value))

/** Set on an event that nobody tapped for, such as a round beginning. */
const automatic = v.optional(v.boolean())

export const event = <const Type extends string, const Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined>; automatic: typeof automatic } & Fields, undefined> =>
  v.object({ type: v.literal(type), automatic, ...fields })

export const campaignAddress = (campaign: string): Address => ({ campaign, log: CAMPAIGN_LOG })
