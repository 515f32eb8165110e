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

/** Returns from a paused fight that another device had played further, whichever was made later. */
function outplayedIn(effective: readonly Effective[], voided: ReadonlySet<string>, hasSeen: HasSeen): string[] {
  const byFight = new Map<string, { entry: Effective; length: number }[]>()
  for (const entry of effective)
    for (const { fight, length } of allOf(entry.events, 'PartyReturned'))
      if (length && !voided.has(returnKey(entry.action, fight)))
        byFight.set(fight, [...(byFight.get(fight) ?? []), { entry, length }])
  const areStrangers = (one: Effective, other: Effective): boolean => !hasSeen(one, other) && !hasSeen(other, one)
  return [...byFight].flatMap(([fight, returns]) =>
    returns
      .filter(({ entry, length }) => returns.some((other) => other.length > length && areStrangers(entry, other.entry)))
      .map(({ entry }) => returnKey(entry.action, fight)),
  )
}

/** The edits that follow a return in its entry are part of it. */
function withoutReturns({ action, events }: Effective, dropped: ReadonlySet<string>): CampaignEvent[] {
  let isDropped = false
  return events.filter((event) => {
    if (event.type === 'PartyReturned' || event.type === 'PartyCarried')
      isDropped = dropped.has(returnKey(action, event.fight))
    return !isDropped
  })
}

const effectId = (name: string): string => `effect ${name}`

export const CAMPAIGN_MERGING: MergeRules<CampaignEvent> = {
  reading(effective, hasSeen, wasMerged) {
    const voided = voidedIn(effective)
    const dropped = new Set([...voided, ...(wasMerged ? outplayedIn(effective, voided, hasSeen) : [])])
    return (entry) => (dropped.size > 0 ? withoutReturns(entry, dropped) : entry.events)
  },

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
    if (event.type === 'EncountersSaved')
      return [{ ...event, encounters: event.encounters.filter(({ id }) => !isDeleted(id)) }]
    if (event.type === 'TableSaved' && isDeleted(event.table.id)) return []
    if (event.type === 'AwardNoted' && isDeleted(event.award.id)) return []
    return event.type === 'EffectKept' && isDeleted(effectId(event.effect.name)) ? [] : [event]
  },
}
