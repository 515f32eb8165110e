import { dequal } from 'dequal/lite'
import type { Combatant } from '../fight/combatant'
import { plain } from '../log/entry'
import { levelTableOf } from '../rules/d20'
import { levelOf } from '../rules/hit-dice'
import type { Campaign } from './campaign'

// Experience and levels come between fights. Taking a fight's version of someone must not take them back.

export const areAlikeButForXp = (one: Combatant | undefined, other: Combatant | undefined): boolean =>
  dequal({ ...one, experience: 0 }, { ...other, experience: 0 })

/** A new drain takes whatever was awarded before it. A drain that is undone gives back what was awarded since. */
function experienceFrom(
  inFight: Combatant,
  inCampaign: Combatant,
  agreed: Combatant,
  { settings }: Campaign,
): number | undefined {
  const [was, is] = [agreed.experience, inFight.experience]
  if (is === was) return inCampaign.experience
  const gained = was === undefined ? 0 : (inCampaign.experience ?? was) - was
  if (gained === 0 || (is !== undefined && is < (was ?? 0))) return is
  const levelBegan = levelTableOf(inFight, settings)?.xp[(levelOf(inFight) ?? 0) - 2] ?? 0
  return Math.max(0, (is ?? levelBegan) + gained)
}

/** The fight's version of someone, with what they have gained since the fight and the campaign last `agreed` on them. */
export function withAdvancement(
  campaign: Campaign,
  inFight: Combatant,
  inCampaign?: Combatant,
  agreed?: Combatant,
): Combatant {
  if (!inCampaign || !agreed) return inFight
  const { id, hd, maxHp, toHit, save, saves } = inCampaign
  const hasRisen =
    inFight.hd === agreed.hd &&
    hd !== agreed.hd &&
    Object.values(campaign.nights).some(({ levels }) => `${levels[id]}` === hd)
  return plain({
    ...inFight,
    ...(hasRisen && { hd, maxHp, toHit, save, saves }),
    experience: experienceFrom(inFight, inCampaign, agreed, campaign),
  })
}
