import type { Combatant, Condition, Status } from '../fight/combatant'
import { BLEEDING, loseEffects } from '../fight/derived'
import { plain } from '../log/entry'

function lastingStatus({ status, statusEnds, role }: Combatant): Status {
  // A character who ran or yielded is back by the next fight. A follower who did may not be.
  const passes = status === 'asleep' || (role === 'character' && (status === 'fled' || status === 'surrendered'))
  return statusEnds || passes ? 'up' : status
}

/** An effect with time left, as it stands in a fight that is about to begin. A timed label ends with its fight. */
function carriedOn(condition: Condition, round: number): Condition[] {
  const { name, ends, does } = condition
  // Their companions bind their wounds.
  if ((name === BLEEDING && does) || does?.endsWithCauser) return []
  if (!ends) return [condition]
  return does && ends.round > round ? [{ ...condition, ends: { ...ends, round: ends.round - round + 1 } }] : []
}

/** What is left of someone's state once the fight is over, in this round. A charm stays as a reminder, and they are back on their own side. */
export function afterTheFight(someone: Combatant, round = 1): Combatant {
  const { casting, stunted, ruledStaggered, statusEnds, holdsBack, distance, regrowth, ...kept } = someone
  const left = {
    ...kept,
    status: lastingStatus(someone),
    regrowth: regrowth?.burnt ? { burnt: regrowth.burnt } : undefined,
  }
  loseEffects(left, (condition) => condition.from || carriedOn(condition, round).length === 0)
  const charms = someone.conditions
    .filter(({ from }) => from)
    .map(({ side, from, does, ...charm }): Condition => ({ ...charm, does: { ...does, changesSide: undefined } }))
  return plain({
    ...left,
    conditions: [...left.conditions, ...charms].flatMap((condition) => carriedOn(condition, round)),
  })
}

/** Someone in a fight, as the campaign would have them if it ended in this round. */
export const asMember = (someone: Combatant, round: number): Combatant => ({
  ...afterTheFight(someone, Math.max(1, round)),
  side: 'party',
})
