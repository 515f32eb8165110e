import type { Combatant } from '../../../fight/combatant'
import { bonusesText, ifAny } from '../../../fight/effects/in-force'
import { capitalised, count } from '../../../fight/names'
import { canChoose, nextAttackOf } from '../../../fight/routine'
import { signed } from '../../../rules/dice'
import { rangeOfDice } from '../../../rules/dice-range'
import { houseRule } from '../../../rules/house-rules'
import type { Playable, Prompt } from '../../kit/moves'
import type { Seated } from '../../kit/seat'
import { dotted } from '../../kit/sheet'
import type { D20Command } from '../actions'
import { aimAt, bonusPartsOf, d20sFor, shoots, weaponOf } from '../aim'
import { additionsOf, damageDiceOf } from '../blow'
import { explain } from '../objections'
import type { D20Fight } from '../state'
import { swingsOf, whyNoSwing } from '../swings'

/** The places of the weapons that they could strike with, the one in hand first. Undefined stands for an only one. */
export function weaponsOf({ fight, me }: Seated<D20Fight>): (number | undefined)[] {
  const { attacks = [] } = me
  const inHand = attacks.indexOf(nextAttackOf(fight, me))
  const others = attacks.flatMap((attack, place) => (place !== inHand && canChoose(me, attack) ? place : []))
  return [inHand < 0 ? undefined : inHand, ...others]
}

/** "5 attacks". Under a budget the number would give away what a foe costs, so only a card shows it. */
export function attacksTag({ fight, me, onCard }: Seated<D20Fight>, foe: Combatant): string | undefined {
  const swings = swingsOf(fight, me)
  const left = swings.against(foe)
  if (left === 0) return 'no attack left'
  if (swings.rule.asksThreats || (swings.budget !== undefined && !onCard)) return undefined
  if (swings.made > 0) return `${count(left, 'attack')} left`
  return left > 1 ? count(left, 'attack') : undefined
}

function extraAttacksText({ fight, me }: Seated<D20Fight>): string | undefined {
  const { extraAttacks } = fight.settings
  const rule = houseRule('extraAttacks').choices?.find(({ value }) => value === extraAttacks)
  return me.fighter && extraAttacks !== 'none' ? rule?.explains : undefined
}

/** A slip of the thumb turns 6 into 66, and a seat that is let through unasked would play it. */
export function doubtAboutDamage(damage: number | undefined, dice: string): string | undefined {
  // A hit does at least 1, whatever its dice take off.
  const most = Math.max(1, rangeOfDice(dice)?.most ?? Infinity)
  return damage !== undefined && damage > most ? `${dice} cannot roll ${damage}.` : undefined
}

export function attackOn(seated: Seated<D20Fight>, foe: Combatant, weapon: number | undefined): Playable<D20Command> {
  const { fight, me, onCard } = seated
  const attack = weaponOf(fight, me, { weapon })
  const missile = shoots(fight, me, { weapon })
  const aim = aimAt(fight, me, foe, { weapon })
  const dice = damageDiceOf(me, attack, { missile })
  const { fighter, bonuses } = additionsOf(fight, me)
  const added = [fighter !== 0 && `${signed(fighter)} for a Fighter`, bonusesText(bonuses)].filter(Boolean).join(', ')
  const d20s: Prompt[] = Array.from({ length: aim.sure ? 0 : d20sFor(aim) }, (_, place) => ({
    kind: 'die',
    label: place === 0 ? 'The d20, as it fell' : 'The second d20',
    sides: 20,
  }))
  const damage: Prompt = aim.sure
    ? { kind: 'amount', label: `Damage in all: ${dice}` }
    : { kind: 'amount', label: `Damage in all, should it hit: ${dice}`, ifLeft: 'rolled, on a hit' }
  const parts = aim.sure ? [] : [...bonusPartsOf(fight, me, { weapon }), ...(aim.bonuses ?? [])]
  return {
    key: `attack ${weapon ?? ''}`,
    name: 'Attack',
    variant: capitalised(attack.name) || undefined,
    closed: explain(whyNoSwing(fight, me, foe, missile), fight)?.reason,
    figure: {
      value: aim.sure ? 'Hit' : aim.bonus === undefined ? 'd20' : signed(aim.bonus),
      text: dotted([aim.sure ? 'it is helpless' : 'to hit', aim.edge && `with ${aim.edge}`, `${dice} damage`]),
      working: dotted([
        parts.length > 1 && bonusesText(parts),
        added && `${onCard ? 'add to the damage' : 'Sunder adds to the damage'} ${added}`,
      ]),
    },
    note: onCard ? extraAttacksText(seated) : undefined,
    // A card has no armour class to judge the die by, and an attack changes nothing on it.
    prompts: onCard ? [] : [...d20s, damage],
    canBeRolled: !onCard,
    doubtAbout: (answers) => doubtAboutDamage(answers[d20s.length], dice),
    command: (answers) => ({
      type: 'Attack',
      actor: me.id,
      target: foe.id,
      weapon,
      faces: ifAny(answers.slice(0, d20s.length)),
      damage: answers[d20s.length],
    }),
  }
}
