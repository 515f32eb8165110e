import { changesFor, type Wishes } from '../fight/core/changes'
import type { Chance } from '../fight/core/game'
import { muster, type Recruits } from '../fight/core/muster'
import { gameOf } from '../fight/games'
import type { Campaign, CampaignEvent } from './campaign'

export function enrol(campaign: Campaign, recruits: Recruits, chance: Chance): CampaignEvent[] {
  const sheet = { ...recruits.sheet, ...gameOf(campaign).enlist(recruits.sheet) }
  return [{ type: 'CharactersAdded', characters: muster({ ...recruits, sheet }, campaign.party, chance) }]
}

export const editMembers = ({ party }: Campaign, ids: readonly string[], wishes: Wishes): CampaignEvent[] =>
  party.flatMap((member) => {
    const changes = ids.includes(member.id) && changesFor(member, wishes)
    return changes ? [{ type: 'CharactersEdited', ids: [member.id], changes }] : []
  })

/** Heals everyone present who is still alive. */
export const rest = ({ party, absent }: Campaign, amount: number): CampaignEvent[] => [
  {
    type: 'PartyRested',
    ids: party.filter(({ id, status }) => status !== 'dead' && !absent.includes(id)).map(({ id }) => id),
    amount,
  },
]
