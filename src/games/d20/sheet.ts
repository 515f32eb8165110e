import type { Combatant } from '../../fight/combatant'
import { isMonster } from '../../fight/combatant'
import { acOf } from '../../fight/effects/in-force'
import { SAVES } from '../../rules/abilities/kinds'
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

function d20Facts(block: StatBlock, monster: boolean, { acStyle, host }: Settings): Fact[] {
  const toHit = toHitOf(block, monster, host)
  const saves = SAVES.map((against) => saveOf(block, monster, host, against))
  const save = new Set(saves).size === 1 ? saves[0] : undefined
  const melee = meleeModifierOf(block)
  const numbers = [
    toHit !== undefined && (acStyle === 'descending' ? `THAC0 ${flip(toHit)}` : `to hit ${signed(toHit)}`),
    melee !== 0 && `melee ${signed(melee)}`,
    !!block.missile && `missiles ${signed(block.missile)}`,
    save !== undefined && `save ${save}+`,
    (monster || block.morale !== undefined) && `morale ${block.morale ?? USUAL_MORALE}`,
    block.skilled && 'skilled',
  ]
  return [
    ['Rolls', numbers.filter(Boolean).join(', ')],
    ['Saves', new Set(saves).size > 1 && SAVES.map((against, place) => `${against} ${saves[place]}`).join(', ')],
  ]
}

const acText = (ac: number | undefined, { acStyle }: Settings): string | false =>
  ac !== undefined && `AC ${showAc(ac, acStyle)}`

export const D20_SHEET: GameSheet = {
  rankName: 'level',
  follower: 'Retainer',
  rollsWeaponDice: true,
  defenceOf: ({ ac }, settings) => acText(ac, settings),
  guardOf: (someone, settings) => [acText(acOf(someone), settings)],
  summaryOf: (someone, settings) => [rankOf(someone), acText(acOf(someone), settings)],
  factsOf: d20Facts,
}
