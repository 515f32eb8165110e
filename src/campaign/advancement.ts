import { dequal } from 'dequal/lite'
import type { Combatant } from '../fight/combatant'
import { plain } from '../log/entry'

// Experience is awarded between fights. Taking a fight's version of someone must not take it back.

export const areAlikeButForXp = (one: Combatant | undefined, other: Combatant | undefined): boolean =>
  dequal({ ...one, experience: 0 }, { ...other, experience: 0 })

/** A drain in the fight and an award in the campaign both stand. */
function experienceFrom(inFight?: number, inCampaign?: number, agreed?: number): number | undefined {
  if (inFight === agreed) return inCampaign
  const gained = inCampaign === undefined || agreed === undefined ? 0 : inCampaign - agreed
  return inFight === undefined ? undefined : Math.max(0, inFight + gained)
}

/** The fight's version of someone, with what they have earned since the fight and the campaign last `agreed` on them. */
export function withAdvancement(inFight: Combatant, inCampaign?: Combatant, agreed?: Combatant): Combatant {
  if (!inCampaign || !agreed) return inFight
  return plain({
    ...inFight,
    experience: experienceFrom(inFight.experience, inCampaign.experience, agreed.experience),
  })
}
