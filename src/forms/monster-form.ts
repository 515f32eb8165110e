import * as v from 'valibot'
import { Monster } from '../bestiary/bestiary'
import { type FormContext, parseText } from '../games/kit/sheet-fields'
import { plain } from '../log/entry'
import type { Result } from '../rules/result'
import { PRESETS } from '../rules/settings'
import type { FormText } from './sheet-form'
import { FormReading, parseHpList, typedFrom } from './sheet-form'

export const MONSTER_FORM: FormContext = { role: 'monster', settings: PRESETS['Lethal Fighters'], bothGames: true }

export const typedMonster = (monster: Monster): FormText => ({
  ...typedFrom(monster, MONSTER_FORM),
  variant: monster.variant,
  maxHp: monster.hp?.join(', '),
})

/** `was` keeps what the form does not show. */
export function readMonster(typed: FormText, was: Partial<Monster>): Result<Monster, FormText> {
  const reading = new FormReading()
  reading.fields(typed, MONSTER_FORM, () => true)
  const name = reading.name(typed.name)
  const variant = reading.take('variant', parseText(typed.variant ?? '', 'name')) || undefined
  const hp = reading.take('maxHp', parseHpList(typed.maxHp ?? ''))
  const { hd } = reading.patch
  const stale = hd !== was.hd && { hdChoices: undefined, hpDice: undefined }
  return reading.outcome(
    plain(v.parse(Monster, { ...was, ...reading.patch, ...stale, name, variant, hp: hp?.length ? hp : undefined })),
  )
}
