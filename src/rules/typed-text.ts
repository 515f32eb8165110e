import { SAVES } from './abilities/kinds'
import { LIMITS } from './limits'
import type { Result } from './result'
import { fail, ok } from './result'

export function parseWhole(text: string, least: number, most: number): Result<number> {
  const tidy = text
    .trim()
    .replace('−', '-')
    .replace(/,(?=\d{3}\b)/g, '')
  const value = /^[+-]?\d+$/.test(tidy) ? Number(tidy) : Number.NaN
  if (value >= least && value <= most) return ok(value)
  return fail(`Enter a whole number from ${least} to ${most.toLocaleString('en')}.`)
}

export const parseText = (text: string, kind: 'name' | 'note'): Result<string> =>
  text.length > LIMITS[kind] ? fail(`At most ${LIMITS[kind].toLocaleString('en')} characters.`) : ok(text.trim())

/** "12 13 14 15 16", or with the letters that books print: "D12 W13 P14 B15 S16". */
export function parseSaves(text: string): Result<number[]> {
  const saves = (text.match(/-?\d+/g) ?? []).map(Number)
  return saves.length === SAVES.length && saves.every((save) => save >= 1 && save <= 20)
    ? ok(saves)
    : fail('Give five numbers from 1 to 20, as in 12 13 14 15 16.')
}
