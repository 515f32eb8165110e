import type { FightSummary } from './summary'

// A fight played on two devices is kept twice. Only one of the two is resumed, changes the party and earns experience.

/** A whole one beats a damaged one, then the referee's choice stands, then one that was played to its end, then ours. */
const standingOf = ({ unreadable, isChosen, wasEnded, copy }: FightSummary): number[] =>
  [!unreadable, !!isChosen, wasEnded, !copy].map(Number)

function outranks(fight: FightSummary, other: FightSummary): boolean {
  const theirs = standingOf(other)
  const differences = standingOf(fight).map((value, place) => value - (theirs[place] ?? 0))
  const decisive = differences.find((difference) => difference !== 0)
  return decisive === undefined ? fight.address.log < other.address.log : decisive > 0
}

/** Each fight once. */
export function withoutCopies(fights: readonly FightSummary[]): FightSummary[] {
  const counted = new Map<string, FightSummary>()
  for (const fight of fights) {
    const best = counted.get(fight.origin)
    if (!best || outranks(fight, best)) counted.set(fight.origin, fight)
  }
  return fights.filter((fight) => counted.get(fight.origin) === fight)
}

/** The other copies of one of a campaign's fights. */
export const twinsOf = (fight: FightSummary, fights: readonly FightSummary[]): FightSummary[] =>
  fights.filter(({ origin, address }) => origin === fight.origin && address.log !== fight.address.log)

export const counts = (fight: FightSummary, fights: readonly FightSummary[]): boolean =>
  twinsOf(fight, fights).every((twin) => outranks(fight, twin))

/** For an unfinished fight that counts only because it was here first: the copy that could as well count in its place. */
export const rivalOf = (fight: FightSummary, twins: readonly FightSummary[]): FightSummary | undefined =>
  fight.wasEnded || fight.isChosen ? undefined : twins.find(({ unreadable }) => !unreadable)
