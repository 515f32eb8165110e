import { type Combatant, isMonster } from '../fight/combatant'
import { capitalised } from '../fight/names'
import { closedGate, hasManeuvers, priceOf, priceText, prospectOf } from '../games/d20/stakes'
import { barred, sizeUp } from '../games/heartbreaker/called-shot'
import type { Fight } from '../games/registry'
import { percent } from '../rules/dice'
import { MANEUVERS } from '../rules/gates'
import { calledShotOdds, WOUND_RISKED } from '../rules/heartbreaker'
import { maneuverOdds } from '../rules/lethal'

/** How a foe measures up to someone who may try to maim or kill it. The rules give the player this much. */
export interface Offer {
  /** "Higher · maim 4+" */
  tag: string
  /** Each gamble that is open, with its odds and its price. */
  stakes(): string[]
}

function d20Offer(fight: Fight, actor: Combatant, foe: Combatant): Offer | undefined {
  const prospect = hasManeuvers(fight, actor) && prospectOf(fight, actor, foe)
  if (!prospect) return undefined
  const { band, need } = prospect
  const open = MANEUVERS.filter((kind) => !closedGate(fight, kind, actor, foe, band))
  const { clean, failed } = maneuverOdds(need)
  return {
    tag: open.length > 0 ? `${band.name} · ${open.at(-1)} ${need}+` : `${band.name} foe`,
    stakes: () =>
      open.map(
        (kind) =>
          `${capitalised(kind)} on ${need}+: ${percent(1 - failed)} to work, ${percent(1 - clean)} to pay ${priceText(priceOf(actor, kind))}`,
      ),
  }
}

function heartbreakerOffer({ settings }: Fight, actor: Combatant, foe: Combatant): Offer | undefined {
  const size = !isMonster(actor) && sizeUp(actor, foe)?.size
  if (!size) return undefined
  const open = MANEUVERS.filter((kind) => !barred(kind, actor, foe, size))
  return {
    tag: open.length > 0 ? `${size.name} · may ${open.at(-1)}` : `${size.name} foe`,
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

const OFFERS = { d20: d20Offer, heartbreaker: heartbreakerOffer }

export const offerTo = (fight: Fight, actor: Combatant, foe: Combatant): Offer | undefined =>
  OFFERS[fight.settings.game](fight, actor, foe)
