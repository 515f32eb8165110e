import type { Combatant } from '../../fight/combatant'
import { isMonster } from '../../fight/combatant'
import { capitalised } from '../../fight/names'
import { percent } from '../../rules/dice'
import { MANEUVERS } from '../../rules/gates'
import { calledShotOdds, WOUND_RISKED } from '../../rules/heartbreaker'
import type { Offer } from '../kit/review'
import { barred, sizeUp } from './called-shot'
import type { HeartbreakerFight } from './state'

export function heartbreakerOffer(
  { settings }: HeartbreakerFight,
  actor: Combatant,
  foe: Combatant,
): Offer | undefined {
  const size = !isMonster(actor) && sizeUp(actor, foe)?.size
  if (!size) return undefined
  const open = MANEUVERS.filter((kind) => !barred(kind, actor, foe, size))
  return {
    tags: open.length > 0 ? [size.name, `may ${open.at(-1)}`] : [size.name],
    stakes() {
      if (actor.fighting === undefined) return []
      const { works, wounded } = calledShotOdds(actor.fighting, settings)
      return open.map(
        (kind) =>
          `${capitalised(kind)}: ${percent(works)} to work, ${percent(wounded)} to take a ${WOUND_RISKED[kind]} wound`,
      )
    },
  }
}
