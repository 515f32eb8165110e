import * as v from 'valibot'
import { coreAction } from '../action'
import { requireAll, requireCombatant } from '../checks'
import { type Combatant, hasLeft } from '../combatant'
import type { CoreEvent } from '../events'
import * as input from '../inputs'
import { checkRoom, enlisted, muster, reissue } from '../muster'
import { changesFor, type Edits } from '../patch'
import { type CoreFight, find, idsOf } from '../state'

function edited(fight: CoreFight, edits: Edits): CoreEvent[] {
  const ids = Object.keys(edits)
  const alike = new Map<string, Extract<CoreEvent, { type: 'CombatantsEdited' }>>()
  for (const [id, patch] of Object.entries(edits)) {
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

const ASIDE = { when: 'inPlay', aside: true } as const

export const ROSTER_ACTIONS = {
  Add: coreAction({
    fields: { recruits: v.array(input.recruits) },
    ...ASIDE,
    rules({ command, fight, game, chance }) {
      const combatants: Combatant[] = []
      for (const recruits of command.recruits)
        combatants.push(...muster(enlisted(recruits, game), [...fight.roster, ...combatants], chance))
      return combatants.length > 0 ? [{ type: 'CombatantsJoined', combatants }] : []
    },
  }),

  Reinforce: coreAction({
    fields: { combatants: input.combatants, encounter: v.optional(input.id) },
    ...ASIDE,
    rules({ command, fight, game, chance }) {
      const fitted = command.combatants.map((someone) => ({ ...someone, ...game.enlist(someone) }))
      return [
        { type: 'CombatantsJoined', combatants: reissue(fitted, fight.roster, chance), encounter: command.encounter },
      ]
    },
  }),

  BringFromParty: coreAction({
    fields: { characters: input.combatants },
    ...ASIDE,
    check({ command, fight }) {
      const arriving = command.characters.filter(({ id }) => !find(fight, id))
      checkRoom(fight.roster, arriving.length)
      return arriving
    },
    rules({ checked: combatants }) {
      if (combatants.length === 0) return []
      const joined: CoreEvent = { type: 'CombatantsJoined', combatants, fromParty: true }
      const back = idsOf(combatants.filter(hasLeft))
      return back.length > 0 ? [joined, { type: 'StatusChanged', targets: back, status: 'up' }] : [joined]
    },
  }),

  RefreshParty: coreAction({
    fields: { characters: input.combatants, inPlay: v.optional(input.combatants) },
    ...ASIDE,
    rules: ({ command: { characters, inPlay } }) => [{ type: 'PartyRefreshed', characters, inPlay }],
  }),

  Edit: coreAction({
    fields: { ids: input.ids, patch: input.patch },
    ...ASIDE,
    rules: ({ command: { ids, patch }, fight }) => edited(fight, Object.fromEntries(ids.map((id) => [id, patch]))),
  }),

  EditEach: coreAction({
    fields: { edits: input.edits },
    ...ASIDE,
    rules: ({ command, fight }) => edited(fight, command.edits),
  }),

  Remove: coreAction({
    fields: { ids: input.ids },
    when: 'inPlay',
    aside: ({ ids }, { involves }) => !ids.some((id) => involves.includes(id)),
    check: ({ command, fight }) => requireAll(fight, command.ids),
    rules: ({ checked }) => [{ type: 'CombatantsRemoved', ids: idsOf(checked) }],
  }),
}
