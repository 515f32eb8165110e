import { refuse } from '../log/refusal'
import type { Roll, Roller } from '../rules/dice'
import { isFace, parseDice, rollDice, sumOf } from '../rules/dice'
import type { Chance } from './game-rules'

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

export const rollOrUseFace = (sides: number, face: number | undefined, roller: Roller): Roll =>
  rollOrUseFaces(1, sides, face === undefined ? undefined : [face], roller)

export const unseenDice = ({ roll, rollUnseen = roll }: Chance): Roller => rollUnseen
