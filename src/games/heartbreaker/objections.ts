import { capitalised } from '../../fight/names'
import { SIZES } from '../../rules/heartbreaker'
import { objectionsOf } from '../kit/gates'

export const { objection, explain } = objectionsOf(SIZES, {
  far: ({ name }) => ({ brief: 'too far', reason: `${capitalised(name)} is Far: more than a turn’s run.` }),
  distant: ({ name }) => ({ brief: 'too far', reason: `${capitalised(name)} is Distant: more than a turn’s run.` }),
  partDestroyed: ({ item }) => ({ brief: 'destroyed', reason: `The ${item} is already destroyed.` }),
  partGuarded({ someone, item }) {
    const guard = someone?.parts?.find(({ name }) => name === item)?.guard
    return { brief: 'guarded', reason: `The ${item} is guarded${guard ? `: ${guard}` : ''}.` }
  },
  weaponBroken: ({ name, item }) => ({ brief: 'no weapon', reason: `${capitalised(name)}’s ${item} is broken.` }),
  notCharacter: () => ({ brief: 'a monster', reason: 'Only characters roll to maim or kill.' }),
  vitalIsWhole: ({ item }) => ({ brief: `aim at its ${item}`, reason: `It cannot die while its ${item} is whole.` }),
})
