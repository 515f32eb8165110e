import type { Combatant, Role, Side } from '../fight/combatant'
import { inflected } from '../fight/inflection'
import type { Recruits } from '../fight/muster'
import type { Patch } from '../fight/patch'
import type { FormText } from '../games/kit/form-reading'
import { FormReading } from '../games/kit/form-reading'
import type { FormContext } from '../games/kit/sheet-fields'
import { wholeGameOf } from '../games/whole-games'
import { LIMITS } from '../rules/limits'
import { fail, ok, type Result } from '../rules/result'
import type { Settings } from '../rules/settings'
import { HIRELINGS } from '../rules/stat-block'
import { parseWhole } from '../rules/typed-text'
import { fieldsFor } from './fields'

export function typedFrom(sheet: Patch, context: FormContext): FormText {
  const { name = '', label = '', maxHp, ownHp, damage = 0 } = sheet
  const kept = maxHp !== undefined && !ownHp
  return {
    ...Object.fromEntries(fieldsFor(context).map(([key, field]) => [key, field.show(sheet, context)])),
    name,
    label,
    maxHp: `${maxHp ?? ''}`,
    hp: kept ? `${Math.max(0, maxHp - damage)}` : '',
    taken: `${damage}`,
  }
}

/** The fields that can be read so far, for showing what the blank ones will come to. */
export function readSoFar(typed: FormText, context: FormContext): Patch {
  const reading = new FormReading()
  readFields(reading, typed, context)
  return reading.patch
}

export function parseHpList(text: string, count?: number): Result<number[]> {
  const each = text
    .split(/[,;\s]+/)
    .filter(Boolean)
    .map((word) => parseWhole(word, 1, LIMITS.amount))
  const hp = each.flatMap((read) => (read.ok ? read.value : []))
  if (hp.length < each.length) return fail('Hit points are whole numbers from 1 to 99,999.')
  return hp.length <= 1 || hp.length === count || count === undefined
    ? ok(hp)
    : fail(count > 1 ? `Give one number, or ${count}.` : 'Give one number.')
}

/** A monster with hit dice and no hit points typed has them rolled. */
export function readRecruits(
  typed: FormText,
  context: FormContext,
  side: Side,
  room: number,
): Result<Recruits, FormText> {
  const reading = new FormReading()
  readFields(reading, typed, context)
  const name = reading.name(typed.name)
  const asked = parseWhole(typed.count?.trim() || '1', 1, Number.MAX_SAFE_INTEGER)
  const crowded = fail(`A fight holds at most ${LIMITS.combatants} combatants: there is room for ${room} more.`)
  const count = reading.take(
    'count',
    !asked.ok ? fail('Enter a whole number, 1 or more.') : asked.value > room ? crowded : asked,
  )
  const hp = reading.take('maxHp', parseHpList(typed.maxHp ?? '', count ?? 1))
  const rolls = context.role !== 'character' && context.role !== 'hireling' && !reading.patch.ownHp
  const sheet = { ...reading.patch, name, side, role: context.role }
  return reading.outcome(inflected({ sheet, count, hp: hp?.length ? hp : rolls ? 'roll' : undefined }))
}

/** Reads the fields that `wanted` picks into the reading's patch. */
export function readFields(
  reading: FormReading,
  typed: FormText,
  context: FormContext,
  wanted: (key: string) => boolean = () => true,
): void {
  for (const [key, field] of fieldsFor(context))
    if (wanted(key)) Object.assign(reading.patch, reading.take(key, field.read(typed[key] ?? '', context)))
}

export const employersAmong = (others: readonly Combatant[]): Combatant[] =>
  others.filter(({ role, side }) => role === 'character' && side === 'party')

/** What a new sheet starts with, once it is known what kind of person it is for. */
export function usualFor(
  role: Role,
  settings: Settings,
  roster: readonly Combatant[],
): { typed: FormText; tapped: Patch } {
  const follows = role === 'retainer' || role === 'hireling'
  return {
    typed: {
      ownHp: role === 'character' && settings.playersKeepHp ? 'on' : '',
      ...(role === 'hireling' && { hireling: HIRELINGS[0] }),
    },
    tapped: follows ? { employer: employersAmong(roster)[0]?.id } : {},
  }
}

/** The recruits, with what was set by taps on their sheet. */
export function withTapped(recruits: Recruits, tapped: Patch, settings: Settings): Recruits {
  const stored = wholeGameOf({ settings }).form.tapped?.stored(tapped, { after: recruits.sheet }) ?? tapped
  return { ...recruits, sheet: { ...recruits.sheet, ...stored } }
}
