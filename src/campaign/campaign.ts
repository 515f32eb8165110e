import * as v from 'valibot'
import { Combatant } from '../fight/combatant'
import { flag, id, ids, note } from '../fight/events'
import { Changes, Editable } from '../fight/patch'
import { COPY_MARK, event, isCopy } from '../log/entry'
import type { Journal } from '../log/journal'
import { Effect } from '../rules/abilities/effect'
import { Settings } from '../rules/settings'
import { Award, AwardedPart, type Night } from './night'
import { Encounter, Foes, WanderingTable } from './prepared/encounter'

/** All that one fight has done to one member of the party, since it was last handed them. */
const Returned = v.object({
  id,
  /** How many times the fight had been handed them. */
  times: v.number(),
  /** The sheet that the fight was handed. The changes are to this, and a later return takes one back to it. */
  handed: v.optional(Combatant),
  changes: v.optional(Changes),
  /** In place of changes, for someone who joined the party in this fight. */
  character: v.optional(Combatant),
  /** The referee kept the campaign's version, so this is noted and not applied. */
  declined: v.optional(v.boolean()),
})
export type Returned = v.InferOutput<typeof Returned>

/** Which copy of a fight counts. A fight is known on every device by the id of its `opening` entry. */
export const CopyChoice = v.object({
  /** The newest entry that the chosen copy had, and those that the others had. */
  chosen: id,
  over: ids,
  /** The returns that those others have made, which replay leaves out. */
  voids: v.array(v.object({ action: id, fight: id })),
})
export type CopyChoice = v.InferOutput<typeof CopyChoice>

// Where an edit says what a list or a record `was`, replay changes only the items or fields that the edit did.
export const CampaignEvent = v.variant('type', [
  event('CampaignStarted', { name: v.string(), settings: Settings }),
  event('CampaignRenamed', { name: v.string() }),
  event('SettingsChanged', { settings: v.partial(Settings), was: v.optional(v.pick(Settings, ['thresholds'])) }),
  event('CharactersAdded', { characters: v.array(Combatant) }),
  event('CharactersEdited', { ids, changes: Changes, was: v.optional(v.partial(Editable)) }),
  event('CharactersRemoved', { ids }),
  event('PresenceTicked', { ids, present: v.boolean() }),
  event('PartyRested', { ids, amount: v.number() }),
  /** If another device has begun that `day`, it is new only for those whom this one knew to have `spent` something. */
  event('DayBegan', { day: v.optional(v.number()), spent: v.optional(ids) }),
  event('PartyReturned', {
    fight: id,
    upTo: v.optional(id),
    /** How many entries the fight had. */
    length: v.optional(v.number()),
    /** It leaves out someone about whom the referee has yet to be asked. */
    partly: flag,
    members: v.array(Returned),
    /** Those of whom it has no news for this device. Another device's return may have said otherwise of them. */
    others: v.optional(v.array(v.pick(Returned, ['id', 'times', 'changes']))),
  }),
  /** As format 1 brought the party home, in whole sheets. It is still read, and no longer written. */
  event('PartyCarried', {
    fight: id,
    /** Each with the number of times the fight had been handed them. The declined stay as the campaign has them. */
    carried: v.array(v.object({ character: Combatant, times: v.number(), declined: v.optional(v.boolean()) })),
  }),
  event('SessionDescribed', {
    session: id,
    name: note,
    notes: note,
    was: v.optional(v.object({ name: note, notes: note })),
  }),
  event('FightMoved', { fight: id, session: id }),
  event('CopyCounted', { opening: id, ...CopyChoice.entries }),
  /** With the ids of all its entries, so that a version which has been played further is not taken for it. */
  event('FightDeleted', { opening: id, entries: ids }),
  event('FightRestored', { opening: id, entries: ids }),
  event('EncountersSaved', { encounters: v.array(Encounter) }),
  event('EncounterEdited', {
    encounter: id,
    set: v.partial(v.omit(Encounter, ['id'])),
    unset: v.array(v.string()),
    was: v.optional(Foes),
  }),
  event('EncounterDeleted', { encounter: id }),
  event('TableSaved', { table: WanderingTable }),
  event('TableDeleted', { table: id }),
  event('AwardNoted', { session: id, at: v.number(), award: Award }),
  event('AwardStruck', { session: id, award: id }),
  event('ShareAgreed', { session: id, id, share: v.optional(v.number()) }),
  event('BonusAgreed', { session: id, id, bonus: v.number() }),
  /** It takes the place of the session's earlier award. */
  event('ExperienceAwarded', { session: id, began: v.number(), fights: ids, parts: v.array(AwardedPart) }),
  event('LevelGained', { id, session: v.optional(id), level: v.number(), changes: Changes }),
  /** It takes the place of any of the same name. */
  event('EffectKept', { effect: Effect }),
  event('EffectForgotten', { name: v.string() }),
])
export type CampaignEvent = v.InferOutput<typeof CampaignEvent>

/** `upTo` is the fight's newest entry at the time. A copy of the fight that lacks it did not make this carry. */
export type Carried = Omit<Returned, 'id' | 'declined'> & {
  upTo?: string
  partly?: boolean
  /** How much of its damage never reached the sheet: it was declined, or another fight had left too few hit points. */
  spared?: number
}

export interface Campaign {
  name: string
  settings: Settings
  day: number
  party: Combatant[]
  absent: string[]
  /** For each fight, what it last said of each character. */
  carried: Record<string, Record<string, Carried>>
  sessions: Record<string, { name?: string; notes?: string }>
  /** Fights moved out of the game session they opened in. */
  moved: Record<string, string>
  /** By the id of each fight's opening entry: which of its copies counts, and the entries of those that were deleted. */
  counted: Record<string, CopyChoice>
  deleted: Record<string, string[]>
  nights: Record<string, Night>
  encounters: Encounter[]
  tables: WanderingTable[]
  /** The referee's own. */
  effects: Effect[]
}

export type CampaignJournal = Journal<Campaign, CampaignEvent>

export const campaignName = ({ address, entries, state }: CampaignJournal): string =>
  `${state.name || 'Unreadable campaign'}${isCopy(address.campaign, entries) || address.campaign.endsWith(COPY_MARK) ? ' (copy)' : ''}`
