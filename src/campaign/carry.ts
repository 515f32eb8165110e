import { dequal } from 'dequal/lite'
import { produce } from 'immer'
import { type Combatant, isMonster, type Status } from '../fight/core/combatant'
import type { Core } from '../fight/core/state'
import { plain } from '../log/entry'
import { CAMPAIGN, type Campaign, type CampaignEvent } from './campaign'

/** The party as one fight has it. */
export interface FightParty {
  fight: string
  members: Combatant[]
  copied: Core['copied']
}

function lastingStatus({ status, statusEnds, role }: Combatant): Status {
  // A character who ran or yielded is back by the next fight. A follower who did may not be.
  const passes = status === 'asleep' || (role === 'character' && (status === 'fled' || status === 'surrendered'))
  return statusEnds || passes ? 'up' : status
}

/** What is left of someone's state once the fight is over. */
export function lasting(someone: Combatant): Combatant {
  const { casting, stunted, ruledStaggered, statusEnds, holdsBack, distance, ...kept } = someone
  return plain({ ...kept, status: lastingStatus(someone), conditions: someone.conditions.filter(({ ends }) => !ends) })
}

export const partyIn = (fight: string, { roster, copied }: Core): FightParty => ({
  fight,
  copied,
  members: roster
    .filter((someone) => copied[someone.id] || (someone.side === 'party' && !isMonster(someone)))
    .map((someone) => lasting({ ...someone, side: 'party' })),
})

/** One character, as the fight and the campaign each have them. */
export interface Difference {
  inFight: Combatant
  inCampaign?: Combatant
  /** Since the fight last copied or carried them. */
  fightChanged: boolean
  campaignChanged: boolean
}

export function differences(campaign: Campaign, { fight, members, copied }: FightParty): Difference[] {
  return members.flatMap((inFight) => {
    const copy = copied[inFight.id]
    const carry = campaign.carried[fight]?.[inFight.id]
    const agreed = carry && carry.times === (copy?.times ?? 0) ? carry : copy
    const base = agreed && lasting(agreed.character)
    const member = campaign.party.find(({ id }) => id === inFight.id)
    const inCampaign = member && lasting(member)
    // Someone the referee has taken out of the party stays out.
    if (base && !inCampaign) return []
    const fightChanged = !dequal(inFight, base)
    const same = dequal(inFight, inCampaign)
    if (same && !fightChanged) return []
    return [{ inFight, inCampaign, fightChanged, campaignChanged: !same && !dequal(inCampaign, base) }]
  })
}

export const isConflict = ({ fightChanged, campaignChanged }: Difference): boolean => fightChanged && campaignChanged

/**
 * Gives the campaign whatever the fight has changed. Where both have changed someone the campaign's stays, unless
 * `chosen` names them. Without `chosen` nobody has been asked, so those are left for later. After a correction,
 * `onlyChosen` keeps the campaign's even where only the fight has changed.
 */
export function carry(
  campaign: Campaign,
  party: FightParty,
  chosen?: readonly string[],
  { onlyChosen = false } = {},
): CampaignEvent[] {
  const carried = differences(campaign, party)
    .filter((each) => each.fightChanged && (chosen || !each.campaignChanged))
    .map(({ inFight, campaignChanged }) => ({
      character: inFight,
      times: party.copied[inFight.id]?.times ?? 0,
      declined: ((campaignChanged || onlyChosen) && !chosen?.includes(inFight.id)) || undefined,
    }))
  return carried.length > 0 ? [{ type: 'PartyCarried', fight: party.fight, carried }] : []
}

/** The campaign as it would be with its paused fights carried, and the events that would make it so. */
export function gathered(
  campaign: Campaign,
  paused: readonly FightParty[],
): { campaign: Campaign; events: CampaignEvent[] } {
  const events: CampaignEvent[] = []
  let present = campaign
  for (const party of paused)
    for (const event of carry(present, party)) {
      events.push(event)
      present = produce(present, (draft) => CAMPAIGN.evolve(draft, event))
    }
  return { campaign: present, events }
}
