import { refuse } from '../../log/refusal'
import { coreAction } from '../action'
import { requireAll } from '../checks'
import * as input from '../inputs'
import { canChoose } from '../routine'
import { idsOf } from '../state'

export const WEAPON_ACTIONS = {
  /** `weapon` is a place in the first actor's list of attacks. It spends no turn. */
  ChooseWeapon: coreAction({
    fields: { actors: input.ids, weapon: input.place },
    when: 'inPlay',
    aside: true,
    check({ command, fight }) {
      const actors = requireAll(fight, command.actors)
      const [first] = actors
      const attack = first?.attacks?.[command.weapon]
      return first && attack && canChoose(first, attack)
        ? { actors, attack }
        : refuse('They have no such weapon to take up.')
    },
    rules: ({ checked: { actors, attack } }) => [{ type: 'WeaponChosen', actors: idsOf(actors), weapon: attack.name }],
  }),
}
