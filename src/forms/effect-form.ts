import * as v from 'valibot'
import { capitalised } from '../fight/names'
import type { FormText } from '../games/kit/form-reading'
import { Duration, Effect } from '../rules/abilities/effect'
import { PART_KEYS, PART_NAMES, type PartKey } from '../rules/abilities/effect-words'
import { DAMAGE_KINDS, NATURES } from '../rules/abilities/kinds'
import { durationText } from '../rules/abilities/words'
import { fail, ok, type Result } from '../rules/result'
import { choicePart, dicePart, type FormPart, flagPart, NAME_PART, numberPart, readDice, readDraft } from './parts-form'

/** "3 rounds", "2d4 turns", and "3" for rounds. */
const LASTS = /^(.+?)\s*(round|turn)?s?$/i

function parseDuration(text: string): Result<Duration> {
  const [, written = '', unit = 'round'] = LASTS.exec(text.trim().slice(0, 100)) ?? []
  const dice = readDice(written)
  if (!dice.ok || Number(dice.value) < 1) return fail('Write it like 3 rounds, or 2d4 turns.')
  return ok({ dice: dice.value, unit: unit.toLowerCase() === 'turn' ? 'turns' : 'rounds' })
}

const NUMBERS: readonly PartKey[] = ['toHit', 'damage', 'ac', 'saves', 'morale', 'attackers']
const DICE: readonly PartKey[] = ['extraDice', 'harm', 'healing']

function partsFor(key: PartKey): FormPart[] {
  const [path, label] = [`does.${key}`, capitalised(PART_NAMES[key])]
  if (NUMBERS.includes(key))
    return [numberPart(path, `${key === 'attackers' ? 'Attackers’ to-hit' : label}, up or down`, -20, 20)]
  if (key === 'extraHp') return [numberPart(path, label, 1, 999)]
  if (key === 'harm')
    return [dicePart(path, label), choicePart('does.harmKind', 'Kind of that damage', DAMAGE_KINDS, { needs: path })]
  return [DICE.includes(key) ? dicePart(path, label) : flagPart(path, label)]
}

export const EFFECT_PARTS: readonly FormPart[] = [
  NAME_PART,
  {
    path: 'lasts',
    label: 'Lasts',
    input: 'text',
    usual: '3 rounds',
    read: parseDuration,
    show: (lasts) => durationText(v.parse(Duration, lasts)),
  },
  ...PART_KEYS.flatMap(partsFor),
  choicePart('nature', 'Counts, for an immunity, as', NATURES),
]

export const readEffect = (draft: FormText, was?: Effect): Result<Effect, FormText> =>
  readDraft(draft, EFFECT_PARTS, Effect, { does: {}, called: draft.name === was?.name ? was?.called : undefined })
