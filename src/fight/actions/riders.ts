import * as v from 'valibot'
import { type CommandOf, definersFor } from '../action'
import { refuseForMissing, requirePair } from '../checks'
import { befalling, dealing } from '../effects/inflict'
import type { RidersOwed } from '../effects/riders'
import { saveCalled, saveNeeded, saveRolled } from '../effects/saves'
import type { CoreEvent } from '../events'
import * as input from '../inputs'
import { rollNotation } from '../rolling'
import type { CoreFight } from '../state'

const { answer } = definersFor<CoreFight, never, { rider: typeof RidersOwed }>()

export const RIDER_ACTIONS = {
  SettleRider: answer('rider', {
    fields: {
      /** Where there is a save and this is absent, Sunder rolls it. */
      saved: input.flag,
      /** Where there is damage and this is absent, Sunder rolls it. */
      damage: v.optional(input.amount),
      /** The referee's word, for a drain that leaves no level. */
      dies: input.flag,
      needIfUnknown: v.optional(input.face(20)),
    },
    check: ({ fight, about }) => requirePair(fight, about.owed[0]),
    rules({ command, fight, game, chance, about, checked: { actor, target } }) {
      const [{ rider }] = about.owed
      const doing = { fight, game, chance, by: actor }
      const events: CoreEvent[] = [{ type: 'RiderSettled', actor: actor.id, target: target.id, name: rider.name }]
      let saved = false
      if (rider.save) {
        const needed = saveNeeded(doing, target, rider.save, rider.name)
        needed.need ??= command.needIfUnknown
        if (command.saved === undefined && needed.need === undefined) refuseForMissing(target, 'save')
        const save =
          command.saved === undefined
            ? saveRolled(target, needed, chance.roll)
            : saveCalled(target, needed, command.saved)
        events.push(save)
        saved = save.saved
      }
      if (rider.damage && (!saved || rider.save?.half)) {
        const roll = command.damage === undefined ? rollNotation(rider.damage, chance.roll) : undefined
        if (roll) events.push({ type: 'DiceRolled', roll, purpose: 'damage' })
        const amount = command.damage ?? Math.max(0, roll?.total ?? 0)
        events.push(
          ...dealing(doing, amount, { kinds: rider.kinds ?? [] }, saved ? [] : [target], saved ? [target] : []),
        )
      }
      return [...events, ...befalling(doing, { ...rider, kills: rider.kills || command.dies }, saved ? [] : [target])]
    },
  }),

  WaiveRider: answer('rider', {
    fields: {},
    rules({ about }) {
      const [{ actor, target, rider }] = about.owed
      return [{ type: 'RiderSettled', actor, target, name: rider.name, waived: true }]
    },
  }),
}

export type RiderCommand = CommandOf<typeof RIDER_ACTIONS>
