import { makeAttacks } from '../rules/attack-text'
import { csvFrom } from '../rules/spreadsheet'
import type { Monster } from './monster'

const yes = (flag?: boolean): string => (flag ? 'yes' : '')

const COLUMNS: Record<string, (monster: Monster) => string | number | undefined> = {
  Name: ({ name }) => name,
  Variant: ({ variant }) => variant,
  // Without its unit, a spreadsheet would take 1-1 or 1/2 for a date.
  'Hit dice': ({ hd, hdChoices }) => (hd ?? hdChoices) && `${hd ?? hdChoices?.join(' or ')} HD`,
  'Ascending AC': ({ ac }) => ac,
  'Hit points': ({ hp }) => hp?.join(', '),
  'Hp dice': ({ hpDice }) => hpDice,
  Routine: ({ attacks }) => attacks && makeAttacks(attacks),
  'To hit': ({ toHit }) => toHit,
  'Melee modifier': ({ melee }) => melee,
  Save: ({ save }) => save,
  Morale: ({ morale }) => morale,
  Move: ({ move }) => move,
  XP: ({ xp }) => xp,
  Appearing: ({ appearing }) => appearing,
  Special: ({ special }) => special,
  Note: ({ note }) => note,
  'NPC class': ({ className }) => className,
  Fighter: ({ fighter }) => yes(fighter),
  Skilled: ({ skilled }) => yes(skilled),
  'Armour worn': ({ armour }) => armour,
  Trained: ({ trained }) => yes(trained),
  Cause: ({ cause }) => cause,
  Parts: ({ parts }) => parts && JSON.stringify(parts),
  'Missile modifier': ({ missile }) => missile,
  'Five saves': ({ saves }) => saves?.join(' '),
  'Sunder abilities': ({ abilities }) => abilities && JSON.stringify(abilities),
  'Numbers by HD': ({ byHd }) => byHd && JSON.stringify(byHd),
}

export const bestiaryCsv = (monsters: readonly Monster[]): string =>
  csvFrom([
    Object.keys(COLUMNS),
    ...monsters.map((monster) => Object.values(COLUMNS).map((cell) => cell(monster) ?? '')),
  ])
