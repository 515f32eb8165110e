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
