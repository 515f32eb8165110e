import type { Campaign } from './campaign'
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

export const sessionOf = (campaign: Campaign, fight: FightSummary): string =>
  campaign.moved[fight.address.log] ?? fight.session

/** The game session still going on, unless six quiet hours have passed. */
export function currentSession(campaign: Campaign, fights: readonly FightSummary[], now: number): string | undefined {
  const newest = fights.toSorted((a, b) => a.began - b.began).at(-1)
  return newest && now - newest.sitting < QUIET_SPELL ? sessionOf(campaign, newest) : undefined
}

/** Oldest first. */
export function sessionsOf(campaign: Campaign, fights: readonly FightSummary[]): GameSession[] {
  const sessions = new Map<string, GameSession>()
  for (const fight of fights.filter(({ blank }) => !blank).sort((a, b) => a.began - b.began)) {
    const id = sessionOf(campaign, fight)
    const session = sessions.get(id) ?? {
      id,
      number: sessions.size + 1,
      ...campaign.sessions[id],
      began: fight.began,
      fights: [],
    }
    session.fights.push(fight)
    sessions.set(id, session)
  }
  return [...sessions.values()]
}

export const titleOf = ({ name, number }: GameSession): string => name ?? `Session ${number}`
