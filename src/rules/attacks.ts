import * as v from 'valibot'
import { DamageKinds } from './abilities/ability'
import { DAMAGE_KINDS, type DamageKind } from './abilities/kinds'
import { makeDice, parseDice } from './dice'
import { LIMITS } from './limits'
import { fail, ok, type Result } from './result'

export const Attack = v.object({
  name: v.string(),
  count: v.number(),
  damage: v.optional(v.string()),
  /** Where its damage is not of the kinds that its name says. */
  kinds: v.optional(DamageKinds),
  /** Made instead of the attack listed before it. */
  instead: v.optional(v.boolean()),
})
export type Attack = v.InferOutput<typeof Attack>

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

/** "longbow", "light crossbow", "2 darts", "thrown spear"; not "elbow" or "bowie knife". */
const MISSILE_NAME = /\b(?:(?:long|short|cross)?bows?|slings?|darts?|arrows?|thrown)\b/i

export const isMissile = ({ name }: Attack): boolean => MISSILE_NAME.test(name)

/** The 1 of "sword +1" and of "+1 sword". */
const PLUS = /(?:^|[\s(])([+-]\d)\b/

export const plusOf = ({ name }: Pick<Attack, 'name'>): number => Number(PLUS.exec(name)?.[1] ?? 0)

const KIND_NAMES: Record<DamageKind, RegExp> = {
  silver: /\bsilver/i,
  magic: /\b(?:magic|enchanted)|(?:^|[\s(])[+-]\d\b/i,
  fire: /\b(?:fire|fiery|flam|torch|burning)/i,
  cold: /\b(?:cold(?![ -]iron)|frost|icy)/i,
  lightning: /\b(?:lightning|shock)/i,
  acid: /\bacid/i,
  holy: /\bholy/i,
}

const kindsByName = new Map<string, DamageKind[]>()

/** As they are set, or else as its name says. That is asked on every swing, so each name is read once. */
export function kindsOf({ name, kinds }: Pick<Attack, 'name' | 'kinds'>): readonly DamageKind[] {
  const named = kindsByName.get(name) ?? DAMAGE_KINDS.filter((kind) => KIND_NAMES[kind].test(name))
  kindsByName.set(name, named)
  return kinds ?? named
}

/** One entry a swing: claw, claw, bite. An attack that a maiming took away gives place to its alternative. */
export function routineOf(attacks: readonly Attack[], lost: (attack: Attack) => boolean): Attack[] {
  const routine: Attack[] = []
  let chosen = false
  for (const attack of attacks) {
    if (!attack.instead) chosen = false
    if (chosen || lost(attack)) continue
    chosen = true
    for (let made = 0; made < attack.count; made++) routine.push(attack)
  }
  return routine
}
