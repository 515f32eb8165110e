import { makeHitDice, parseHitDice } from '../../rules/hit-dice'
import { LIMITS } from '../../rules/limits'
import { leadingDice, tidyDice } from './dice-text'

/** What the hit dice line says. */
export interface Strength {
  hd?: string
  hdChoices?: string[]
  hp?: number[]
  hpDice?: string
  toHit?: number
}

const HP = '(?:hp|h\\.p\\.|hit ?points?|points?|pts?)'
const ONLY_HP = new RegExp(`^\\(?(?:(\\d{1,4}) ?${HP}|hp (\\d{1,4}))`, 'i')
const HP_ASIDE = new RegExp(
  `[(,] ?(?:(\\d{1,4}(?:[,/ ]{1,3}\\d{1,4}){0,30}) ?${HP}(?! ?(?:per|/))|hp:? ?(\\d{1,4}(?:[,/ ]{1,3}\\d{1,4}){0,30}))`,
  'i',
)
const HP_RANGE = new RegExp(`^1 ?- ?([2-8]) ?${HP}`, 'i')
const MOST_CHOICES = 24

export const numbersIn = (text: string): number[] =>
  (text.match(/\d+/g) ?? [])
    .map(Number)
    .filter((number) => number >= 1 && number <= LIMITS.amount)
    .slice(0, LIMITS.combatants)

function written(text: string): string | undefined {
  const hd = parseHitDice(text)
  return hd.ok ? makeHitDice(hd.value) : undefined
}

/** Hit dice given as the dice to roll for hit points: 1d4 is half a die, and 3d8+1 is 3+1. */
function fromDice(count: number, sides: number, modifier: string, halved: boolean): Strength {
  if (count === 1 && (sides <= 4 || halved)) {
    const hd = sides <= 2 ? '1/4' : '1/2'
    return { hd, hpDice: sides === 3 || modifier ? tidyDice(`1d${sides}${modifier}`) : undefined }
  }
  return {
    hd: written(`${count}${modifier}`),
    hpDice: sides === 8 ? undefined : tidyDice(`${count}d${sides}${modifier}`),
  }
}

function choicesIn(value: string): string[] | undefined {
  const [, from, to] = /^(\d{1,2}) ?(?:-|to) ?(\d{1,2})(?![\dd])/.exec(value) ?? []
  // 5-5 is five dice less five. 5-12 is a range.
  if (Number(to) > Number(from))
    return Array.from(
      { length: Math.min(MOST_CHOICES, Number(to) - Number(from) + 1) },
      (_, more) => `${Number(from) + more}`,
    )
  const listed =
    /^(?:\d{1,2}(?:[+/-]\d{1,2})?(?:,? or |, ?| ?\/ ?|; | to | )){1,23}\d{1,2}(?:[+-]\d{1,2})?(?= ?(?:$|\(|hd\b))/i.exec(
      value,
    )?.[0]
  if (!listed || /^1 ?\/ ?[248]$/.test(listed)) return undefined
  const choices = listed.match(/1\/[248](?!\d)|\d+(?:[+-]\d+)?/g)?.flatMap((each) => written(each) ?? []) ?? []
  return choices.length > 1 ? [...new Set(choices)] : undefined
}

function diceIn(value: string): Strength {
  const [, count, sides, modifier = '', halved] =
    /^(\d{0,3})d(\d{1,2})( ?[+-] ?\d{1,3}(?![\dd]))?( ?\/ ?2)?/i.exec(value) ?? []
  if (sides) return fromDice(Number(count || 1), Number(sides), modifier.replace(/ /g, ''), !!halved)
  const [, most] = HP_RANGE.exec(value) ?? []
  if (most) return fromDice(1, Number(most), '', false)
  if (new RegExp(`^\\d+ ?- ?\\d+ ?${HP}`, 'i').test(value)) return { hpDice: leadingDice(value) }
  const [, hp, after] = ONLY_HP.exec(value) ?? []
  if (hp ?? after) return { hp: numbersIn(hp ?? after ?? ''), hd: Number(hp ?? after) <= 2 ? '1/8' : undefined }
  const [, dice, extra] = /^(\d{1,2}) ?(?:hd ?)?\+ ?(\d?d\d{1,2}|\d ?- ?\d{1,2})(?: ?hd)?/i.exec(value) ?? []
  const added = extra && leadingDice(extra)
  // A plus that is itself rolled counts as its least.
  if (added && !/hd$/i.test(value))
    return { hd: written(`${dice}+${Number.parseInt(extra, 10) || 1}`), hpDice: tidyDice(`${dice}d8+${added}`) }
  if (added) return { hdChoices: choicesIn(`${Number(dice) + 1}-${Number(dice) + (numbersIn(added).at(-1) ?? 0)}`) }
  const hdChoices = choicesIn(value)
  if (hdChoices) return { hdChoices }
  const [plain] = /^(?:1 ?\/ ?\d+|0?[.,](?:5|25)|\d{1,3}(?:\.0)?(?: ?[+-] ?\d{1,3})?)(?!\.\d|,5\b|\d)/.exec(value) ?? []
  return {
    hd:
      plain &&
      written(
        plain
          .replace(/^0?[.,]25$/, '1/4')
          .replace(/^0?,5$/, '1/2')
          .replace('.0', ''),
      ),
  }
}

export function readStrength(printed: string): Strength {
  // "F3" is a level 3 Fighter.
  const value = printed.replace(/\*|^(?:F|C|T|MU?|E|H)(?=\d{1,2}$)/g, '').trim()
  const strength = diceIn(value)
  if (strength.hdChoices) return strength
  const [, before, after] = HP_ASIDE.exec(value) ?? []
  const listed = numbersIn(before ?? after ?? '')
  const [, bonus] = /\((\+\d{1,2})\)/.exec(value) ?? []
  return { ...(listed.length > 0 && { hp: listed }), ...strength, toHit: bonus ? Number(bonus) : undefined }
}

/** The hit points line: "15, 18, 20", "4 each", rows of boxes, or dice. */
export function readHp(value: string): Strength {
  if (/^\d{0,3}d\d/i.test(value)) return diceIn(value)
  if (/^\d+ ?- ?\d/.test(value)) return { hpDice: leadingDice(value) }

  // In "4x2, 3x3" nothing says which is the count.
  if (/\d ?[x×] ?\d/.test(value)) return {}
  const hp = numbersIn(/^[\d\s,/☐□❑❏▢]*(?:and \d+)?/.exec(value.replace(/^(\d+)\.0+$/, '$1'))?.[0] ?? '')
  return hp.length > 0 ? { hp } : {}
}
