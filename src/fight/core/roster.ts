import { changesFor, type Edits, type Wishes } from './changes'
import { type Combatant, hasLeft } from './combatant'
import type { CoreEvent } from './events'
import type { CoreDeciders } from './game'
import { checkRoom, muster, type Recruits, reissue } from './muster'
import { checkedText, present, refuse } from './refusal'
import { type Core, find, idsOf } from './state'

export type RosterCommand =
  | { type: 'Add'; recruits: Recruits[] }
  | { type: 'Reinforce'; combatants: Combatant[] }
  | { type: 'BringFromParty'; characters: Combatant[] }
  | { type: 'RefreshParty'; characters: Combatant[] }
  | { type: 'Edit'; ids: string[]; wishes: Wishes }
  | { type: 'EditEach'; edits: Edits }
  | { type: 'Remove'; ids: string[] }

function edited(fight: Core, edits: Edits): CoreEvent[] {
  const ids = Object.keys(edits)
  const alike = new Map<string, Extract<CoreEvent, { type: 'CombatantsEdited' }>>()
  for (const [id, wishes] of Object.entries(edits)) {
    if ('name' in wishes && !checkedText(wishes.name, 'name')) refuse('Give a name.')
    checkedText(wishes.note, 'note')
    const someone = present(fight, id)
    const turnsCoat = wishes.side !== undefined && wishes.side !== someone.side
    const leavesGroup =
      turnsCoat && fight.roster.some((other) => other.group?.id === someone.group?.id && !ids.includes(other.id))
    const changes = changesFor(someone, leavesGroup ? { ...wishes, group: undefined } : wishes)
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
  Edit: ({ ids, wishes }, fight) => edited(fight, Object.fromEntries(ids.map((id) => [id, wishes]))),
  EditEach: ({ edits }, fight) => edited(fight, edits),
  Remove: ({ ids }, fight) => [{ type: 'CombatantsRemoved', ids: ids.map((id) => present(fight, id).id) }],
}
