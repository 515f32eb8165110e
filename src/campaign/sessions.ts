import type { Campaign } from './campaign'
import { isAwarded, nightIn } from './night'
import { type FightSummary, QUIET_SPELL } from './summary'

export interface GameSession {
  id: string
  /** Counting from the campaign's first. */
  number: number
  name?: string
  notes?: string
  began: number
  fights: FightSummary[]
}

export const sessionOf = (campaign: Campaign, fight: FightSummary): string => campaign.moved[fight.id] ?? fight.session

/** When each session that has awards of its own began. */
const awardedSessions = ({ nights }: Campaign): { id: string; began: number }[] =>
  Object.entries(nights).flatMap(([id, night]) =>
    night.began !== undefined && (night.awards.length > 0 || isAwarded(night)) ? [{ id, began: night.began }] : [],
  )

/** The game session still going on, unless six quiet hours have passed. */
export function currentSession(campaign: Campaign, fights: readonly FightSummary[], now: number): string | undefined {
  const fought = fights.filter(({ blank }) => !blank).map((fight) => ({ ...fight, id: sessionOf(campaign, fight) }))
  // Doing last night's sums does not bring last night back, but treasure found before any fight begins a session.
  const unfought = awardedSessions(campaign)
    .filter(({ id }) => !fought.some((fight) => fight.id === id))
    .map((session) => ({ ...session, sitting: session.began }))
  const newest = [...fought, ...unfought].sort((a, b) => a.began - b.began).at(-1)
  return newest && now - newest.sitting < QUIET_SPELL ? newest.id : undefined
}

/** Oldest first. */
export function sessionsOf(campaign: Campaign, fights: readonly FightSummary[]): GameSession[] {
  const fought = fights
    .filter(({ blank }) => !blank)
    .map((fight) => ({ id: sessionOf(campaign, fight), began: fight.began, fight }))
  const starts: { id: string; began: number; fight?: FightSummary }[] = [...fought, ...awardedSessions(campaign)]
  const sessions = new Map<string, GameSession>()
  for (const { id, began, fight } of starts.sort((a, b) => a.began - b.began)) {
    const session = sessions.get(id) ?? { id, number: sessions.size + 1, ...campaign.sessions[id], began, fights: [] }
    if (fight) session.fights.push(fight)
    sessions.set(id, session)
  }
  return [...sessions.values()]
}

export function lastIfUnawarded(campaign: Campaign, fights: readonly FightSummary[]): GameSession | undefined {
  const last = sessionsOf(campaign, fights).at(-1)
  return last && !isAwarded(nightIn(campaign.nights, last.id)) ? last : undefined
}

/** Sums are often left for the next day or two. Any later, and it is likely to be the next game. */
const MORNING_AFTER = 10 * QUIET_SPELL

/** The session whose end is next to be reckoned: tonight's, or a recent one that has not been awarded. */
export function sessionToEnd(campaign: Campaign, fights: readonly FightSummary[], now: number): string | undefined {
  const last = lastIfUnawarded(campaign, fights)
  return currentSession(campaign, fights, now) ?? (last && now - last.began < MORNING_AFTER ? last.id : undefined)
}

export const titleOf = ({ name, number }: GameSession): string => name ?? `Session ${number}`
