import * as v from 'valibot'
import { Monster } from '../bestiary/bestiary'
import { plain } from '../log/entry'
import type { Result } from '../rules/result'
import { PRESETS } from '../rules/settings'
import { type FormContext, parseText } from './sheet-fields'
import type { Typed } from './sheet-form'
import { parseHpList, Reading, typedFrom } from './sheet-form'

export const MONSTER_FORM: FormContext = { role: 'monster', settings: PRESETS['Lethal Fighters'], bothGames: true }

export const typedMonster = (monster: Monster): Typed => ({
  ...typedFrom(monster, MONSTER_FORM),
  variant: monster.variant,
  maxHp: monster.hp?.join(', '),
})

/** `was` keeps what the form does not show. */
export function readMonster(typed: Typed, was: Partial<Monster>): Result<Monster, Typed> {
  const reading = new Reading()
  reading.fields(typed, MONSTER_FORM, () => true)
  const name = reading.name(typed.name)
  const variant = reading.take('variant', parseText(typed.variant ?? '', 'name')) || undefined
  const hp = reading.take('maxHp', parseHpList(typed.maxHp ?? ''))
  const { hd } = reading.wishes
  const stale = hd !== was.hd && { hdChoices: undefined, hpDice: undefined }
  return reading.outcome(
    plain(v.parse(Monster, { ...was, ...reading.wishes, ...stale, name, variant, hp: hp?.length ? hp : undefined })),
  )
}
