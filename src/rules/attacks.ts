import * as v from 'valibot'
import { DamageKinds } from './abilities/ability'
import { DAMAGE_KINDS, type DamageKind } from './abilities/kinds'

export const Attack = v.object({
  name: v.string(),
  count: v.number(),
  damage: v.optional(v.string()),
  /** Where its damage is not of the kinds that its name says. */
  kinds: v.optional(DamageKinds),
  /** Made instead of the attack listed before it. */
  instead: v.optional(v.boolean()),
  /** With `instead`: it is made along with the alternative before it, as part of a second routine. */
  along: v.optional(v.boolean()),
  /** Added to its owner's to-hit, for this attack alone. */
  toHit: v.optional(v.number()),
})
export type Attack = v.InferOutput<typeof Attack>

/** "longbow", "light crossbow", "2 darts", "thrown spear"; not "elbow" or "bowie knife". */
const MISSILE_NAME = /\b(?:(?:long|short|cross)?bows?|slings?|darts?|arrows?|thrown)\b/i

export const isMissile = ({ name }: Pick<Attack, 'name'>): boolean => MISSILE_NAME.test(name)

/** The 1 of "sword +1", of "sword+1" and of "+1 sword". */
const PLUS = /(?:^|[\s(]|[a-z](?=\+))([+-]\d)\b/i

export const plusOf = ({ name }: Pick<Attack, 'name'>): number => Number(PLUS.exec(name)?.[1] ?? 0)

const KIND_NAMES: Record<DamageKind, RegExp> = {
  silver: /\bsilver/i,
  magic: new RegExp(`\\b(?:magic|enchanted)|${PLUS.source}`, 'i'),
  fire: /\b(?:fire(?![ -]hardened)|fiery|flame|flaming|torch|burning)/i,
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
    if (chosen || attack.along || lost(attack)) continue
    chosen = true
    for (let made = 0; made < attack.count; made++) routine.push(attack)
  }
  return routine
}

/** The alternative routine that this attack is part of, as a list of attacks. */
export function alternativeWith(attacks: readonly Attack[], attack: Attack): Attack[] {
  const start = attacks.findLastIndex(({ along }, place) => !along && place <= attacks.indexOf(attack))
  const end = attacks.findIndex(({ along }, place) => !along && place > start)
  return attacks.slice(start, end < 0 ? undefined : end)
}
