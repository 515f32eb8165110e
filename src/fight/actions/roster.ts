import type { CoreDeciders } from '../../games/game'
import { checkedText, refuse, requireCombatant } from '../checks'
import { type Combatant, hasLeft } from '../combatant'
import type { CoreEvent } from '../events'
import { checkRoom, muster, type Recruits, reissue } from '../muster'
import { changesFor, type Edits, type Patch } from '../patch'
import { type CoreFight, find, idsOf } from '../state'

export type RosterCommand =
  | { type: 'Add'; recruits: Recruits[] }
  | { type: 'Reinforce'; combatants: Combatant[] }
  | { type: 'BringFromParty'; characters: Combatant[] }
  | { type: 'RefreshParty'; characters: Combatant[] }
  | { type: 'Edit'; ids: string[]; patch: Patch }
  | { type: 'EditEach'; edits: Edits }
  | { type: 'Remove'; ids: string[] }

function edited(fight: CoreFight, edits: Edits): CoreEvent[] {
  const ids = Object.keys(edits)
  const alike = new Map<string, Extract<CoreEvent, { type: 'CombatantsEdited' }>>()
  for (const [id, patch] of Object.entries(edits)) {
    if ('name' in patch && !checkedText(patch.name, 'name')) refuse('Give a name.')
    checkedText(patch.note, 'note')
    const someone = requireCombatant(fight, id)
    const turnsCoat = patch.side !== undefined && patch.side !== someone.side
    const leavesGroup =
      turnsCoat && fight.roster.some((other) => other.group?.id === someone.group?.id && !ids.includes(other.id))
    const changes = changesFor(someone, leavesGroup ? { ...patch, group: undefined } : patch)
    if (!changes) continue
    const key = JSON.stringify(changes)
    alike.set(key, { type: 'CombatantsEdited', ids: [...(alike.get(key)?.ids ?? []), id], changes })
  }
  return [...alike.values()]
}

export const ROSTER_DECIDERS: CoreDeciders<RosterCommand> = {
  Add({ recruits }, fight, game) {
    const combatants: Combatant[] = []
    for (const { sheet, ...rest } of recruits) {
      const fitted = { ...sheet, ...game.enlist(sheet) }
      combatants.push(...muster({ ...rest, sheet: fitted }, [...fight.roster, ...combatants], game))
    }
    return combatants.length > 0 ? [{ type: 'CombatantsJoined', combatants }] : []
  },
  Reinforce({ combatants }, fight, game) {
    const fitted = combatants.map((someone) => ({ ...someone, ...game.enlist(someone) }))
    return [{ type: 'CombatantsJoined', combatants: reissue(fitted, fight.roster, game) }]
  },
  BringFromParty({ characters }, fight) {
    const combatants = characters.filter(({ id }) => !find(fight, id))
    checkRoom(fight.roster, combatants.length)
    if (combatants.length === 0) return []
    const joined: CoreEvent = { type: 'CombatantsJoined', combatants, fromParty: true }
    const back = idsOf(combatants.filter(hasLeft))
    return back.length > 0 ? [joined, { type: 'StatusChanged', targets: back, status: 'up' }] : [joined]
  },
  RefreshParty: ({ characters }) => [{ type: 'PartyRefreshed', characters }],
  Edit: ({ ids, patch }, fight) => edited(fight, Object.fromEntries(ids.map((id) => [id, patch]))),
  EditEach: ({ edits }, fight) => edited(fight, edits),
  Remove: ({ ids }, fight) => [{ type: 'CombatantsRemoved', ids: ids.map((id) => requireCombatant(fight, id).id) }],
}
