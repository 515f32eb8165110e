import { makeHitDice, parseHitDice } from '../../rules/hit-dice'
import { LIMITS } from '../../rules/limits'
import { fail, type Result } from '../../rules/result'
import type { Part } from '../../rules/stat-block'
import { parseText, parseWhole } from '../../rules/typed-text'
import type { FormText } from '../kit/form-reading'
import { FormReading } from '../kit/form-reading'

export const typedPart = ({ name, hd, maxHp, guard, vital }: Part): FormText => ({
  name,
  hd,
  maxHp: `${maxHp ?? ''}`,
  guard,
  vital: vital ? 'on' : '',
})

/** Events name a part, so no two of a monster's may share a name. */
export function readPart(typed: FormText, others: readonly Part[]): Result<Part, FormText> {
  const reading = new FormReading()
  const name = reading.name(typed.name)
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
    reading.take('name', fail('Another part has that name.'))
  const hd = reading.take('hd', parseHitDice(typed.hd ?? ''))
  const maxHp = typed.maxHp?.trim() ? reading.take('maxHp', parseWhole(typed.maxHp, 1, LIMITS.amount)) : undefined
  const guard = reading.take('guard', parseText(typed.guard ?? '', 'name')) || undefined
  return reading.outcome({
    name,
    hd: hd ? makeHitDice(hd) : '',
    maxHp,
    guard,
    vital: typed.vital === 'on' || undefined,
  })
}
