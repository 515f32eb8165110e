import { muster, type Recruits } from '../fight/muster'
import { changesFor, type Edits } from '../fight/patch'
import type { Chance } from '../games/game'
import { gameOf } from '../games/registry'
import type { Campaign, CampaignEvent } from './campaign'

export function enrol(campaign: Campaign, recruits: Recruits, chance: Chance): CampaignEvent[] {
  const sheet = { ...recruits.sheet, ...gameOf(campaign).enlist(recruits.sheet) }
  return [{ type: 'CharactersAdded', characters: muster({ ...recruits, sheet }, campaign.party, chance) }]
}

export const editMembers = ({ party }: Campaign, edits: Edits): CampaignEvent[] =>
  party.flatMap((member) => {
    const changes = changesFor(member, edits[member.id] ?? {})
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
