import { DAMAGE_KINDS } from './abilities/kinds'
import type { Attack } from './attacks'
import { makeDice, parseDice } from './dice'
import { LIMITS } from './limits'
import { fail, ok, type Result } from './result'

// A list of attacks as it is typed.

export const MOST_ATTACKS = 50
const DICE = /(?:^|[\s(])(\d*d\d\S*?(?:\s*[+-]\s*\d+)?|\d+)\s*\)?$/i
const COUNT = /^(\d+)(?:\s*[x×]\s+|\s+)(?![+-])/

/** Reads a typed list such as `2 claws 1d4, bite 1d8 or spear (1d6)`. */
export function parseAttacks(text: string): Result<Attack[]> {
  const attacks: Attack[] = []
  for (const item of text.split(/[,;]/)) {
    for (const [place, words] of item.split(/\sor\s/i).entries()) {
      if (words.trim() === '') continue
      const attack = parseAttackAndKinds(words.trim())
      if (!attack.ok) return attack
      attacks.push(place > 0 && attacks.length > 0 ? { ...attack.value, instead: true } : attack.value)
    }
  }
  return ok(attacks)
}

/** Words after the dice set the kinds of damage: "sword 1d8 fire magic", or "silver ring 1d2 plain" for none. */
const KINDS_SET = new RegExp(`^(.*[\\d)])((?:\\s+(?:${DAMAGE_KINDS.join('|')}|plain))+)$`, 'i')

function parseAttackAndKinds(text: string): Result<Attack> {
  const [, rest = '', words] = (text.length <= LIMITS.name && KINDS_SET.exec(text)) || []
  const attack = parseAttack(rest)
  if (!words || !attack.ok || !attack.value.damage) return parseAttack(text)
  return ok({ ...attack.value, kinds: DAMAGE_KINDS.filter((kind) => words.toLowerCase().includes(kind)) })
}

function parseAttack(text: string): Result<Attack> {
  const [counted = '', count = '1'] = COUNT.exec(text) ?? []
  if (Number(count) < 1 || Number(count) > MOST_ATTACKS) return fail(`“${text}”: an attack is made 1 to 50 times.`)
  const rest = text.slice(counted.length)
  const found = DICE.exec(rest)
  const name = rest.slice(0, found?.index).trim() || 'attack'
  if (/(?:^|[\s(])\d*d\d|\dd(?:\W|$)/i.test(name)) return fail(`“${text}”: put the dice last, as in “bite 1d8”.`)
  if (!found?.[1]) return ok({ name, count: Number(count) })
  const dice = parseDice(found[1])
  if (!dice.ok) return fail(`“${text}”: ${dice.error}`)
  return ok({ name, count: Number(count), damage: makeDice(dice.value) })
}

export const makeAttacks = (attacks: readonly Attack[]): string =>
  attacks
    .map(({ name, count, damage, kinds, instead }, place) => {
      const joint = place === 0 ? '' : instead ? ' or ' : ', '
      return (
        joint +
        [count > 1 && count, name, damage, damage && kinds && (kinds.join(' ') || 'plain')].filter(Boolean).join(' ')
      )
    })
    .join('')
