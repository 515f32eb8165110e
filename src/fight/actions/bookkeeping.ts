import type { CoreDeciders } from '../../games/game'
import { parseDice, sumOf } from '../../rules/dice'
import { LIMITS } from '../../rules/limits'
import type { Settings } from '../../rules/settings'
import { checkedAmount, checkedFace, checkedText, refuse, rollNotation } from '../checks'

/** What the referee does with the fight itself, rather than with anyone in it. */
export type TableCommand =
  | { type: 'Rename'; name: string }
  | { type: 'ChangeSettings'; settings: Partial<Omit<Settings, 'game'>> }
  | { type: 'WriteNote'; text: string }
  | { type: 'EnterTreasure'; xp: number }
  | { type: 'ValueFoes'; ids: string[]; xp: number }
  | { type: 'SetShare'; ids: string[]; share: number }
  | { type: 'RollDice'; notation: string; purpose?: string; faces?: number[] }
  | { type: 'KeepMoment'; seq: number; kept: boolean }
  | { type: 'ChooseCopy'; claim: number }
  | { type: 'Abandon' }
  | { type: 'EndFight'; aside?: boolean }
  | { type: 'Reopen' }

const checkedXp = (xp: number): number =>
  Number.isInteger(xp) && xp >= 0 && xp <= LIMITS.xp ? xp : refuse('Enter a whole number from 0 to 9,999,999.')

export const TABLE_DECIDERS: CoreDeciders<TableCommand> = {
  Rename: ({ name }) => [{ type: 'FightRenamed', name: checkedText(name, 'name') ?? refuse('Give a name.') }],
  ChangeSettings: ({ settings }) => [{ type: 'SettingsChanged', settings }],
  WriteNote: ({ text }) => [
    { type: 'NoteWritten', text: checkedText(text, 'note') ?? refuse('Write the note first.') },
  ],
  EnterTreasure: ({ xp }) => [{ type: 'TreasureEntered', xp: checkedXp(xp) }],
  ValueFoes: ({ ids, xp }) => [{ type: 'CombatantsEdited', ids, changes: { set: { xp: checkedXp(xp) } } }],
  SetShare: ({ ids, share }) => [{ type: 'ShareSet', ids, share: checkedAmount(share * 2) / 2 }],
  RollDice({ notation, purpose, faces }, _, chance) {
    const said = checkedText(purpose, 'name')
    if (!faces) return [{ type: 'DiceRolled', roll: rollNotation(notation, chance.roll), purpose: said }]
    const dice = parseDice(notation)
    if (dice.ok && sumOf(dice.value.pools.map(({ count }) => Math.abs(count))) !== faces.length)
      refuse('Enter one face for each die.')
    const left = [...faces]
    const roll = rollNotation(notation, (sides) => checkedFace(checkedAmount(left.shift() ?? 0), sides))
    return [{ type: 'DiceRolled', roll: { ...roll, by: 'table' }, purpose: said }]
  },
  KeepMoment: ({ seq, kept }) => [{ type: 'MomentKept', seq, kept }],
  ChooseCopy: ({ claim }) => [{ type: 'CopyChosen', claim }],
  // `advance` settles the open question, and there is nothing more to do.
  Abandon: () => [],
  EndFight: ({ aside }) => [{ type: 'FightEnded', aside: aside || undefined }],
  Reopen: () => [{ type: 'FightReopened' }],
}
