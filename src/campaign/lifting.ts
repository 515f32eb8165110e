import type { Combatant } from '../fight/combatant'
import { loseEffects } from '../fight/derived'
import type { Patch } from '../fight/patch'

/** The edit that takes an effect off a sheet between fights, with any extra hit points that it gave. */
export function lifting(someone: Combatant, name: string): Patch {
  const after = { ...someone }
  loseEffects(after, (condition) => condition.name === name)
  const { conditions, maxHp, damage } = after
  return maxHp === someone.maxHp ? { conditions } : { conditions, maxHp, damage }
}
