import { dequal } from 'dequal/lite'
import * as v from 'valibot'
import type { Combatant } from '../fight/combatant'
import { rested, timePasses } from '../fight/derived'
import { applyChanges, type Changes, changesFor, Editable, type Patch } from '../fight/patch'
import { copyOf } from '../log/copy'
import { rebased, rebasedFields } from '../log/merging/rebase'
import type { Evolvers } from '../log/model'
import type { Campaign, CampaignEvent } from './campaign'
import { patchIn } from './changes'
import { landReturn } from './landing'
import { foesOfKinds, kindsIn } from './merging/foe-kinds'
import { emptyNight, type Night } from './night'
import { Encounter, type Foes } from './prepared/encounter'

const Unsettable = v.keyof(v.omit(Encounter, ['id', 'name', 'combatants']))

const among = (campaign: Campaign, ids: readonly string[]): Combatant[] =>
  campaign.party.filter(({ id }) => ids.includes(id))

function putIn<Item extends { id: string }>(list: Item[], item: Item): void {
  const place = list.findIndex(({ id }) => id === item.id)
  list[place < 0 ? list.length : place] = item
}

function nightOf(campaign: Campaign, session: string): Night {
  campaign.nights[session] ??= emptyNight()
  return campaign.nights[session]
}

/** The changes, with each list that has been changed meanwhile changed item by item. */
function itemByItem(changes: Changes, was: Patch, member: Combatant): Changes | undefined {
  const patch = patchIn(changes)
  const lists = v.parse(v.array(v.keyof(Editable)), Object.keys(was))
  if (lists.every((key) => dequal(was[key], member[key] ?? []))) return changes
  const merged = lists.map((key) => [key, rebased(key, was[key], patch[key], member[key])])
  return changesFor(member, { ...patch, ...Object.fromEntries(merged) })
}

const foesIn = ({ combatants, dice }: Foes): Foes => (dice ? { combatants, dice } : { combatants })

