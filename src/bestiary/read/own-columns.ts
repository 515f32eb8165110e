import * as v from 'valibot'
import { Ability } from '../../rules/abilities/ability'
import { areSound } from '../../rules/abilities/soundness'
import type { Attack } from '../../rules/attacks'
import { parseDice } from '../../rules/dice'
import { parseHitDice } from '../../rules/hit-dice'
import { LIMITS } from '../../rules/limits'
import { MOST_ATTACKS, parseAttacks } from '../../rules/parse-attacks'
import { ARMOURS, Part } from '../../rules/stat-block'
import { parseSaves } from '../../rules/typed-text'
import { ByHd, type Monster } from '../monster'
import { tidyDice } from './dice-text'
import type { Fields } from './fields'

// The columns of Sunder's own CSV, which no book prints.

/** A part as the form would take it, and unhurt. */
const PrintedPart = v.object({
  ...v.pick(Part, ['guard', 'vital']).entries,
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(LIMITS.name)),
  hd: v.pipe(
    v.string(),
    v.check((hd) => parseHitDice(hd).ok),
  ),
  maxHp: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.amount))),
})

const SoundAbilities = v.pipe(
  v.array(Ability),
  v.check((abilities) => areSound(abilities)),
)

const isSoundAttack = ({ count, damage = '1' }: Attack): boolean =>
  Number.isInteger(count) && count >= 1 && count <= MOST_ATTACKS && parseDice(damage).ok

const SoundByHd = v.pipe(
  ByHd,
  v.check((byHd) =>
    Object.values(byHd).every(
      ({ attacks = [], abilities = [], hp = [], saves, ac = 0, toHit = 0, save = 0, xp = 0 }) =>
        attacks.every(isSoundAttack) &&
        areSound(abilities) &&
        hp.every((each) => each >= 1 && each <= LIMITS.amount) &&
        (!saves || parseSaves(saves.join(' ')).ok) &&
        [...hp, ac, toHit, save, xp].every(Number.isInteger),
    ),
  ),
)

function readJson<Value>(schema: v.GenericSchema<unknown, Value>, text = ''): Value | undefined {
  try {
    return v.parse(schema, JSON.parse(text))
  } catch {
    return undefined
  }
}

function readParts(text = ''): Part[] | undefined {
  const parts = readJson(v.array(PrintedPart), text)
  return new Set(parts?.map(({ name }) => name)).size === parts?.length ? parts : undefined
}

/** Only those that are there. */
export function readOwnColumns(fields: Fields): Partial<Monster> {
  const { raw } = fields
  const columns: Partial<Monster> = {
    attacks: fields.read('routine', 'Attacks', () => {
      const parsed = parseAttacks(raw.routine?.slice(0, LIMITS.note) ?? '')
      return parsed.ok ? parsed.value : undefined
    }),
    hpDice: fields.read('hpDice', 'Hp dice', tidyDice),
    melee: fields.number('melee', 'Melee modifier'),
    missile: fields.number('missile', 'Missile modifier'),
    saves: fields.read('fiveSaves', 'Five saves', (text) => {
      const saves = parseSaves(text)
      return saves.ok ? saves.value : undefined
    }),
    abilities: fields.read('abilities', 'Abilities', () => readJson(SoundAbilities, raw.abilities)),
    byHd: fields.read('byHd', 'Numbers by HD', () => readJson(SoundByHd, raw.byHd)),
    note: fields.words('note', LIMITS.note),
    className: fields.words('className'),
    fighter: fields.isYes('fighter'),
    skilled: fields.isYes('skilled'),
    armour:
      fields.read('armour', 'Armour', (value) => ARMOURS.find((each) => each === value.toLowerCase())) ??
      (raw.armour?.trim() === 'none' ? 'none' : undefined),
    trained: fields.isYes('trained'),
    cause: fields.words('cause'),
    parts: fields.read('parts', 'Parts', () => readParts(raw.parts)),
  }
  return Object.fromEntries(Object.entries(columns).filter(([, value]) => value !== undefined))
}
