import type { FightJournal } from '../../engine/fight-log'
import { act, type World } from '../../engine/play'
import type { Combatant } from '../../fight/combatant'
import { keepsRoundMoving } from '../../fight/events'
import { unitIdOf } from '../../fight/names'
import { findAll, idsOf } from '../../fight/state'
import type { Command, FightEvent } from '../../games/registry'
import { actorsIn, namedIn } from '../../review/cast'
import { canBeDisguised } from '../../review/players/disguise'

const isFirstInitiative = (event: FightEvent): boolean => event.type === 'InitiativeSettled' && event.round === 1

/** Those whom an event brings before the players: who acts and on whom, or whom the referee has stopped hiding. */
function broughtOutBy(event: FightEvent): string[] {
  if (event.type === 'CombatantsEdited') return event.changes.cleared?.includes('hidden') ? event.ids : []
  const isDeed = actorsIn(event).length > 0 && !keepsRoundMoving(event) && event.type !== 'WeaponChosen'
  return isDeed ? namedIn(event) : []
}

/**
 * Foes who have arrived, and whom the referee may yet want to hide or rename. What others do meanwhile does not show
 * them, and nor does a surprise round. `shown` are those whom the players have been shown already.
 */
export function yetToBeShown({ state, history }: FightJournal, shown: ReadonlySet<string>): Combatant[] {
  const waiting = state.roster.filter((each) => canBeDisguised(state, each) && !each.hidden && !shown.has(each.id))
  if (waiting.length === 0) return []
  const arrived = new Set<string>()
  const broughtOut = new Set<string>()
  for (const event of history.effective.flatMap(({ events }) => events)) {
    if (event.type === 'CombatantsJoined') for (const id of idsOf(event.combatants)) arrived.add(id)
    for (const id of isFirstInitiative(event) ? arrived : broughtOutBy(event)) broughtOut.add(id)
  }
  const units = new Set(findAll(state, [...broughtOut]).map(unitIdOf))
  return waiting.filter((each) => !units.has(unitIdOf(each)))
}

/** Whether the command would bring any of them before the players, as the last die of round 1's initiative does. */
export function wouldShowAny(
  journal: FightJournal,
  shown: ReadonlySet<string>,
  command: Command,
  world: World,
): boolean {
  const waiting = yetToBeShown(journal, shown).length
  if (waiting === 0) return false
  const played = act(journal, command, world)
  return played.ok && yetToBeShown(played.value, shown).length < waiting
}
