import * as v from 'valibot'
import { Monster } from '../bestiary/bestiary'
import type { FormText } from '../games/kit/form-reading'
import { FormReading } from '../games/kit/form-reading'
import type { FormContext } from '../games/kit/sheet-fields'
import { plain } from '../log/entry'
import type { Result } from '../rules/result'
import { PRESETS } from '../rules/settings'
import { parseText } from '../rules/typed-text'
import { parseHpList, readFields, typedFrom } from './sheet-form'

export const MONSTER_FORM: FormContext = { role: 'monster', settings: PRESETS['Lethal Fighters'], everyGame: true }

export const typedMonster = (monster: Monster): FormText => ({
  ...typedFrom(monster, MONSTER_FORM),
  variant: monster.variant,
  maxHp: monster.hp?.join(', '),
})

/** `was` keeps what the form does not show. */
export function readMonster(typed: FormText, was: Partial<Monster>): Result<Monster, FormText> {
  const reading = new FormReading()
  readFields(reading, typed, MONSTER_FORM)
  const name = reading.name(typed.name)
  const variant = reading.take('variant', parseText(typed.variant ?? '', 'name')) || undefined
  const hp = reading.take('maxHp', parseHpList(typed.maxHp ?? ''))
  const { hd } = reading.patch
  const stale = hd !== was.hd && { hdChoices: undefined, hpDice: undefined }
  return reading.outcome(
    plain(v.parse(Monster, { ...was, ...reading.patch, ...stale, name, variant, hp: hp?.length ? hp : undefined })),
  )
}
