import { signed } from '../dice'
import type { Ability, Outcome, Power, Regeneration, Save } from './ability'
import type { Duration } from './effect'

// Abilities in words, for the pad, the sheet and the rules reference.

const either = (words: readonly string[]): string => words.join(' or ')
const phrases = (...all: (string | false | 0 | undefined)[]): string => all.filter(Boolean).join(', ')

/** "2d4 turns", "1 round" */
export const durationText = ({ dice, unit }: Duration): string => `${dice} ${dice === '1' ? unit.slice(0, -1) : unit}`

export const saveText = ({ against, modifier }: Save): string =>
  `against ${against}${modifier ? ` at ${signed(modifier)}` : ''}`

/** "Paralysed for 2d4 turns". `damage` is its dice as they are to be said. */
export function outcomeText(outcome: Outcome, damage = outcome.damage): string {
  const { kinds = [], healing, effect, kills, drains } = outcome
  return phrases(
    damage && [damage, ...kinds, 'damage'].join(' '),
    healing && `heals ${healing}`,
    effect && `${effect.name}${effect.lasts ? ` for ${durationText(effect.lasts)}` : ''}`,
    kills && 'death',
    drains && `drains ${drains > 1 ? `${drains} levels` : 'a level'}`,
  )
}

const exceptions = ({ save, spares, onlyUndead }: Outcome): string =>
  phrases(
    save && `${save.half ? 'half for a save' : 'unless saved'} ${saveText(save)}`,
    spares && `never on any ${spares}`,
    onlyUndead && 'undead only',
  )

function powerText(power: Power): string {
  const { attack, damage, perLevel, missiles, dealsHp, pool, mostHd, alone, uses } = power
  return phrases(
    attack && damage && 'a missile',
    attack?.toHit && `${signed(attack.toHit)} to hit`,
    attack?.times && `${attack.times} times the damage`,
    outcomeText(power, dealsHp ? 'its present hp as' : damage).replace('damage', perLevel ? 'damage a level' : '$&'),
    missiles && `for each of up to ${missiles.length} missiles`,
    exceptions(power),
    pool && `${pool} HD, weakest first`,
    mostHd && `none above ${mostHd} HD`,
    alone?.mostHd && `or one of ${alone.mostHd}`,
    alone?.modifier && `one alone saves at ${signed(alone.modifier)}`,
    uses && `${uses} a day`,
  )
}

const regenerationText = ({ amount, except, rises }: Regeneration): string =>
  phrases(
    `regains ${amount} hp a round`,
    rises && 'and rises again',
    except.length > 0 && `but not from ${either(except)}`,
  )

/** Without its name, a capital or a full stop. */
export function abilityText(ability: Ability): string {
  switch (ability.kind) {
    case 'rider': {
      const { on, allHit } = ability
      const when = allHit ? `if all its ${on ?? 'attacks'} hit` : `on a hit${on ? ` with its ${on}` : ''}`
      return phrases(when, outcomeText(ability), exceptions(ability))
    }
    case 'action':
      return powerText(ability)
    case 'regeneration':
      return regenerationText(ability)
    case 'immunity':
      return `${ability.half ? 'half damage from' : 'immune to'} ${ability.to.join(', ')}`
    case 'ward':
      return `${ability.half ? 'half damage but from' : 'hurt only by'} ${either(ability.except) || 'nothing'}`
    case 'undead':
      return 'undead'
  }
}

/** With its name, where the words alone would not say what it is. */
export function abilitySentence(ability: Ability): string {
  const text = abilityText(ability)
  const isNamed = ability.kind === 'rider' || ability.kind === 'action'
  return isNamed ? `${ability.name}: ${text}.` : `${text.charAt(0).toUpperCase()}${text.slice(1)}.`
}
