import { abilitySentence } from '../rules/abilities/action-words'
import { makeAttacks } from '../rules/attack-text'
import { showAc } from '../rules/d20'
import { signed } from '../rules/dice'
import type { Monster } from './monster'
import { hdText } from './print'

const FOLLOWING = { ac: 'AC', hp: 'hp', attacks: 'attacks', toHit: 'to-hit', save: 'save', saves: 'saves', xp: 'XP' }

/** All that a monster holds, in words, by label. Nothing is worked out, so it shows just what was read. */
export function readingOf(monster: Monster): Map<string, string> {
  const { hdChoices, byHd = {}, ac, attacks, toHit, abilities } = monster
  const following = Object.entries(FOLLOWING).filter(([key]) => Object.values(byHd).some((each) => key in each))
  const values = {
    HD: hdText(monster),
    Hp: monster.hp?.join(', '),
    'Hp dice': monster.hpDice,
    AC: ac === undefined ? undefined : showAc(ac, 'both'),
    Attacks: attacks && makeAttacks(attacks),
    'To-hit': toHit === undefined ? undefined : signed(toHit),
    Save: monster.save,
    Saves: monster.saves?.join(' '),
    Morale: monster.morale,
    Move: monster.move,
    XP: monster.xp,
    Number: monster.appearing,
    Class: monster.className,
    'By HD': following.length > 0 && `${following.map(([, words]) => words).join(', ')}; shown for ${hdChoices?.[0]}`,
    Abilities: abilities?.map((ability) => abilitySentence(ability)).join('\n'),
    Special: monster.special,
    Note: monster.note,
  }
  return new Map(
    Object.entries(values).flatMap(([label, value]) => (value || value === 0 ? [[label, `${value}`]] : [])),
  )
}

/** Each label whose value would change, with what it was and what it becomes. */
export function changesFrom(was: Monster, now: Monster): { label: string; was?: string; now?: string }[] {
  const [before, after] = [readingOf(was), readingOf(now)]
  return [...new Set([...after.keys(), ...before.keys()])]
    .map((label) => ({ label, was: before.get(label), now: after.get(label) }))
    .filter((change) => change.was !== change.now)
}
