import { type BestiaryJournal, changeBestiary } from '../../bestiary/bestiary'
import { type MonsterClash, monsterClashes, taking as takingMonster } from '../../bestiary/clashes'
import type { CampaignEvent, CampaignJournal } from '../../campaign/campaign'
import { extended } from '../../campaign/campaign-log'
import { type CampaignClash, campaignClashes, taking } from '../../campaign/merging/clashes'
import { choiceOf, copyThatCounts, isSettled, rivalsAmong, voidsNothingNew } from '../../campaign/merging/copy-choice'
import type { FightJournal } from '../../engine/fight-log'
import type { Typed } from '../../log/by-type'
import { keyOf, type Stamps } from '../../log/entry'
import { newestOf, openingOf } from '../../log/entry-ids'
import type { Journal } from '../../log/journal'
import { clashesSince, type Keyed, type MergeSide, mergesIn, versionsAt } from '../../log/merging/clashes'
import type { Addition, Removal } from '../addition'
import type { Placed } from './placing'
import type { CampaignPlan, Merge, Plan } from './plan'

/** What the referee has said in the preview. Anything unsaid goes the way that the preview shows. */
export interface Answers {
  /** By a clash's key. */
  sides?: Record<string, MergeSide>
  /** The log that is to count, by a rivalry's key. */
  copies?: Record<string, string>
  /** Whether something that was deleted is to be kept after all, by its log's key. */
  kept?: Record<string, boolean>
}

/** A fight that went two ways, and has to be asked about. */
export interface Rivalry {
  key: string
  copies: { fight: FightJournal; isHere: boolean }[]
  counted: FightJournal
}

interface DeletedFight {
  fight: FightJournal
  /** It was deleted on the other device. */
  isHere: boolean
  isKept: boolean
}

export interface CampaignOutcome {
  plan: CampaignPlan
  isLeftOut: boolean
  after: CampaignJournal
  fights: Placed[]
  deleted: DeletedFight[]
  rivalries: Rivalry[]
  /** The copies that count now, in place of the one that did here. */
  recounted: FightJournal[]
  clashes: Keyed<CampaignClash>[]
}

/** All that an import would do, and the writes that do it. */
export interface Outcome {
  campaigns: CampaignOutcome[]
  bestiary?: { before: BestiaryJournal; after: BestiaryJournal; clashes: Keyed<MonsterClash>[] }
  others: Placed[]
  additions: (Addition & Partial<Placed>)[]
  removals: Removal[]
}

const placingsOf = ({ fights }: CampaignPlan, { address }: FightJournal): Placed[] =>
  fights.filter((placed) => placed.address.log === address.log)

const isHere = (plan: CampaignPlan, fight: FightJournal): boolean =>
  !placingsOf(plan, fight).some(({ arrival }) => arrival === 'new' || arrival === 'copy')

/** A file of one fight is there to bring that fight back. */
const deletedIn = (plan: CampaignPlan, { kept }: Answers): DeletedFight[] =>
  plan.families
    .flat()
    .filter((fight) => !fight.unreadable && plan.merged.state.deleted[openingOf(fight)]?.includes(newestOf(fight)))
    .map((fight) => ({ fight, isHere: isHere(plan, fight), isKept: kept?.[keyOf(fight.address)] ?? !plan.isInFile }))

/** Whether two devices each chose a copy, and not the same one. */
function wereChosenApart({ before, merged }: CampaignPlan, rivals: readonly FightJournal[], opening: string): boolean {
  return mergesIn(merged, before.entries.length).some((at) => {
    const { base, ours, theirs } = versionsAt(merged, at)
    const [was, mine, other] = [base, ours, theirs].map(({ counted }) => counted[opening])
    const [ourCopy, theirCopy] = [mine, other].map((choice) => copyThatCounts(rivals, choice))
    return mine?.chosen !== was?.chosen && other?.chosen !== was?.chosen && ourCopy !== theirCopy
  })
}

function rivalriesIn(plan: CampaignPlan, gone: readonly FightJournal[], { copies }: Answers): Rivalry[] {
  return plan.families.flatMap((family) => {
    const rivals = rivalsAmong(family.filter((fight) => !gone.includes(fight)))
    const [first, second] = rivals
    if (!first || !second) return []
    const opening = openingOf(first)
    if (isSettled(plan.merged, rivals) && !wereChosenApart(plan, rivals, opening)) return []
    const key = `${first.address.campaign}/${opening}`
    const counted =
      rivals.find(({ address }) => address.log === copies?.[key]) ??
      copyThatCounts(rivals, plan.merged.state.counted[opening]) ??
      first
    const ordered = rivals.map((fight) => ({ fight, isHere: isHere(plan, fight) }))
    return [{ key, counted, copies: ordered.sort((a, b) => Number(b.isHere) - Number(a.isHere)) }]
  })
}

function counting(campaign: CampaignJournal, { copies, counted }: Rivalry): CampaignEvent {
  const others = copies.map(({ fight }) => fight).filter((fight) => fight !== counted)
  return { type: 'CopyCounted', opening: openingOf(counted), ...choiceOf(campaign, counted, others) }
}

