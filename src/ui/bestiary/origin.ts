import type { Monster, OwnMonster } from '../../bestiary/monster'
import { capitalised } from '../../fight/names'
import { dayOf } from '../kit/dates'

/** "bestiary.csv, 3 May 21:40" */
export function importName({ from = 'pasted text', time }: { from?: string; time: number }): string {
  return `${from}, ${dayOf(time)} ${new Date(time).toLocaleTimeString(undefined, { timeStyle: 'short' })}`
}

/** What tells a monster from its namesakes. */
export function originOf(monster: Monster | OwnMonster): string {
  if (!('id' in monster)) return 'built in'
  return monster.imported ? `from ${importName(monster.imported)}` : 'your own'
}

/** Nothing for a built-in monster that has no namesake in the list. */
export function originAmong(monster: Monster, listed: readonly Monster[]): string | undefined {
  const isNamesake = (other: Monster): boolean =>
    other !== monster && other.name.toLowerCase() === monster.name.toLowerCase()
  return 'id' in monster || listed.some(isNamesake) ? capitalised(originOf(monster)) : undefined
}