export const CAMPAIGN_EVOLVERS: Evolvers<Campaign, CampaignEvent> = {
  CampaignStarted({ name, settings }, campaign) {
    Object.assign(campaign, { name, settings })
  },
  CampaignRenamed({ name }, campaign) {
    campaign.name = name
  },
  SettingsChanged({ settings, was }, campaign) {
    const merged = was && {
      thresholds: rebased('thresholds', was.thresholds, settings.thresholds, campaign.settings.thresholds),
    }
    campaign.settings = { ...campaign.settings, ...settings, ...merged }
  },
  CharactersAdded({ characters }, campaign) {
    for (const character of characters) putIn(campaign.party, character)
  },
  CharactersEdited({ ids, changes, was = {} }, campaign) {
    for (const character of among(campaign, ids)) {
      const made = itemByItem(changes, was, character)
      if (made) applyChanges(character, copyOf(made))
    }
  },
  CharactersRemoved({ ids }, campaign) {
    campaign.party = campaign.party.filter(({ id }) => !ids.includes(id))
  },
  PresenceTicked({ ids, present }, campaign) {
    campaign.absent = [...campaign.absent.filter((id) => !ids.includes(id)), ...(present ? [] : ids)]
  },
  PartyRested({ ids, amount }, campaign) {
    // After a merge, one who rested on this device may have died on the other.
    for (const character of among(campaign, ids)) if (character.status !== 'dead') rested(character, amount)
  },
  DayBegan({ day, spent = [] }, campaign) {
    const hasBegun = !!day && day <= campaign.day
    if (!hasBegun) campaign.day = day ?? campaign.day + 1
    for (const character of hasBegun ? among(campaign, spent) : campaign.party) {
      delete character.sunderedToday
      delete character.used
      timePasses(character)
    }
  },
  PartyCarried({ fight, carried }, campaign) {
    const given = { ...campaign.carried[fight] }
    for (const { character, times, declined } of carried) {
      given[character.id] = { character, times }
      if (!declined) putIn(campaign.party, copyOf(character))
    }
    campaign.carried[fight] = given
  },
  PartyReturned({ fight, upTo, partly, members, others = [] }, campaign) {
    const given = { ...campaign.carried[fight] }
    for (const { id, times, changes } of others) {
      const [[member], earlier] = [among(campaign, [id]), given[id]]
      if (!member || !earlier?.handed || earlier.times !== times || dequal(earlier.changes, changes)) continue
      given[id] = landReturn(member, { times, handed: earlier.handed, changes, upTo, partly }, earlier)
    }
    for (const { id, declined, ...returned } of members) {
      const [[member], now] = [among(campaign, [id]), { ...returned, upTo, partly }]
      if (!member && returned.character && !declined && !given[id]) campaign.party.push(copyOf(returned.character))
      given[id] = member ? landReturn(member, now, given[id], declined) : now
    }
    campaign.carried[fight] = given
  },
  SessionDescribed({ session, name, notes, was }, campaign) {
    const current = campaign.sessions[session] ?? {}
    campaign.sessions[session] = was ? rebasedFields(was, { name, notes }, current) : { name, notes }
  },
  FightMoved({ fight, session }, campaign) {
    campaign.moved[fight] = session
  },
  CopyCounted({ opening, chosen, over, voids }, campaign) {
    campaign.counted[opening] = { chosen, over, voids }
  },
  FightDeleted({ opening, entries }, { deleted }) {
    deleted[opening] = [...new Set([...(deleted[opening] ?? []), ...entries])]
  },
  FightRestored({ opening, entries }, { deleted }) {
    deleted[opening] = deleted[opening]?.filter((id) => !entries.includes(id)) ?? []
  },
  EncountersSaved({ encounters }, campaign) {
    for (const encounter of encounters) putIn(campaign.encounters, encounter)
  },
  EncounterEdited({ encounter: id, set, unset, was }, campaign) {
    const encounter = campaign.encounters.find((each) => each.id === id)
    if (!encounter) return
    const current = foesIn(encounter)
    Object.assign(encounter, set)
    for (const key of unset) if (v.is(Unsettable, key)) delete encounter[key]
    if (!was || dequal(was, current)) return
    const now = { ...was, ...set, dice: unset.includes('dice') ? undefined : (set.dice ?? was.dice) }
    delete encounter.dice
    Object.assign(encounter, foesOfKinds(rebased('foes', kindsIn(was), kindsIn(now), kindsIn(current))))
  },
  EncounterDeleted({ encounter }, campaign) {
    campaign.encounters = campaign.encounters.filter(({ id }) => id !== encounter)
  },
  TableSaved({ table }, campaign) {
    putIn(campaign.tables, table)
  },
  TableDeleted({ table }, campaign) {
    campaign.tables = campaign.tables.filter(({ id }) => id !== table)
  },
  AwardNoted({ session, at, award }, campaign) {
    const night = nightOf(campaign, session)
    night.began ??= at
    putIn(night.awards, award)
  },
  AwardStruck({ session, award }, campaign) {
    const night = nightOf(campaign, session)
    night.awards = night.awards.filter(({ id }) => id !== award)
  },
  ShareAgreed({ session, id, share }, campaign) {
    const { shares } = nightOf(campaign, session)
    if (share === undefined) delete shares[id]
    else shares[id] = share
  },
  BonusAgreed({ session, id, bonus }, campaign) {
    const terms = nightOf(campaign, session).terms[id]
    if (terms) terms.bonus = bonus
    for (const member of among(campaign, [id])) member.xpBonus = bonus
  },
  ExperienceAwarded({ session, began, fights, parts }, campaign) {
    const night = nightOf(campaign, session)
    for (const member of campaign.party) {
      const { xp = 0, from = 0 } = parts.find(({ id }) => id === member.id) ?? {}
      const difference = xp - (night.given[member.id] ?? 0)
      if (difference !== 0) member.experience = Math.max(0, (member.experience ?? from) + difference)
    }
    night.began ??= began
    night.fights = fights
    night.given = Object.fromEntries(parts.flatMap(({ id, xp }) => (xp > 0 ? [[id, xp]] : [])))
    night.terms = Object.fromEntries(parts.map(({ id, terms }) => [id, terms]))
  },
  LevelGained({ id, session, level, changes }, campaign) {
    for (const member of among(campaign, [id])) applyChanges(member, changes)
    if (session) nightOf(campaign, session).levels[id] = level
  },
  EffectKept({ effect }, campaign) {
    campaign.effects = [...campaign.effects.filter(({ name }) => name !== effect.name), effect]
  },
  EffectForgotten(forgotten, campaign) {
    campaign.effects = campaign.effects.filter(({ name }) => name !== forgotten.name)
  },
}
