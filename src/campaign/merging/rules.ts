import { dequal } from 'dequal/lite'
import { allOf } from '../../log/by-type'
import type { EffectiveEntry } from '../../log/history'
import type { HasSeen, MergeRules } from '../../log/merging/merged-history'
import type { CampaignEvent } from '../campaign'

// How replay reads a campaign's entries that knew nothing of each other. It is part of the format.

type Effective = EffectiveEntry<CampaignEvent>

const returnKey = (action: string, fight: string): string => `${action} ${fight}`

/** Returns from the copies that do not count, by the latest choice for each fight. */
function voidedIn(effective: readonly Effective[]): Set<string> {
  const choices = effective.flatMap(({ events }) => allOf(events, 'CopyCounted'))
  const latest = new Map(choices.map(({ opening, voids }) => [opening, voids]))
  return new Set([...latest.values()].flat().map(({ action, fight }) => returnKey(action, fight)))
}

export type ReturnEvent = Extract<CampaignEvent, { type: 'PartyReturned' | 'PartyCarried' }>

interface Return {
  entry: Effective
  event: ReturnEvent
}

export const isReturn = (event: CampaignEvent): event is ReturnEvent =>
  event.type === 'PartyReturned' || event.type === 'PartyCarried'

/** Each two returns from one fight that knew nothing of each other, the earlier first. */
function pairsIn(effective: readonly Effective[], voided: ReadonlySet<string>, hasSeen: HasSeen): [Return, Return][] {
  const byFight = new Map<string, Return[]>()
  const pairs: [Return, Return][] = []
  for (const entry of effective)
    for (const event of entry.events.filter(isReturn)) {
      if (voided.has(returnKey(entry.action, event.fight))) continue
      const before = byFight.get(event.fight) ?? []
      for (const earlier of before) if (!hasSeen(entry, earlier.entry)) pairs.push([earlier, { entry, event }])
      byFight.set(event.fight, [...before, { entry, event }])
    }
  return pairs
}

const lengthAt = ({ event }: Return): number => (event.type === 'PartyReturned' && event.length) || Number.NaN

/** Whether one says nothing that the other does not: it is just the same, or the other's fight had been played further. */
const addsNothing = (one: Return, other: Return): boolean =>
  dequal(one.event, other.event) || lengthAt(one) < lengthAt(other)

const timesFor = ({ event }: Return, id: string): number | undefined =>
  event.type === 'PartyReturned'
    ? [...event.members, ...(event.others ?? [])].find((each) => each.id === id)?.times
    : undefined

/**
 * A later return replaces an earlier only for someone whom the fight has not been handed again in between. Where it has
 * been, on a device that never brought as much home itself, the earlier one loses that member.
 */
function withoutOutdated(entries: readonly Effective[], pairs: readonly [Return, Return][]): readonly Effective[] {
  const trimmed = new Map<CampaignEvent, CampaignEvent>()
  for (const [earlier] of pairs) {
    if (earlier.event.type !== 'PartyReturned') continue
    const further = pairs.flatMap(([one, later]) =>
      one.event === earlier.event && lengthAt(later) >= lengthAt(one) ? later : [],
    )
    const members = earlier.event.members.filter(({ id, times }) => {
      const theirs = further.flatMap((later) => timesFor(later, id) ?? [])
      return theirs.length === 0 || theirs.includes(times)
    })
    if (members.length < earlier.event.members.length) trimmed.set(earlier.event, { ...earlier.event, members })
  }
  if (trimmed.size === 0) return entries
  return entries.map((entry) => ({ ...entry, events: entry.events.map((event) => trimmed.get(event) ?? event) }))
}

/** The edits that follow a return in its entry are part of it. */
function withoutReturns({ action, events }: Effective, dropped: ReadonlySet<string>): CampaignEvent[] {
  let isDropped = false
  return events.filter((event) => {
    if (isReturn(event)) isDropped = dropped.has(returnKey(action, event.fight))
    return !isDropped
  })
}

const effectId = (name: string): string => `effect ${name}`

export const CAMPAIGN_MERGING: MergeRules<CampaignEvent> = {
  // Only the later of two returns is ever left out whole, since what was done after the earlier one may rest on it.
  read(entries, { effective, wasMerged, hasSeen }) {
    const dropped = voidedIn(effective)
    const pairs = wasMerged ? pairsIn(entries, dropped, hasSeen) : []
    for (const [earlier, later] of pairs)
      if (addsNothing(later, earlier)) dropped.add(returnKey(later.entry.action, later.event.fight))
    const trimmed = withoutOutdated(entries, pairs)
    return dropped.size > 0 ? trimmed.map((entry) => ({ ...entry, events: withoutReturns(entry, dropped) })) : trimmed
  },

  knownToBoth: ({ effective, hasSeen }) =>
    pairsIn(effective, voidedIn(effective), hasSeen).flatMap(([earlier, later]) => {
      if (addsNothing(earlier, later)) return [earlier.entry.seq]
      return addsNothing(later, earlier) ? [later.entry.seq] : []
    }),

  deletes(event) {
    if (event.type === 'CharactersRemoved') return event.ids
    if (event.type === 'EncounterDeleted') return [event.encounter]
    if (event.type === 'TableDeleted') return [event.table]
    if (event.type === 'AwardStruck') return [event.award]
    return event.type === 'EffectForgotten' ? [effectId(event.name)] : []
  },

  without(event, isDeleted) {
    if (event.type === 'PartyCarried')
      return [{ ...event, carried: event.carried.filter(({ character }) => !isDeleted(character.id)) }]
    if (event.type === 'PartyReturned') return [{ ...event, members: event.members.filter(({ id }) => !isDeleted(id)) }]
    if (event.type === 'EncountersSaved')
      return [{ ...event, encounters: event.encounters.filter(({ id }) => !isDeleted(id)) }]
    if (event.type === 'TableSaved' && isDeleted(event.table.id)) return []
    if (event.type === 'AwardNoted' && isDeleted(event.award.id)) return []
    return event.type === 'EffectKept' && isDeleted(effectId(event.effect.name)) ? [] : [event]
  },
}
