import { type Combatant, hpOf, isMonster, isStaggered, isUp, statusOf } from '../../fight/core/combatant'
import { capitalised } from '../../fight/core/names'
import { showAc } from '../../rules/d20'
import type { Settings } from '../../rules/settings'

const dotted = (parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ')

function rankOf(someone: Combatant): string | undefined {
  const { className, hd, fighter } = someone
  const title = className ?? (fighter ? 'Fighter' : undefined)
  if (hd === undefined) return title
  return `${title ?? (isMonster(someone) ? 'HD' : 'Level')} ${hd}`
}

function armourOf({ armour, harness }: Combatant): string | false {
  return !!armour && armour !== 'none' && (harness?.state === 'broken' ? `broken ${armour}` : armour)
}

/** The few figures beside a name: "Fighter 4 · AC 17". */
export function metaOf(someone: Combatant, { game, acStyle }: Settings): string {
  if (game === 'd20') return dotted([rankOf(someone), someone.ac !== undefined && `AC ${showAc(someone.ac, acStyle)}`])
  if (someone.role === 'hireling') return capitalised(someone.hireling ?? 'hireling')
  const rank = someone.fighting ? `Fighting ${someone.fighting}` : someone.hd && `HD ${someone.hd}`
  return dotted([rank, armourOf(someone), someone.distance])
}

export function hpText(someone: Combatant): string {
  const hp = hpOf(someone)
  return hp === undefined ? `${someone.damage} taken` : `${hp} of ${someone.maxHp} hp`
}

/** What ails them, a word or two each. */
export function marksOf(someone: Combatant): string[] {
  const marks = someone.injuries.map(({ kind, location }) =>
    kind === 'maim' ? 'Maimed' : `${capitalised(kind)} wound${location ? `: ${location}` : ''}`,
  )
  if (isUp(someone) && isStaggered(someone)) marks.unshift('Staggered')
  if (someone.casting) marks.push('Casting')
  return [...new Set([...marks, ...someone.conditions.map(({ name }) => name)])]
}

export const statusText = (someone: Combatant): string | undefined =>
  isUp(someone) ? undefined : capitalised(statusOf(someone))

/** Everything that can differ between two copies of a character that a referee would look for first. */
export const conditionOf = (someone: Combatant, settings: Settings): string =>
  dotted([
    hpText(someone),
    metaOf(someone, settings),
    someone.shield && 'shield',
    statusText(someone),
    ...marksOf(someone),
  ])
