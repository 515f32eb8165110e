import type { Combatant } from '../../fight/combatant'
import { capitalised } from '../../fight/names'
import { percent } from '../../rules/dice'
import { MANEUVERS } from '../../rules/gates'
import { maneuverOdds } from '../../rules/lethal'
import type { Offer } from '../kit/review'
import { closedGate, hasManeuvers, priceOf, priceText, prospectOf } from './stakes'
import type { D20Fight } from './state'

export function d20Offer(fight: D20Fight, actor: Combatant, foe: Combatant): Offer | undefined {
  const prospect = hasManeuvers(fight, actor) && prospectOf(fight, actor, foe)
  if (!prospect) return undefined
  const { band, need } = prospect
  const open = MANEUVERS.filter((kind) => !closedGate(fight, kind, actor, foe, band))
  const { clean, failed } = maneuverOdds(need)
  return {
    tags: open.length > 0 ? [band.name, `${open.at(-1)} ${need}+`] : [band.name],
    stakes: () =>
      open.map(
        (kind) =>
          `${capitalised(kind)} on ${need}+: ${percent(1 - failed)} to work, ${percent(1 - clean)} to pay ${priceText(priceOf(actor, kind))}`,
      ),
  }
}
