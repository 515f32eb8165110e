import { parseDice } from '../dice'
import { parseHitDice } from '../hit-dice'
import type { Ability } from './ability'

// The schema takes any number and any text, so that an old log always opens. A file gets these checks as well.

const DICE = ['damage', 'healing', 'harm', 'extraDice', 'dice', 'pool', 'howMany', 'rises']
const COUNTS = ['drains', 'uses', 'amount', 'after', 'extraHp', 'times', 'missiles']
const MOST = 999

function isSoundPart(key: string, value: unknown): boolean {
  if (Array.isArray(value)) return value.every((each) => isSoundPart(key, each))
  if (typeof value === 'object') return Object.entries(value ?? {}).every((entry) => isSoundPart(...entry))
  if (typeof value === 'number')
    return Number.isInteger(value) && value <= MOST && value >= (COUNTS.includes(key) ? 1 : -MOST)
  if (typeof value !== 'string') return true
  if (key === 'mostHd') return parseHitDice(value).ok
  return DICE.includes(key) ? parseDice(value).ok : value.trim() !== ''
}

/** Whether all their dice can be rolled, and all their numbers are whole and in bounds. */
export const areSound = (abilities: readonly Ability[]): boolean => isSoundPart('', abilities)
