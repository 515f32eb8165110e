import { capitalised, listOf, lowered } from './names'
import { type CoreFight, foesMet } from './state'

const MOST_NAMED = 3

/** The name that it was given or, until it has one, its foes': "Troll, hobgoblins and ghouls". */
export function titleOfFight(fight: CoreFight): string {
  if (!fight.unnamed) return fight.name
  const kinds = new Map<string, string>()
  for (const foe of foesMet(fight)) {
    const name = foe.group?.name ?? foe.name
    if (foe.group || !kinds.has(foe.name)) kinds.set(foe.name, foe.common ? lowered(name) : name)
  }
  const names = [...kinds.values()]
  return (
    capitalised(listOf(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), 'others'] : names)) ||
    'New fight'
  )
}
