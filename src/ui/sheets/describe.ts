import { type Combatant, hpOf, isMonster, isStaggered, isUp, statusOf } from '../../fight/combatant'
import { capitalised, count } from '../../fight/names'
import { gearOf } from '../../games/heartbreaker/counter'
import { WORN } from '../../games/heartbreaker/events'
import { isGuarded } from '../../games/heartbreaker/reach'
import { showAc } from '../../rules/d20'
import type { Settings } from '../../rules/settings'
import { type Gear, isWhole, type Part } from '../../rules/stat-block'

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
  const kind = someone.hireling ?? 'hireling'
  if (someone.role === 'hireling')
    return dotted([kind === someone.name.toLowerCase() ? 'hireling' : kind, someone.holdsBack && 'holds back'])
  const rank = someone.fighting ? `Fighting ${someone.fighting}` : someone.hd && `HD ${someone.hd}`
  return dotted([rank, armourOf(someone), someone.distance])
}

export function hpText(someone: Combatant): string {
  const hp = hpOf(someone)
  return hp === undefined ? (someone.damage > 0 ? `${someone.damage} taken` : 'unhurt') : `${hp} of ${someone.maxHp} hp`
}

/** Empty for gear as good as new. */
export const wearText = ({ nicks, state }: Gear): string =>
  [nicks > 0 && count(nicks, 'nick'), state !== 'sound' && state].filter(Boolean).join(', ')

export function partText(part: Part): string {
  if (!isWhole(part)) return 'destroyed'
  const { hd, maxHp, damage = 0, vital, maimed } = part
  return dotted([
    `HD ${hd}`,
    maxHp !== undefined && `${maxHp - damage} hp`,
    vital && 'vital',
    isGuarded(part) && 'guarded',
    maimed && 'maimed',
  ])
}

/** What ails them, a word or two each. */
export function marksOf(someone: Combatant): string[] {
  const marks = someone.injuries.map(({ kind, location }) =>
    kind === 'maim' ? 'Maimed' : `${capitalised(kind)} wound${location ? `: ${location}` : ''}`,
  )
  if (isUp(someone) && isStaggered(someone)) marks.unshift('Staggered')
  if (someone.casting) marks.push('Casting')
  if (someone.nameOwed) marks.push('To be named')
  for (const item of WORN) {
    const gear = someone[item] && gearOf(someone, item)
    if (gear && wearText(gear)) marks.push(`${capitalised(gear.name)}: ${wearText(gear)}`)
  }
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
