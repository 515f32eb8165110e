import * as v from 'valibot'
import type { Combatant } from '../../fight/combatant'
import * as input from '../../fight/inputs'
import { enlisted, muster } from '../../fight/muster'
import { changesFor } from '../../fight/patch'
import { rollNotation } from '../../fight/rolling'
import { idsOf } from '../../fight/state'
import { gameOf } from '../../games/registry'
import type { CampaignEvent } from '../campaign'
import { editOf } from '../changes'
import { resting } from '../party'
import { campaignAction } from './action'

const hasSpent = ({ used, sunderedToday, conditions }: Combatant): boolean =>
  !!used || !!sunderedToday || conditions.some(({ ends }) => ends)

export const PARTY_ACTIONS = {
  Enrol: campaignAction({
    fields: { recruits: input.recruits },
    needsParty: true,
    rules: ({ recruits }, campaign, chance) => [
      { type: 'CharactersAdded', characters: muster(enlisted(recruits, gameOf(campaign)), campaign.party, chance) },
    ],
  }),

  /** A follower `serves` someone by name, since their employer may be joining along with them. */
  EnrolAll: campaignAction({
    fields: { members: v.array(v.object({ recruits: input.recruits, serves: input.optionalText('name') })) },
    needsParty: true,
    rules({ members }, campaign, chance) {
      const everyone = [...campaign.party]
      const employers = new Map<Combatant, string | undefined>()
      for (const { recruits, serves } of members) {
        const joining = muster(enlisted(recruits, gameOf(campaign)), everyone, chance)
        everyone.push(...joining)
        for (const someone of joining) employers.set(someone, serves)
      }
      const characters = [...employers].map(([someone, serves]) => ({
        ...someone,
        employer: everyone.findLast(({ name }) => name === serves)?.id,
      }))
      return characters.length > 0 ? [{ type: 'CharactersAdded', characters }] : []
    },
  }),

  EditMembers: campaignAction({
    fields: { edits: input.edits },
    needsParty: true,
    rules: ({ edits }, { party }) =>
      party.flatMap((member) => editOf(member, changesFor(member, edits[member.id] ?? {}))),
  }),

  RemoveMembers: campaignAction({
    fields: { ids: input.ids },
    needsParty: true,
    rules: ({ ids }) => [{ type: 'CharactersRemoved', ids }],
  }),

  TickPresence: campaignAction({
    fields: { ids: input.ids, present: v.boolean() },
    rules: ({ ids, present }) => [{ type: 'PresenceTicked', ids, present }],
  }),

  Rest: campaignAction({
    fields: { amount: input.amount },
    needsParty: true,
    rules: ({ amount }, campaign) => [{ type: 'PartyRested', ids: idsOf(resting(campaign)), amount }],
  }),

  /** `totals` fell at the table. Sunder rolls for everyone else. */
  RestOnDice: campaignAction({
    fields: { dice: v.string(), totals: v.record(input.id, input.amount) },
    needsParty: true,
    rules: ({ dice, totals }, campaign, chance) =>
      resting(campaign).map(
        ({ id }): CampaignEvent => ({
          type: 'PartyRested',
          ids: [id],
          amount: totals[id] ?? Math.max(0, rollNotation(dice, chance.roll).total),
        }),
      ),
  }),

  BeginDay: campaignAction({
    fields: {},
    needsParty: true,
    rules: (_, { day, party }) => [{ type: 'DayBegan', day: day + 1, spent: idsOf(party.filter(hasSpent)) }],
  }),

  /** Only records what the fights have done, which must outlast a fight that is about to be deleted. */
  BringPartyHome: campaignAction({ fields: {}, needsParty: true, rules: () => [] }),
}
