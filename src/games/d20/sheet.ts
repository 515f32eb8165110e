import type { Combatant } from '../../fight/combatant'
import { isMonster } from '../../fight/combatant'
import { flip, meleeModifierOf, saveOf, showAc, toHitOf, USUAL_MORALE } from '../../rules/d20'
import { signed } from '../../rules/dice'
import type { Settings } from '../../rules/settings'
import type { StatBlock } from '../../rules/stat-block'
import type { Fact, GameSheet } from '../kit/sheet'

function rankOf(someone: Combatant): string | undefined {
  const { className, hd, fighter } = someone
  const title = className ?? (fighter ? 'Fighter' : undefined)
  if (hd === undefined) return title
  return `${title ?? (isMonster(someone) ? 'HD' : 'Level')} ${hd}`
}

function d20Facts(block: StatBlock, monster: boolean, { acStyle }: Settings): Fact[] {
  const toHit = toHitOf(block, monster)
  const save = saveOf(block, monster)
  const melee = meleeModifierOf(block)
  const numbers = [
    toHit !== undefined && (acStyle === 'descending' ? `THAC0 ${flip(toHit)}` : `to hit ${signed(toHit)}`),
    melee !== 0 && `melee ${signed(melee)}`,
    save !== undefined && `save ${save}+`,
    (monster || block.morale !== undefined) && `morale ${block.morale ?? USUAL_MORALE}`,
    block.skilled && 'skilled',
  ]
  return [['Rolls', numbers.filter(Boolean).join(', ')]]
}

const acOf = ({ ac }: StatBlock, { acStyle }: Settings): string | false =>
  ac !== undefined && `AC ${showAc(ac, acStyle)}`

export const D20_SHEET: GameSheet = {
  rankName: 'level',
  follower: 'Retainer',
  rollsWeaponDice: true,
  defenceOf: acOf,
  guardOf: (someone, settings) => [acOf(someone, settings)],
  summaryOf: (someone, settings) => [rankOf(someone), acOf(someone, settings)],
  factsOf: d20Facts,
}
