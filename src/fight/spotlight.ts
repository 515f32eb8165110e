import { dequal } from 'dequal/lite'
import type { Combatant } from './combatant'
import { mayRise } from './effects/abilities'
import { effectThat } from './effects/in-force'
import { isUp } from './health'
import { unitIdOf } from './names'
import { type CoreFight, find, findAll, idsOf } from './state'
import { canAct, isTargetable, isWaiting, queueOf, waitingIn } from './turns'

const withTheirLike = (first: Combatant | undefined, among: readonly Combatant[]): Combatant[] =>
  first ? among.filter((someone) => unitIdOf(someone) === unitIdOf(first)) : []

/**
 * Who is up. Within a step anyone may go first, so the referee's choice leads; failing that, whoever is in
 * mid-swing, and then the first still waiting, with the rest of their group.
 */
export function whoIsUp(fight: CoreFight, chosen: readonly string[] = []): Combatant[] {
  if (fight.question) return findAll(fight, fight.question.involves.slice(0, 1))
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

/** Of a group, those still standing; or all of it, to bring it back. */
export const standingOrAll = (members: readonly Combatant[]): readonly Combatant[] =>
  members.some(isUp) ? members.filter(isUp) : members

/** Whether a crowded board can do without them. A character is never out of mind, and a sleeper, a runaway or a fallen troll can still be struck. */
export const isOutOfMind = (fight: CoreFight, someone: Combatant): boolean =>
  !isUp(someone) &&
  someone.role !== 'character' &&
  !(
    (['asleep', 'fled'].includes(someone.status) || !!effectThat('helpless', someone) || mayRise(someone)) &&
    isTargetable(fight, someone)
  )

/** Whom a tap aims at: of a group, one who is still fighting if there is any. */
export const targetAmong = (fight: CoreFight, tapped: readonly Combatant[]): Combatant | undefined =>
  tapped.find(isUp) ?? tapped.find((each) => isTargetable(fight, each))

type TapMeaning = { kind: 'target'; target: string } | { kind: 'actors'; actors: string[] } | { kind: 'sheet' }

/** Tapping the other side makes a target, and tapping the acting side makes the actor. Failing both, it opens their sheet. */
export function meaningOfTap(fight: CoreFight, up: readonly Combatant[], tapped: readonly Combatant[]): TapMeaning {
  const [actor] = up
  if (actor && tapped[0]?.side !== actor.side) {
    const target = targetAmong(fight, tapped)
    if (target) return { kind: 'target', target: target.id }
  } else if (actor && !fight.question) {
    const waiting = tapped.filter((each) => isWaiting(fight, each))
    const actors = idsOf(waiting.length > 0 ? waiting : tapped.filter(canAct))
    if (actors.length > 0 && !dequal(actors, idsOf(up))) return { kind: 'actors', actors }
  }
  return { kind: 'sheet' }
}
