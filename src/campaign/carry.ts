import { dequal } from 'dequal/lite'
import type { FightJournal } from '../engine/fight-log'
import { type Combatant, isMonster, ownSideOf } from '../fight/combatant'
import { ifAny } from '../fight/effects/in-force'
import type { CoreFight } from '../fight/state'
import { isCopy } from '../log/entry'
import { holds } from '../log/entry-ids'
import { stateAfter } from '../log/journal'
import { areAlikeButForXp, withAdvancement } from './advancement'
import { afterTheFight, asMember } from './after-the-fight'
import type { Campaign, CampaignEvent, Carried, Returned } from './campaign'
import { CAMPAIGN } from './campaign-log'
import { changesBetween, editOf, patchIn, withBothChanges } from './changes'
import { idOfFight } from './summary'

/** The party as one fight has it. */
export interface FightParty {
  fight: string
  members: Combatant[]
  copied: CoreFight['copied']
  entries: readonly { id: string }[]
  /** The logs of this fight's other copies, any of which may have been carried. */
  twins: readonly string[]
  /** The party has rested since it ended, so that their being as it found them does not mean that nothing has happened. */
  restedSince?: boolean
  isPaused: boolean
}

export const partyIn = (
  { address, entries, state: { roster, copied, round, stage } }: FightJournal,
  twins: readonly string[] = [],
): FightParty => ({
  fight: idOfFight({ address, entries }),
  entries,
  twins,
  copied,
  isPaused: stage !== 'ended',
  members: roster
    .filter((someone) => copied[someone.id] || (ownSideOf(someone) === 'party' && !isMonster(someone)))
    .map((someone) => asMember(someone, round)),
})

/** One character, as the fight and the campaign each have them. */
export interface Difference {
  inFight: Combatant
  inCampaign?: Combatant
  /** What taking the fight's version would make them. */
  ifTaken: Combatant
  /** With what each has changed and their wounds added up, unless they have set one field in different ways. */
  withBoth?: Combatant
  /** Since the fight last copied or carried them. */
  fightChanged: boolean
  campaignChanged: boolean
}

/** The character as a carry left them. */
function asCarried({ character, handed, changes }: Carried): Combatant | undefined {
  const sheet = character ?? (handed && { ...handed, ...patchIn(changes) })
  return sheet && afterTheFight(sheet)
}

/** A copy was carried, if at all, under its original's name, and the original may since have been deleted. */
function carriedAsOriginal(campaign: Campaign, { fight, entries }: FightParty, inFight: Combatant): Carried[] {
  if (!isCopy(fight, entries)) return []
  const ids = new Set(entries.map(({ id }) => id))
  return Object.values(campaign.carried)
    .flatMap((given) => given[inFight.id] ?? [])
    .filter((carried) => (carried.upTo ? ids.has(carried.upTo) : dequal(asCarried(carried), inFight)))
}

/**
 * The character as the fight and the campaign last agreed on them. It is `disputed` if the campaign has since had
 * them from another version of this fight: the fight's own, older word must then not be taken for news. It
 * `isTakenBack` if that version was this fight's own, and has been undone as far as an earlier hand-over.
 */
function lastAgreed(
  campaign: Campaign,
  party: FightParty,
  inFight: Combatant,
): { base?: Combatant; ours?: Carried; disputed: boolean; isTakenBack: boolean } {
  const { fight, twins, copied } = party
  const copy = copied[inFight.id]
  const carries = [fight, ...twins]
    .flatMap((log) => campaign.carried[log]?.[inFight.id] ?? [])
    .concat(carriedAsOriginal(campaign, party, inFight))
    .filter(({ times }) => times >= (copy?.times ?? 0))
  const isOurs = ({ upTo, times, ...rest }: Carried): boolean =>
    dequal(asCarried({ times, ...rest }), inFight) ||
    (times === (copy?.times ?? 0) && (upTo ? holds(party, upTo) : twins.length === 0))
  const ours = carries.find(isOurs)
  const base = ours ? asCarried(ours) : copy && afterTheFight(copy.character)
  const isTakenBack = !ours && carries.some(({ upTo }) => holds(party, upTo))
  return { base, ours, disputed: !ours && (carries.length > 0 || !!party.restedSince), isTakenBack }
}

