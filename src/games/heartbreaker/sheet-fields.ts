import type { Role } from '../../fight/combatant'
import { DISTANCES } from '../../fight/combatant'
import { USUAL_MORALE_DICE } from '../../rules/heartbreaker'
import { ARMOURS, HIRELINGS } from '../../rules/stat-block'
import type { Field, FormContext } from '../kit/sheet-fields'
import { COMMON_FIELDS, checkField, choiceField, MEMBER_ROLES, numberField, textField } from '../kit/sheet-fields'

/** The players roll for their characters and their allies. */
const isRolledFor = ({ role, side }: FormContext): boolean =>
  role === 'character' || (role === 'monster' && side === 'party')

const { hd, attacks, abilities, noTurns, ownHp, experience, xpBonus, xp, move, special, alias, hidden, note } =
  COMMON_FIELDS

/** A hireling is one more of their employer's dice, and has no numbers of their own. */
const NOT_HIRELINGS: { roles: Role[] } = { roles: [...MEMBER_ROLES, 'monster'] }

export const HEARTBREAKER_FIELDS: Record<string, Field> = {
  hd: { ...hd, ...NOT_HIRELINGS },
  fighting: numberField('fighting', 'Fighting', 1, 5, { when: isRolledFor }),
  dex: numberField('dex', 'DEX dice', 1, 10, { when: isRolledFor }),
  // Anyone who is attacked by a foe defends with Fighting dice.
  rareFighting: numberField('fighting', 'Fighting', 1, 5, {
    roles: ['monster', 'hireling'],
    when: (context) => !context.everyGame && !isRolledFor(context),
    rare: true,
  }),
  armour: choiceField('armour', 'Armour', ARMOURS, NOT_HIRELINGS),
  hireling: choiceField('hireling', 'Kind', HIRELINGS, { roles: ['hireling'] }),
  moraleDice: numberField('moraleDice', 'Morale dice', 1, 10, {
    roles: ['hireling'],
    hint: () => `${USUAL_MORALE_DICE}`,
  }),
  distance: choiceField('distance', 'Distance', DISTANCES, { roles: ['monster'], when: ({ everyGame }) => !everyGame }),
  // A character's attacks are their Fighting dice.
  attacks: { ...attacks, roles: ['monster'] },
  thrownShield: checkField('shield', 'Carries a shield', { roles: MEMBER_ROLES, rare: true }),
  nameOwed: checkField('nameOwed', 'Is to be named', { roles: ['hireling'], rare: true }),
  trained: checkField('trained', 'Trained in plate', NOT_HIRELINGS),
  ownHp: { ...ownHp, ...NOT_HIRELINGS },
  experience,
  xpBonus,
  xp,
  move: { ...move, ...NOT_HIRELINGS },
  cause: textField('cause', 'Emblematic: its cause', 'name', { roles: ['monster'], rare: true }),
  abilities: { ...abilities, ...NOT_HIRELINGS },
  noTurns,
  special: { ...special, ...NOT_HIRELINGS },
  alias,
  hidden,
  note,
}
