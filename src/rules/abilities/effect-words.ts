import { signed } from '../dice'
import type { Effect, EffectParts } from './effect'
import type { EffectName } from './effects'
import { durationText } from './words'

/** Every part of an effect, by what the editor calls it. A number or dice go after these words. */
export const PART_NAMES: Record<Exclude<keyof EffectParts, 'harmKind'>, string> = {
  toHit: 'to-hit',
  damage: 'damage',
  ac: 'AC',
  saves: 'saves',
  morale: 'morale',
  attackers: 'attackers',
  extraDice: 'extra damage',
  magic: 'blows count as magic',
  doublesAttacks: 'twice the attacks',
  cannotAct: 'cannot act',
  cannotAttack: 'cannot attack',
  everyOtherRound: 'acts every other round',
  helpless: 'helpless',
  outOfFight: 'out of the fight',
  harm: 'damage each round',
  healing: 'healing each round',
  extraHp: 'extra hp',
  changesSide: 'fights for the other side',
  endsWhenHurt: 'ends when hurt',
  endsWhenHealed: 'ends when healed',
  endsOnAttack: 'ends on attacking',
  endsWithCauser: 'ends when its causer falls',
}

export type PartKey = keyof typeof PART_NAMES

export const PART_KEYS: PartKey[] = Object.keys(PART_NAMES).filter((key): key is PartKey => key in PART_NAMES)

function partText(key: PartKey, does: EffectParts): string {
  const value = does[key]
  if (typeof value === 'boolean') return PART_NAMES[key]
  const kind = key === 'harm' && does.harmKind ? ` ${does.harmKind}` : ''
  return `${PART_NAMES[key]} ${typeof value === 'number' ? signed(value) : value}${kind}`
}

/** "to-hit +1, damage +1, morale +1". Empty for a plain label. */
export const partsText = (does: EffectParts = {}): string =>
  PART_KEYS.filter((key) => does[key])
    .map((key) => partText(key, does))
    .join(', ')

export const lastsText = ({ lasts }: Pick<Effect, 'lasts'>): string => (lasts ? durationText(lasts) : 'until lifted')

/** Those whose numbers are Sunder's own. */
export const OUR_EFFECTS: readonly string[] = [
  'Turned',
  'Afraid',
  'Stunned',
  'Webbed',
  'Slowed',
  'Blind',
  'Prone',
  'Invisible',
  'Poisoned',
] satisfies EffectName[]