/** For a fight that went only one way, but that an idle device would roll back. There is nothing to ask. */
function withoutStaleReturns(campaign: CampaignJournal, family: readonly FightJournal[]): CampaignEvent[] {
  const [only, another] = rivalsAmong(family)
  if (!only || another) return []
  const [opening, choice] = [openingOf(only), choiceOf(campaign, only, [])]
  const known = campaign.state.counted[opening]
  if (voidsNothingNew(choice, known)) return []
  return [{ type: 'CopyCounted', opening, ...choice, voids: [...(known?.voids ?? []), ...choice.voids] }]
}

const restoring = ({ fight }: DeletedFight): CampaignEvent => ({
  type: 'FightRestored',
  opening: openingOf(fight),
  entries: fight.entries.map(({ id }) => id),
})

function campaignOutcome(plan: CampaignPlan, isLeftOut: boolean, answers: Answers, stamps: Stamps): CampaignOutcome {
  if (isLeftOut)
    return { plan, isLeftOut, after: plan.before, fights: [], deleted: [], rivalries: [], recounted: [], clashes: [] }
  const deleted = deletedIn(plan, answers)
  const gone = deleted.filter(({ isKept }) => !isKept).map(({ fight }) => fight)
  const rivalries = rivalriesIn(plan, gone, answers)
  let after = extended(plan.merged, deleted.filter(({ isKept }) => isKept).map(restoring), stamps)
  for (const family of plan.families) after = extended(after, withoutStaleReturns(after, family), stamps)
  for (const rivalry of rivalries) after = extended(after, [counting(after, rivalry)], stamps)
  // What a copy that does not count did to the party is no longer anything to disagree about.
  const clashes = clashesSince(after, plan.before.entries.length, campaignClashes)
  for (const { key, clash } of clashes) {
    const side = answers.sides?.[key]
    if (side) after = extended(after, taking(after.state, clash, side), stamps)
  }
  const fights = plan.fights.filter(({ address }) => !gone.some((fight) => fight.address.log === address.log))
  const recounted = plan.families.flatMap((family) => {
    const countedBy = ({ state }: CampaignJournal, copies: FightJournal[]): FightJournal | undefined =>
      copies[0] && copyThatCounts(copies, state.counted[openingOf(copies[0])])
    const was = countedBy(
      plan.before,
      family.filter((fight) => isHere(plan, fight)),
    )
    const now = countedBy(
      after,
      family.filter((fight) => !gone.includes(fight)),
    )
    return was && now && was !== now ? [now] : []
  })
  return { plan, isLeftOut, after, fights, deleted, rivalries, recounted, clashes }
}

function bestiaryOutcome(
  { before, merged }: NonNullable<Plan['bestiary']>,
  { sides }: Answers,
  stamps: Stamps,
): Outcome['bestiary'] {
  const clashes = clashesSince(merged, before.entries.length, monsterClashes)
  let after = merged
  for (const { key, clash } of clashes) {
    const command = sides?.[key] && takingMonster(after.state, clash, sides[key])
    if (command) after = changeBestiary(after, command, stamps)
  }
  return { before, after, clashes }
}

const additionOf = <State, Event extends Typed>(
  { before, merged, arriving }: Merge<State, Event>,
  after: Journal<State, Event>,
): Addition => ({
  address: before.address,
  after: before.entries.at(-1)?.id,
  entries: [...arriving, ...after.entries.slice(merged.entries.length)],
})

/** Whether the import takes this fight off the device. */
export const isGoing = ({ isHere, isKept }: DeletedFight): boolean => isHere && !isKept

function removalsOf({ plan, deleted }: CampaignOutcome): Removal[] {
  const going = deleted.filter(isGoing)
  const asStored = ({ fight }: DeletedFight): Removal => ({
    address: fight.address,
    last: placingsOf(plan, fight)[0]?.after ?? newestOf(fight),
  })
  return [...plan.copies, ...going.map(asStored)]
}

export function outcomeOf(plan: Plan, answers: Answers, stamps: Stamps): Outcome {
  // A backup of nothing but deleted campaigns is there to bring them back.
  const holdsOthers = plan.campaigns.some(({ wasDeleted }) => !wasDeleted)
  const campaigns = plan.campaigns.map((each) => {
    const isKept = answers.kept?.[keyOf(each.merged.address)] ?? !holdsOthers
    return campaignOutcome(each, each.wasDeleted && !isKept, answers, stamps)
  })
  const taken = campaigns.filter(({ isLeftOut }) => !isLeftOut)
  const bestiary = plan.bestiary && bestiaryOutcome(plan.bestiary, answers, stamps)
  const additions = [
    ...taken.flatMap((each) => [additionOf(each.plan, each.after), ...each.fights]),
    ...(plan.bestiary && bestiary ? [additionOf(plan.bestiary, bestiary.after)] : []),
    ...plan.others,
  ]
  return {
    campaigns,
    bestiary,
    others: plan.others,
    additions: additions.filter(({ entries }) => entries.length > 0),
    removals: taken.flatMap(removalsOf),
  }
}
