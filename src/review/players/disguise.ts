import { type Combatant, isMonster } from '../../fight/combatant'
import { renaming } from '../../fight/inflection'
import { capitalised } from '../../fight/names'
import { type CoreFight, isFoe } from '../../fight/state'

// The referee's word on how the players know a foe. It holds for the whole fight, whenever it was given.

/** Who someone is taken to be. */
export type Guise = Pick<Combatant, 'name' | 'common' | 'label' | 'group'>

export interface Disguises {
  hidden: Set<string>
  /** By the id of each who goes by another name. */
  guises: Map<string, Guise>
}

/** A member of the party cannot be hidden from the players, even while charmed. */
export const canBeDisguised = (fight: CoreFight, someone: Combatant): boolean =>
  isMonster(someone) || isFoe(fight, someone)

/** One whose name is not that of the rest of their group is not seen as one of it. */
function guiseOf(someone: Combatant, alias: string, inSight: readonly Combatant[]): Guise {
  const { group, label, common } = someone
  const isWholeGroup = !!group && inSight.every((other) => other.group?.id !== group.id || other.alias === alias)
  const kept = isWholeGroup ? { group, label, common } : { group: undefined, label: undefined, common }
  const guise = { ...kept, name: alias, ...renaming(someone, alias, isWholeGroup) }
  return guise.common ? { ...guise, name: capitalised(guise.name) } : guise
}

export function disguisesIn(fight: CoreFight): Disguises {
  const foes = [...fight.roster, ...fight.removed].filter((someone) => canBeDisguised(fight, someone))
  const inSight = foes.filter(({ hidden }) => !hidden)
  return {
    hidden: new Set(foes.filter(({ hidden }) => hidden).map(({ id }) => id)),
    guises: new Map(inSight.flatMap((foe) => (foe.alias ? [[foe.id, guiseOf(foe, foe.alias, inSight)]] : []))),
  }
}
