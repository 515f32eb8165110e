import * as v from 'valibot'
import type { Combatant } from '../../fight/combatant'
import * as input from '../../fight/inputs'
import { changesFor } from '../../fight/patch'
import { rollNotation } from '../../fight/rolling'
import { refuse } from '../../log/refusal'
import { levelOf } from '../../rules/hit-dice'
import type { Campaign, CampaignEvent } from '../campaign'
import { Award, AwardedPart } from '../night'
import { campaignAction } from './action'

const memberOf = ({ party }: Campaign, id: string): Combatant =>
  party.find((each) => each.id === id) ?? refuse('They are no longer in the party.')

export const NIGHT_ACTIONS = {
  /** With an id it takes the place of the award that has it. */
  NoteAward: campaignAction({
    fields: {
      session: input.id,
      id: v.optional(input.id),
      kind: Award.entries.kind,
      words: input.optionalText('name'),
      xp: input.xp,
      to: v.optional(input.id),
      among: input.ids,
      encounter: v.optional(input.id),
    },
    rules: ({ session, id, ...award }, _, world) => [
      { type: 'AwardNoted', session, at: world.now(), award: { ...award, id: id ?? world.newId() } },
    ],
  }),

  StrikeAward: campaignAction({
    fields: { session: input.id, award: input.id },
    rules: ({ session, award }) => [{ type: 'AwardStruck', session, award }],
  }),

  /** With no share they go back to the usual one. */
  AgreeShare: campaignAction({
    fields: { session: input.id, id: input.id, share: v.optional(input.share) },
    rules: ({ session, id, share }) => [{ type: 'ShareAgreed', session, id, share }],
  }),

  /** It goes on their sheet, and counts for this night even if that has been awarded. */
  AgreeBonus: campaignAction({
    fields: { session: input.id, id: input.id, bonus: v.pipe(input.bonus, v.minValue(-100), v.maxValue(100)) },
    needsParty: true,
    rules: ({ session, id, bonus }) => [{ type: 'BonusAgreed', session, id, bonus }],
  }),

  /** `parts` are all that the night is worth to each, so sending them twice changes nothing. With none, it is all taken back. */
  AwardExperience: campaignAction({
    fields: {
      session: input.id,
      began: v.number(),
      fights: input.ids,
      parts: v.array(v.object({ ...AwardedPart.entries, id: input.id, xp: input.place, from: input.xp })),
    },
    needsParty: true,
    rules({ session, began, fights, parts }, { nights }) {
      const given = nights[session]?.given ?? {}
      const earned = parts.filter(({ xp }) => xp > 0)
      const isSame = earned.length === Object.keys(given).length && earned.every(({ id, xp }) => given[id] === xp)
      return isSame ? [] : [{ type: 'ExperienceAwarded', session, began, fights, parts }]
    },
  }),

  /** `sheet` is what else the new level changes, and `hp` are dice or a number. With no `session`, it is put down to their last award. */
  GainLevel: campaignAction({
    fields: { id: input.id, session: v.optional(input.id), level: input.place, hp: v.string(), sheet: input.patch },
    needsParty: true,
    rules({ id, session: earnedIn, level, hp, sheet }, campaign, { roll }): CampaignEvent[] {
      const member = memberOf(campaign, id)
      if (levelOf(member) !== level - 1) refuse('Their level has changed meanwhile.')
      const session = earnedIn ?? Object.entries(campaign.nights).findLast(([, { given }]) => id in given)?.[0]
      const gained = Math.max(1, rollNotation(hp, roll).total)
      const maxHp = member.maxHp === undefined ? undefined : member.maxHp + gained
      const changes = changesFor(member, { ...sheet, hd: `${level}`, maxHp })
      return changes ? [{ type: 'LevelGained', id, session, level, changes }] : []
    },
  }),
}
