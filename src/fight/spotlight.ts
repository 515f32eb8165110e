import type { Combatant } from './combatant'
import { unitIdOf } from './names'
import { type CoreFight, find, findAll } from './state'
import { isWaiting, queueOf, waitingIn } from './turns'

const withTheirLike = (first: Combatant | undefined, among: readonly Combatant[]): Combatant[] =>
  first ? among.filter((someone) => unitIdOf(someone) === unitIdOf(first)) : []

/**
 * Who is up. Within a step anyone may go first, so the referee's choice leads; failing that, whoever is in
 * mid-swing, and then the first still waiting, with the rest of their group.
 */
export function whoIsUp(fight: CoreFight, chosen: readonly string[] = []): Combatant[] {
  if (fight.open) return findAll(fight, [fight.open.actor])
  if (fight.stage !== 'acting') return []
  const picked = findAll(fight, chosen)
  if (picked.length > 0) return picked
  const waiting = waitingIn(fight)
  const swinging = waiting.find(({ id }) => fight.swings[id])
  // In a simultaneous step, a side that has begun carries on.
  const lastToAct = find(fight, Object.keys(fight.acted).at(-1))
  const first =
    waiting.find(({ side }) => side === lastToAct?.side) ?? waiting.find(({ side }) => side === 'party') ?? waiting[0]
  return swinging ? [swinging] : withTheirLike(first, waiting)
}

/** Who will be up once these have had their turn. Nobody, at the end of the round. */
export function whoIsNext(fight: CoreFight, up: readonly Combatant[]): Combatant[] {
  const rest = queueOf(fight).filter((someone) => !up.includes(someone))
  return withTheirLike(
    rest.find((someone) => isWaiting(fight, someone) && someone.side === up[0]?.side) ?? rest[0],
    rest,
  )
}
