import { dequal } from 'dequal/lite'
import type { Combatant } from '../fight/combatant'
import { plain } from '../log/entry'
import { levelOf } from '../rules/hit-dice'

// Experience and levels are gained between fights. Taking a fight's version of someone must not take them back.

export const areAlikeButForXp = (one: Combatant | undefined, other: Combatant | undefined): boolean =>
  dequal({ ...one, experience: 0 }, { ...other, experience: 0 })

/** A drain in the fight and an award in the campaign both stand. */
function experienceFrom(inFight?: number, inCampaign?: number, agreed?: number): number | undefined {
  if (inFight === agreed) return inCampaign
  const gained = inCampaign === undefined || agreed === undefined ? 0 : inCampaign - agreed
  return inFight === undefined ? undefined : Math.max(0, inFight + gained)
}

/** The fight's version of someone, with what they have gained since the fight and the campaign last `agreed` on them. */
export function withAdvancement(inFight: Combatant, inCampaign?: Combatant, agreed?: Combatant): Combatant {
  if (!inCampaign || !agreed) return inFight
  const { hd, maxHp, toHit, save, saves } = inCampaign
  const hasRisen = inFight.hd === agreed.hd && (levelOf(inCampaign) ?? 0) > (levelOf(agreed) ?? Infinity)
  return plain({
    ...inFight,
    ...(hasRisen && { hd, maxHp, toHit, save, saves }),
    experience: experienceFrom(inFight.experience, inCampaign.experience, agreed.experience),
  })
}
