import { dequal } from 'dequal'
import * as v from 'valibot'
import { FOLLOWS_HD, Monster, withHd } from '../bestiary/monster'
import type { FormText } from '../games/kit/form-reading'
import { FormReading } from '../games/kit/form-reading'
import type { FormContext } from '../games/kit/sheet-fields'
import { plain } from '../log/entry'
import { makeDice, parseDice } from '../rules/dice'
import { ok, type Result } from '../rules/result'
import { PRESETS } from '../rules/settings'
import { parseText } from '../rules/typed-text'
import { ridesOnNothing } from './ability-form'
import { parseHpList, readFields, typedFrom } from './sheet-form'

export const MONSTER_FORM: FormContext = { role: 'monster', settings: PRESETS['Lethal Fighters'], everyGame: true }

export const typedMonster = (monster: Monster): FormText => ({
  ...typedFrom(monster, MONSTER_FORM),
  variant: monster.variant,
  maxHp: monster.hp?.join(', '),
  hpDice: monster.hpDice,
  appearing: monster.appearing,
})

function parseOptionalDice(text = ''): Result<string | undefined> {
  if (text.trim() === '') return ok(undefined)
  const dice = parseDice(text)
  return dice.ok ? ok(makeDice(dice.value)) : dice
}

/** What has been typed over no longer follows the hit dice. The rest does, once they are typed too. */
function withEditsKept(edited: Monster, was: Partial<Monster>): Monster {
  const untouched = FOLLOWS_HD.filter((key) => dequal(edited[key], was[key]))
  const byHd = Object.entries(edited.byHd ?? {})
    .map(
      ([hd, numbers]) =>
        [hd, Object.entries(numbers).filter(([key]) => untouched.some((each) => each === key))] as const,
    )
    .filter(([, numbers]) => numbers.length > 0)
    .map(([hd, numbers]) => [hd, Object.fromEntries(numbers)])
  const monster = { ...edited, byHd: byHd.length > 0 ? Object.fromEntries(byHd) : undefined }
  return plain(monster.hd ? withHd(monster, monster.hd) : monster)
}

/** An ability that comes with an attack stays with it when that is renamed. */
function withRidersFollowing(edited: Monster, { attacks: before = [] }: Partial<Monster>): Monster {
  const { attacks = [] } = edited
  const abilities = edited.abilities?.map((ability) => {
    if (ability.kind !== 'rider' || !ridesOnNothing(ability, attacks) || attacks.length !== before.length)
      return ability
    const renamed = attacks[before.findIndex(({ name }) => name === ability.on)]
    return renamed ? { ...ability, on: renamed.name } : ability
  })
  return plain({ ...edited, abilities })
}

/** `was` keeps what the form does not show. */
export function readMonster(typed: FormText, was: Partial<Monster>): Result<Monster, FormText> {
  const reading = new FormReading()
  readFields(reading, typed, MONSTER_FORM)
  const name = reading.name(typed.name)
  const variant = reading.take('variant', parseText(typed.variant ?? '', 'name')) || undefined
  const hp = reading.take('maxHp', parseHpList(typed.maxHp ?? ''))
  const appearing = reading.take('appearing', parseOptionalDice(typed.appearing))
  const dice = reading.take('hpDice', parseOptionalDice(typed.hpDice))
  // Dice for the old hit dice would give the new ones the wrong hit points.
  const hpDice = reading.patch.hd !== was.hd && dice === was.hpDice ? undefined : dice
  const edited = { ...was, ...reading.patch, name, variant, appearing, hpDice, hp: hp?.length ? hp : undefined }
  return reading.outcome(withEditsKept(withRidersFollowing(plain(v.parse(Monster, edited)), was), was))
}
