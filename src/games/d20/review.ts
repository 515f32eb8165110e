import type { Combatant } from '../../fight/combatant'
import { hpOf } from '../../fight/derived'
import { effectThat } from '../../fight/effects/in-force'
import { capitalised, mention } from '../../fight/names'
import { find } from '../../fight/state'
import type { GameReview } from '../kit/review'
import type { D20, D20Event } from './events'
import { pay } from './maneuver'
import { d20Offer } from './offer'
import { D20_SCORING } from './scoring'
import { D20_SHOWN } from './secrets'
import { canSunder, closedGate, prospectOf } from './stakes'
import type { D20Fight } from './state'
import { whyNoSwing } from './swings'

/** What the rules would take for this maneuver, where that is no longer what it took. */
function priceDue(fight: D20Fight, { actor, steps, amount }: D20<'CostPaid'>): number | undefined {
  const fighter = find(fight, actor)
  const due = fighter && pay(fighter, steps).amount
  return amount === undefined || due === amount ? undefined : due
}

function wrongPrice(fight: D20Fight, paid: D20<'CostPaid'>, fighter: Combatant): string | undefined {
  const [hp, due] = [hpOf(fighter), priceDue(fight, paid)]
  if (hp === undefined || due === undefined) return undefined
  const left = Math.max(0, hp - (paid.amount ?? 0))
  return `The price no longer fits: from ${hp} hp the rules leave ${mention(fighter)} at ${hp - due}, not ${left}.`
}

function wrongSureHit(fight: D20Fight, attack: D20<'AttackMade'>): string | undefined {
  const target = find(fight, attack.target)
  if (!attack.sure || !target || effectThat('helpless', target)) return undefined
  return `${capitalised(mention(target))} was not helpless by then.`
}

export const D20_REVIEW: GameReview<D20Fight, D20Event> = {
  shown: D20_SHOWN,
  scoring: D20_SCORING,
  offer: d20Offer,
  objectionTo(fight, event, actor, target) {
    if (event.type === 'AttackMade') return whyNoSwing(fight, actor, target, !!event.missile)
    const band = event.type === 'ManeuverRolled' && prospectOf(fight, actor, target)?.band
    return band ? closedGate(fight, event.kind, actor, target, band) : undefined
  },
  faultIn(fight, event, actor) {
    if (event.type === 'ShieldSundered' && !canSunder(actor)) return 'There was no shield to sunder.'
    if (event.type === 'AttackMade') return wrongSureHit(fight, event)
    return event.type === 'CostPaid' ? wrongPrice(fight, event, actor) : undefined
  },
  repriced(fight, event) {
    if (event.type !== 'CostPaid') return undefined
    const amount = priceDue(fight, event)
    return amount === undefined ? undefined : { ...event, amount }
  },
}
