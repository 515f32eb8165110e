import * as v from 'valibot'
import { refuse } from '../../log/refusal'
import type { Roll } from '../../rules/dice'
import { parseDice, sumOf } from '../../rules/dice'
import { LIMITS } from '../../rules/limits'
import { coreAction } from '../action'
import * as input from '../inputs'
import { checkedFace, rollNotation } from '../rolling'

function withFaces(notation: string, faces: readonly number[]): Roll {
  const dice = parseDice(notation)
  if (dice.ok && sumOf(dice.value.pools.map(({ count }) => Math.abs(count))) !== faces.length)
    refuse('Enter one face for each die.')
  const left = [...faces]
  return { ...rollNotation(notation, (sides) => checkedFace(left.shift() ?? 0, sides)), by: 'table' }
}

/** What the referee does with the fight itself, rather than with anyone in it. */
export const FIGHT_ACTIONS = {
  ChangeSettings: coreAction({
    fields: { settings: input.houseRules },
    when: 'inPlay',
    aside: true,
    rules: ({ command }) => [{ type: 'SettingsChanged', settings: command.settings }],
  }),

  RollDice: coreAction({
    fields: { notation: v.string(), purpose: input.optionalText('name'), faces: input.faces(LIMITS.sides) },
    when: 'inPlay',
    aside: true,
    rules: ({ command: { notation, purpose, faces }, chance }) => [
      { type: 'DiceRolled', roll: faces ? withFaces(notation, faces) : rollNotation(notation, chance.roll), purpose },
    ],
  }),

  /** Like any action it first leaves the open question, and it does nothing more. */
  LeaveQuestion: coreAction({ fields: {}, when: 'inPlay', rules: () => [] }),

  EndFight: coreAction({
    fields: { aside: input.flag },
    when: 'inPlay',
    rules: ({ command }) => [{ type: 'FightEnded', aside: command.aside || undefined }],
  }),

  Reopen: coreAction({ fields: {}, when: 'afterFight', rules: () => [{ type: 'FightReopened' }] }),
}
