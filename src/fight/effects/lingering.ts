import { dequal } from 'dequal/lite'
import type { CoreFight } from '../state'

/** The effects with time left that members of the party came to this fight with, and still have. */
export const oldEffectsIn = ({ roster, copied }: CoreFight): { id: string; name: string }[] =>
  roster.flatMap(({ id, conditions }) =>
    conditions
      .filter(({ ends }) => ends && copied[id]?.character.conditions.some((brought) => dequal(brought.ends, ends)))
      .map(({ name }) => ({ id, name })),
  )
