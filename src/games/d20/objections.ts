import { capitalised } from '../../fight/names'
import { BANDS } from '../../rules/lethal'
import { objectionsOf } from '../kit/gates'

export const { objection, explain } = objectionsOf(BANDS, {
  noAttackLeft: ({ name }) => ({ brief: 'no attack left', reason: `No attack is left for ${name}.` }),
  dieSaidHit: () => ({ brief: 'a hit', reason: 'The die said hit.' }),
  dieSaidMiss: () => ({ brief: 'a miss', reason: 'The die said miss.' }),
  notFighter: () => ({ brief: 'not a Fighter', reason: 'Only player Fighters have Lethal Maneuvers.' }),
  notInMelee: () => ({ brief: 'not in melee', reason: 'Lethal Maneuvers are made in melee.' }),
  hasAttacked: ({ name }) => ({
    brief: 'has attacked',
    reason: `${capitalised(name)} has already attacked this turn.`,
  }),
  otherNeed: ({ need }) => ({ brief: `needs ${need}+`, reason: `The rules ask for ${need}+.` }),
})
