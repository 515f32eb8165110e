import { isFace, parseDice, type Roll, type Roller, rollDice, sumOf } from '../rules/dice'
import { LIMITS } from '../rules/limits'
import { type Combatant, isMonster } from './combatant'
import { mention } from './names'
import { type CoreFight, find } from './state'

export type Wanted = 'hd' | 'ac' | 'toHit' | 'save' | 'fighting' | 'dex'

export interface Missing {
  id: string
  field: Wanted
}

/** Why a command was not carried out. With `missing`, supplying that number lets it go through. */
export class Refusal extends Error {
  readonly missing?: Missing

  constructor(reason: string, missing?: Missing) {
    super(reason)
    this.missing = missing
  }
}

export function refuse(reason: string): never {
  throw new Refusal(reason)
}

export function wantedName(someone: Combatant, field: Wanted): string {
  const hd = isMonster(someone) ? 'hit dice' : 'level'
  return { hd, ac: 'AC', toHit: 'to-hit bonus', save: 'save', fighting: 'Fighting dice', dex: 'DEX dice' }[field]
}

export function refuseForMissing(someone: Combatant, field: Wanted): never {
  throw new Refusal(`This needs ${mention(someone)}’s ${wantedName(someone, field)}.`, { id: someone.id, field })
}

export const requireCombatant = (fight: CoreFight, id: string): Combatant =>
  find(fight, id) ?? refuse('That combatant is no longer in the fight.')

/** Lets a command through a closed gate only on the referee's word, and returns what to record of that. */
export function passGate(closed: string | undefined, override: boolean | undefined): string | undefined {
  if (closed && !override) refuse(closed)
  return closed
}

export function checkedAmount(amount: number): number {
  if (!Number.isInteger(amount) || amount < 0 || amount > LIMITS.amount)
    refuse('Enter a whole number from 0 to 99,999.')
  return amount
}

export function checkedText(text: string | undefined, kind: 'name' | 'note'): string | undefined {
  if (text && text.length > LIMITS[kind])
    refuse(`A ${kind} is at most ${LIMITS[kind].toLocaleString('en')} characters.`)
  return text?.trim() || undefined
}

export const checkedFace = (face: number, sides: number): number =>
  isFace(face, sides) ? face : refuse(`A d${sides} has no ${face}.`)

export function rollNotation(notation: string, roller: Roller): Roll {
  const dice = parseDice(notation)
  return dice.ok ? rollDice(dice.value, roller) : refuse(dice.error)
}

/** Like dice: the faces that fell at the table, or else Sunder's own. */
export function rollOrUseFaces(
  count: number,
  sides: number,
  given: readonly number[] | undefined,
  roller: Roller,
): Roll {
  if (given && given.length !== count) refuse(`This roll takes ${count === 1 ? 'one die' : `${count} dice`}.`)
  const faces: number[] = []
  while (faces.length < count) faces.push(given ? checkedFace(given[faces.length] ?? 0, sides) : roller(sides))
  return { notation: `${count}d${sides}`, faces, total: sumOf(faces), by: given ? 'table' : 'app' }
}
