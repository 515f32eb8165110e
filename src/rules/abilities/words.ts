import { signed } from '../dice'
import type { Ability, Outcome, Power, Regeneration, Save } from './ability'
import type { Duration } from './effect'

// Abilities in words. Those for actions are in `action-words.ts`, which the board does not need.

const either = (words: readonly string[]): string => words.join(' or ')
export const phrases = (...all: (string | false | 0 | undefined)[]): string => all.filter(Boolean).join(', ')

/** "2d4 turns", "1 round" */
export const durationText = ({ dice, unit }: Duration): string => `${dice} ${dice === '1' ? unit.slice(0, -1) : unit}`

const saveText = ({ against, modifier }: Save): string =>
  `against ${against}${modifier ? ` at ${signed(modifier)}` : ''}`

/** "Paralysed for 2d4 turns". `damage` is its dice as they are to be said. */
export function outcomeText(outcome: Outcome, damage = outcome.damage): string {
  const { kinds = [], healing, effect, kills, drains } = outcome
  return phrases(
    damage && [damage, ...kinds, 'damage'].join(' '),
    healing && `heals ${healing}`,
    effect && `${effect.name}${effect.lasts ? ` for ${durationText(effect.lasts)}` : ''}`,
    kills && 'killed',
    drains && `drains ${drains > 1 ? `${drains} levels` : 'a level'}`,
  )
}

export const exceptions = ({ save, spares, onlyUndead }: Outcome): string =>
  phrases(
    save && `${save.half ? 'half for a save' : 'unless saved'} ${saveText(save)}`,
    spares && `never on any ${spares}`,
    onlyUndead && 'undead only',
  )

const regenerationText = ({ amount, except, rises }: Regeneration): string =>
  phrases(
    `regains ${amount} hp a round`,
    rises && 'and rises again',
    except.length > 0 && `but not from ${either(except)}`,
  )

/** What works without being chosen: a rider or a passive. */
export type Trait = Exclude<Ability, Power>

/** Without its name, a capital or a full stop. */
export function traitText(ability: Trait): string {
  switch (ability.kind) {
    case 'rider': {
      const { on, allHit } = ability
      const when = allHit ? `if all its ${on ?? 'attacks'} hit` : `on a hit${on ? ` with its ${on}` : ''}`
      return phrases(when, outcomeText(ability), exceptions(ability))
    }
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
export function traitSentence(ability: Trait): string {
  const text = traitText(ability)
  return ability.kind === 'rider' ? `${ability.name}: ${text}.` : `${text.charAt(0).toUpperCase()}${text.slice(1)}.`
}
