import {
  type Clash,
  clashesAmong,
  inEachVersion,
  type MergeSide,
  sideTaken,
  type Versions,
  withSide,
} from '../../log/merging/clashes'
import { sumOf } from '../../rules/dice'
import type { Campaign, CampaignEvent } from '../campaign'
import { THINGS, type Things } from './things'

export type KindOfThing = keyof Things
export type CampaignClash<Kind extends KindOfThing = KindOfThing> = {
  [Each in Kind]: Clash<Things[Each]> & { kind: Each }
}[Kind]

export const thingsOf = <Kind extends KindOfThing>(kind: Kind, campaign: Campaign): Map<string, Things[Kind]> =>
  new Map(THINGS[kind].all(campaign))

const KINDS = Object.keys(THINGS).filter((kind): kind is KindOfThing => kind in THINGS)

const clashesOf = <Kind extends KindOfThing>(kind: Kind, versions: Versions<Campaign>): CampaignClash<Kind>[] =>
  clashesAmong(inEachVersion(versions, (campaign) => thingsOf(kind, campaign))).map((clash) => ({ ...clash, kind }))

/** Someone's experience apart from what nights have awarded them. */
function unawardedOf({ party, nights }: Campaign, id: string): number | undefined {
  const experience = party.find((member) => member.id === id)?.experience
  return experience === undefined
    ? undefined
    : experience - sumOf(Object.values(nights).map(({ given }) => given[id] ?? 0))
}

/** Two nights' awards add up, and one night awarded in two ways is a clash of its own. Neither is one for each sheet. */
function isOnlyAwards({ kind, id, field }: CampaignClash, versions: Versions<Campaign>): boolean {
  if (kind !== 'member' || field !== 'experience') return false
  const { base, ours, theirs, merged } = inEachVersion(versions, (campaign) => unawardedOf(campaign, id))
  const edited = [ours, theirs].filter((side) => side !== base)
  return (edited.length > 0 ? edited : [base]).every((side) => side === merged)
}

export const campaignClashes = (versions: Versions<Campaign>): CampaignClash[] =>
  KINDS.flatMap((kind): CampaignClash[] => clashesOf(kind, versions))
    // Whether someone is present goes with them when they are removed.
    .filter(({ kind, field }) => field || THINGS[kind].remove)
    .filter((clash) => !isOnlyAwards(clash, versions))

export const sideIn = <Kind extends KindOfThing>(
  campaign: Campaign,
  clash: CampaignClash<Kind>,
): MergeSide | undefined => sideTaken<Things[Kind]>(clash, thingsOf(clash.kind, campaign).get(clash.id))

/** The ordinary edit that takes one side of a clash. */
export function taking<Kind extends KindOfThing>(
  campaign: Campaign,
  clash: CampaignClash<Kind>,
  side: MergeSide,
): CampaignEvent[] {
  if (sideIn(campaign, clash) === side) return []
  const { put, remove } = THINGS[clash.kind]
  const now = thingsOf(clash.kind, campaign).get(clash.id)
  const wanted = withSide<Things[Kind]>(clash, side, now)
  if (wanted) return put(wanted, clash.id, campaign)
  return now && remove ? [remove(now, clash.id)] : []
}
