import type { Combatant } from '../fight/combatant'
import { statusOf } from '../fight/derived'
import type { Campaign } from './campaign'

export const isDead = (someone: Combatant): boolean => statusOf(someone) === 'dead'

export const livingIn = ({ party }: Campaign): Combatant[] => party.filter((someone) => !isDead(someone))

/** Everyone present who is still alive. */
export const resting = (campaign: Campaign): Combatant[] =>
  livingIn(campaign).filter(({ id }) => !campaign.absent.includes(id))