export function differences(campaign: Campaign, party: FightParty): Difference[] {
  return party.members.flatMap((inFight) => {
    const { base, ours, disputed, isTakenBack } = lastAgreed(campaign, party, inFight)
    const member = campaign.party.find(({ id }) => id === inFight.id)
    const inCampaign = member && afterTheFight(member)
    // Someone the referee has taken out of the party stays out.
    if ((base || disputed) && !inCampaign) return []
    const fightChanged = isTakenBack || !dequal(inFight, base)
    const same = areAlikeButForXp(inFight, inCampaign)
    if (same && !fightChanged) return []
    // Two fights that deal the same wound leave someone alike in both, and they have still been wounded twice.
    const isHurtInBoth = party.isPaused && !disputed && !!base && (base.damage !== inCampaign?.damage || !!ours?.spared)
    return [
      {
        inFight,
        inCampaign,
        ifTaken: withAdvancement(campaign, inFight, inCampaign, base),
        withBoth: disputed ? undefined : withBothChanges(base, inFight, inCampaign, ours),
        fightChanged,
        campaignChanged: isHurtInBoth || (!same && (disputed || !areAlikeButForXp(inCampaign, base))),
      },
    ]
  })
}

export const isConflict = ({ fightChanged, campaignChanged }: Difference): boolean => fightChanged && campaignChanged

/** The ids of those who have changed in both. */
export const conflictingIn = (all: readonly Difference[]): string[] =>
  all.filter(isConflict).map(({ inFight }) => inFight.id)

function returnOf(inFight: Combatant, { copied }: FightParty): Returned {
  const { id } = inFight
  const copy = copied[id]
  if (!copy) return { id, times: 0, character: inFight }
  return { id, times: copy.times, handed: copy.character, changes: changesBetween(copy.character, inFight) }
}

/** How many entries a fight has in which nothing happened. */
const OPENED_AND_ENDED = 2

export interface Carrying {
  /** After a correction: the campaign's stays even where only the fight has changed. */
  onlyChosen?: boolean
  /** Those who are to have the changes of both. */
  joined?: readonly string[]
}

/** Those whose return is due. Those whose whole sheet is `taken` from the fight come with what they are to become. */
function newsAmong(
  all: readonly Difference[],
  chosen: readonly string[] | undefined,
  { onlyChosen, joined = [] }: Carrying,
): { inFight: Combatant; taken?: Combatant; declined?: true }[] {
  return all.flatMap(({ inFight, ifTaken, withBoth, fightChanged, campaignChanged }) => {
    if (!fightChanged) return []
    if (withBoth && joined.includes(inFight.id)) return { inFight }
    if (campaignChanged && !chosen) return []
    const isDeclined = (campaignChanged || onlyChosen) && !chosen?.includes(inFight.id)
    return isDeclined ? { inFight, declined: true } : { inFight, taken: ifTaken }
  })
}

/**
 * Gives the campaign whatever the fight has changed. Where both have changed someone the campaign's stays, unless
 * `chosen` names them. Without `chosen` nobody has been asked, so those are left for later.
 */
export function carry(
  campaign: Campaign,
  party: FightParty,
  chosen?: readonly string[],
  how: Carrying = {},
): CampaignEvent[] {
  const all = differences(campaign, party)
  const news = newsAmong(all, chosen, how)
  // The end of a fight that was played outranks what another device may bring home from its middle, even with no news.
  const isEnding = !!chosen && !how.onlyChosen && !party.isPaused && party.entries.length > OPENED_AND_ENDED
  if (news.length === 0 && !isEnding) return []
  const changed = all.filter(({ fightChanged }) => fightChanged).map(({ inFight }) => inFight)
  const others = party.members.filter((member) => !changed.includes(member)).map((member) => returnOf(member, party))
  const returned: CampaignEvent = {
    type: 'PartyReturned',
    fight: party.fight,
    upTo: party.entries.at(-1)?.id,
    length: party.entries.length,
    partly: news.length < changed.length || undefined,
    members: news.map(({ inFight, declined }) => ({ ...returnOf(inFight, party), declined })),
    others: ifAny(others.map(({ id, times, changes }) => ({ id, times, changes }))),
  }
  // Taking this fight's version of someone also gives up whatever else the campaign had done to them.
  const edits = stateAfter(CAMPAIGN, campaign, [returned]).party.flatMap((member): CampaignEvent[] => {
    const taken = news.find(({ inFight }) => inFight.id === member.id)?.taken
    return editOf(member, taken && changesBetween(member, taken))
  })
  return [returned, ...edits]
}

/**
 * The campaign as it would be with these fights carried, and the events that would make it so. A paused fight's wound
 * stands beside whatever else has happened to someone meanwhile, such as a level from another device.
 */
export function gathered(
  campaign: Campaign,
  away: readonly FightParty[],
): { campaign: Campaign; events: CampaignEvent[] } {
  const events: CampaignEvent[] = []
  let present = campaign
  for (const party of away) {
    const joined = party.isPaused ? conflictingIn(differences(present, party)) : []
    const carried = carry(present, party, undefined, { joined })
    events.push(...carried)
    present = stateAfter(CAMPAIGN, present, carried)
  }
  return { campaign: present, events }
}
