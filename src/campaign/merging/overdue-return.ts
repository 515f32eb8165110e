import { dequal } from 'dequal/lite'
import { allOf } from '../../log/by-type'
import { goesItemByItem } from '../../log/merging/rebase'
import type { Campaign, CampaignEvent, Returned } from '../campaign'
import { carry, differences, type FightParty } from '../carry'
import { changesBetween, patchIn } from '../changes'

/**
 * What a paused fight had yet to bring home to the campaign as its `own` device had it, if the other device has changed
 * any of those people meanwhile. Anyone in whom both have set one field is left for the referee to be asked about.
 */
export function overdueReturn(merged: Campaign, own: Campaign, party: FightParty): CampaignEvent[] {
  const [returned] = allOf(carry(own, party), 'PartyReturned')
  const due = differences(merged, party).filter(({ fightChanged }) => fightChanged)
  function changedElsewhere({ id }: Returned): Record<string, unknown> {
    const [was, now] = [own, merged].map(({ party: members }) => members.find((member) => member.id === id))
    return patchIn(was && now && changesBetween(was, now))
  }
  function merges(member: Returned): boolean {
    const theirs = changedElsewhere(member)
    return Object.entries(patchIn(member.changes)).every(
      ([key, value]) => key === 'damage' || goesItemByItem(key) || !(key in theirs) || dequal(theirs[key], value),
    )
  }
  const members =
    returned?.members.filter((each) => due.some(({ inFight }) => inFight.id === each.id) && merges(each)) ?? []
  const isOverdue = members.some((member) => Object.keys(changedElsewhere(member)).length > 0)
  return returned && isOverdue ? [{ ...returned, members }] : []
}
