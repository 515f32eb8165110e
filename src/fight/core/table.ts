import { parseDice, sumOf } from '../../rules/dice'
import type { Settings } from '../../rules/settings'
import type { CoreDeciders } from './game'
import { checkedAmount, checkedFace, checkedText, refuse, rolled } from './refusal'

/** What the referee does with the fight itself, rather than with anyone in it. */
export type TableCommand =
  | { type: 'Rename'; name: string }
  | { type: 'ChangeSettings'; settings: Partial<Omit<Settings, 'game'>> }
  | { type: 'WriteNote'; text: string }
  | { type: 'EnterTreasure'; xp: number }
  | { type: 'RollDice'; notation: string; purpose?: string; faces?: number[] }
  | { type: 'Abandon' }
  | { type: 'EndFight' }
  | { type: 'Reopen' }

const MOST_TREASURE = 999_999_999

export const TABLE_DECIDERS: CoreDeciders<TableCommand> = {
  Rename: ({ name }) => [{ type: 'FightRenamed', name: checkedText(name, 'name') ?? refuse('Give a name.') }],
  ChangeSettings: ({ settings }) => [{ type: 'SettingsChanged', settings }],
  WriteNote: ({ text }) => [
    { type: 'NoteWritten', text: checkedText(text, 'note') ?? refuse('Write the note first.') },
  ],
  EnterTreasure: ({ xp }) =>
    Number.isInteger(xp) && xp >= 0 && xp <= MOST_TREASURE
      ? [{ type: 'TreasureEntered', xp }]
      : refuse('Enter a whole number from 0 to 999,999,999.'),
  RollDice({ notation, purpose, faces }, _, chance) {
    const said = checkedText(purpose, 'name')
    if (!faces) return [{ type: 'DiceRolled', roll: rolled(notation, chance.roll), purpose: said }]
    const dice = parseDice(notation)
    if (dice.ok && sumOf(dice.value.pools.map(({ count }) => Math.abs(count))) !== faces.length)
      refuse('Enter one face for each die.')
    const left = [...faces]
    const roll = rolled(notation, (sides) => checkedFace(checkedAmount(left.shift() ?? 0), sides))
    return [{ type: 'DiceRolled', roll: { ...roll, by: 'table' }, purpose: said }]
  },
  // Like any action it closes the open one, and it does nothing more.
  Abandon: () => [],
  EndFight: () => [{ type: 'FightEnded' }],
  Reopen: () => [{ type: 'FightReopened' }],
}
