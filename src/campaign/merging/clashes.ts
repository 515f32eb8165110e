import {
  type Clash,
  clashesAmong,
  inEachVersion,
  type MergeSide,
  sideTaken,
  type Versions,
  withSide,
} from '../../log/merging/clashes'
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

export function campaignClashes(versions: Versions<Campaign>): CampaignClash[] {
  const all: CampaignClash[] = KINDS.flatMap((kind) => clashesOf(kind, versions))
  const paid = clashesOf('payout', versions).flatMap(({ ours, theirs }) =>
    Object.keys({ ...ours?.payout.given, ...theirs?.payout.given }),
  )
  // A night that was awarded in two ways is one question, and not one for each sheet. Whoever is gone is not absent.
  const followsFromAnother = (clash: CampaignClash): boolean =>
    (clash.kind === 'member' && clash.field === 'experience' && paid.includes(clash.id)) ||
    (!clash.field && !THINGS[clash.kind].remove)
  return all.filter((clash) => !followsFromAnother(clash))
}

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
