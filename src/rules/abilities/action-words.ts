import { signed } from '../dice'
import type { Ability, Power } from './ability'
import { exceptions, outcomeText, phrases, traitSentence, traitText } from './words'

/** "1, 3 from level 6, 5 from level 11" */
const missilesText = (levels: readonly number[]): string =>
  [...new Set(levels)]
    .map((level) => `${levels.filter((each) => each <= level).length}${level > 1 ? ` from level ${level}` : ''}`)
    .join(', ')

function powerText(power: Power): string {
  const { attack, damage, perLevel, missiles, dealsHp, pool, howMany, mostHd, alone, uses } = power
  return phrases(
    attack && damage && 'a missile',
    attack?.toHit && `${signed(attack.toHit)} to hit`,
    attack?.times && `${attack.times} times the damage`,
    outcomeText(power, dealsHp ? 'its present hp as' : damage).replace('damage', perLevel ? 'damage a level' : '$&'),
    missiles && `for each missile (${missilesText(missiles)})`,
    exceptions(power),
    pool && `${pool} HD, weakest first`,
    howMany && `takes ${howMany} of several`,
    mostHd && `none above ${mostHd} HD`,
    alone?.mostHd && `or one of ${alone.mostHd}`,
    alone?.modifier && `one alone saves at ${signed(alone.modifier)}`,
    uses && `${uses} a day`,
  )
}

/** Without its name, a capital or a full stop. */
export const abilityText = (ability: Ability): string =>
  ability.kind === 'action' ? powerText(ability) : traitText(ability)

export const abilitySentence = (ability: Ability): string =>
  ability.kind === 'action' ? `${ability.name}: ${powerText(ability)}.` : traitSentence(ability)
