import type { Campaign } from '../../campaign/campaign'
import { earnedBy, levelDue } from '../../campaign/levels'
import type { AwardedPart, Night, Terms } from '../../campaign/night'
import { isDead } from '../../campaign/party'
import type { Combatant } from '../../fight/combatant'
import { nameOf } from '../../fight/names'
import { sumOf } from '../../rules/dice'
import { type Overcome, totalExperience, USUAL_SHARES } from '../experience'
import type { FightAccount } from './account'

/** What the night is worth to one of those who were there. */
export interface Part {
  id: string
  name: string
  /** Absent for someone who is no longer in the party, and so has no sheet. */
  member?: Combatant
  terms: Terms
  /** Their largest share of anything. */
  share: number
  /** How many of the night's fights they have no share in. */
  fightsMissed: number
  /** With their bonus. */
  xp: number
  /** How much of that is not on their sheet yet. It is negative after a correction downwards. */
  owed: number
  /** The level that they will be due once it is. */
  level?: number
}

export interface Reckoning {
  foes: Overcome[]
  fromFoes: number
  fromTreasure: number
  total: number
  parts: Part[]
}

type Companion = Pick<Part, 'id' | 'member' | 'terms'>

/** Experience, and the share that each has in it. */
interface Pot {
  xp: number
  shares: Map<string, number>
}

/** Sums of thirds and sevenths can fall a hair short of the whole number that they make. */
const roundedDown = (xp: number): number => Math.floor(xp + 1e-6)

/**
 * Everyone who fought, was there for an award or has been awarded, in the party's order. Once they have been awarded
 * their terms stand, whatever becomes of their sheet, unless the night's own fights come to say otherwise of their death.
 */
function companyOf({ party }: Campaign, night: Night, fights: readonly FightAccount[]): Companion[] {
  const fought = new Map(fights.flatMap(({ sharers }) => sharers).map((sharer) => [sharer.id, sharer]))
  const there = new Set([
    ...fought.keys(),
    ...night.awards.flatMap(({ among, to }) => (to ? [to] : among)),
    ...Object.keys(night.terms),
  ])
  const inOrder = new Set([...party.map(({ id }) => id).filter((id) => there.has(id)), ...there])
  return [...inOrder].flatMap((id): Companion[] => {
    const [member, sharer, agreed] = [party.find((each) => each.id === id), fought.get(id), night.terms[id]]
    const diedInFight = !!sharer?.isDead
    if (agreed)
      return [
        {
          id,
          member,
          terms: agreed.diedInFight === diedInFight ? agreed : { ...agreed, diedInFight, isDead: diedInFight },
        },
      ]
    if (member) {
      const { role, xpBonus: bonus = 0 } = member
      return [
        {
          id,
          member,
          terms: { name: nameOf(member), share: USUAL_SHARES[role], bonus, isDead: isDead(member), diedInFight },
        },
      ]
    }
    return sharer?.share
      ? [{ id, terms: { name: sharer.name, share: sharer.share, bonus: 0, isDead: diedInFight, diedInFight } }]
      : []
  })
}

/**
 * Each fight is divided among the survivors who were in it, and each award among those who fought or were there for it.
 * A part is rounded down once, at the end, so where everyone was in everything it is the total divided by the shares.
 */
export function reckon(campaign: Campaign, night: Night, fights: readonly FightAccount[]): Reckoning {
  const company = companyOf(campaign, night, fights)
  const potOf = (xp: number, usual: (companion: Companion) => number): Pot => ({
    xp,
    shares: new Map(company.map((companion) => [companion.id, night.shares[companion.id] ?? usual(companion)])),
  })
  const fought = fights.map(({ experience, sharers }) =>
    potOf(experience.total, ({ id, terms }) => {
      const sharer = sharers.find((each) => each.id === id)
      return sharer && (sharer.isSet || !terms.isDead) ? sharer.share : 0
    }),
  )
  const hasFought = (id: string): boolean => fights.some(({ sharers }) => sharers.some((each) => each.id === id))
  const awarded = night.awards
    .filter(({ to }) => !to)
    .map(({ xp, among }) =>
      potOf(xp, ({ id, terms }) => (!terms.isDead && (among.includes(id) || hasFought(id)) ? terms.share : 0)),
    )
  const pots = [...fought, ...awarded]

  const parts = company.map(({ id, member, terms }): Part => {
    const shared = pots.map(({ xp, shares }) => (xp * (shares.get(id) ?? 0)) / (sumOf([...shares.values()]) || 1))
    const own = night.awards.map(({ xp, to }) => (to === id ? xp : 0))
    const xp = roundedDown((roundedDown(sumOf([...shared, ...own])) * (100 + terms.bonus)) / 100)
    const owed = member ? xp - (night.given[id] ?? 0) : 0
    return {
      id,
      name: member ? nameOf(member) : terms.name,
      member,
      terms,
      share: Math.max(0, ...pots.map(({ shares }) => shares.get(id) ?? 0)),
      fightsMissed: fought.filter(({ shares }) => !shares.get(id)).length,
      xp,
      owed,
      level: member && levelDue(member, campaign.settings, owed),
    }
  })
  const { foes, treasure, total } = totalExperience(fights.map(({ experience }) => experience))
  return {
    foes,
    fromFoes: total - treasure,
    fromTreasure: treasure + sumOf(night.awards.map(({ kind, xp }) => (kind === 'treasure' ? xp : 0))),
    total: total + sumOf(night.awards.map(({ xp }) => xp)),
    parts,
  }
}

export const isOwing = ({ parts }: Reckoning): boolean => parts.some(({ owed }) => owed !== 0)

/** The parts as `AwardExperience` takes them. Someone who has left keeps what they were given. */
export const partsToAward = ({ parts }: Reckoning, { settings }: Campaign, { given }: Night): AwardedPart[] =>
  parts.map(({ id, xp, member, terms }) =>
    member ? { id, xp, from: earnedBy(member, settings), terms } : { id, xp: given[id] ?? 0, from: 0, terms },
  )
