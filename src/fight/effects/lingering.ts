import { dequal } from 'dequal/lite'
import type { Combatant } from '../combatant'
import { loseEffects } from '../derived'
import type { Patch } from '../patch'
import type { CoreFight } from '../state'

/** The effects with time left that members of the party came to this fight with, and still have. */
export const oldEffectsIn = ({ roster, copied }: CoreFight): { id: string; name: string }[] =>
  roster.flatMap(({ id, conditions }) =>
    conditions
      .filter(({ ends }) => ends && copied[id]?.character.conditions.some((brought) => dequal(brought.ends, ends)))
      .map(({ name }) => ({ id, name })),
  )

/** The edit that takes an effect off a sheet between fights, with any extra hit points that it gave. */
export function lifting(someone: Combatant, name: string): Patch {
  const after = { ...someone }
  loseEffects(after, (condition) => condition.name === name)
  const { conditions, maxHp, damage } = after
  return maxHp === someone.maxHp ? { conditions } : { conditions, maxHp, damage }
}
