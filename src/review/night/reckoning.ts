import type { Campaign } from '../../campaign/campaign'
import { earnedBy, levelDue } from '../../campaign/levels'
import { isAwarded, type Night } from '../../campaign/night'
import { isDead } from '../../campaign/party'
import type { Combatant } from '../../fight/combatant'
import { nameOf } from '../../fight/names'
import { sumOf } from '../../rules/dice'
import { type Overcome, totalExperience, USUAL_SHARES } from '../experience'
import type { FightAccount, Sharer } from './account'

/** What the night is worth to one of those who were there. */
export interface Part {
  id: string
  name: string
  /** Absent for someone who is no longer in the party, and so has no sheet. */
  member?: Combatant
  isDead: boolean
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

/** Experience, and the share that each has in it. */
interface Pot {
  xp: number
  shares: Map<string, number>
}

/** Sums of thirds and sevenths can fall a hair short of the whole number that they make. */
const roundedDown = (xp: number): number => Math.floor(xp + 1e-6)

/** Everyone who fought or was present, as the night last had them, in the party's order. */
function companyOf({ party }: Campaign, { present, awards }: Night, fights: readonly FightAccount[]): Sharer[] {
  const fought = new Map(fights.flatMap(({ sharers }) => sharers).map((sharer) => [sharer.id, sharer]))
  const members = party
    .filter(({ id }) => fought.has(id) || present.includes(id) || awards.some(({ to }) => to === id))
    .map((member) => ({
      id: member.id,
      name: nameOf(member),
      share: fought.has(member.id) || present.includes(member.id) ? USUAL_SHARES[member.role] : 0,
      isSet: false,
      isDead: !!fought.get(member.id)?.isDead,
    }))
  const gone = [...fought.values()].filter(({ id, share }) => share > 0 && !members.some((each) => each.id === id))
  return [...members, ...gone]
}

/** Once a night is awarded, neither a later death nor a later raising changes it. */
function countsAsDead({ id, isDead: diedInFight }: Sharer, member: Combatant | undefined, night: Night): boolean {
  const isDeadNow = member ? isDead(member) : diedInFight
  if (id in night.given) return diedInFight && isDeadNow
  return isDeadNow || (diedInFight && isAwarded(night))
}

/**
 * Each fight is divided among the survivors who were in it, and each award among all the survivors. A part is rounded
 * down once, at the end, so where everyone was in everything it is the total divided by the shares.
 */
export function reckon(campaign: Campaign, night: Night, fights: readonly FightAccount[]): Reckoning {
  const company = companyOf(campaign, night, fights).map((sharer) => {
    const member = campaign.party.find(({ id }) => id === sharer.id)
    return { ...sharer, member, isDead: countsAsDead(sharer, member, night) }
  })
  const potOf = (xp: number, there: readonly Sharer[]): Pot => ({
    xp,
    shares: new Map(
      company.map(({ id, isDead }) => {
        const sharer = there.find((each) => each.id === id)
        return [id, night.shares[id] ?? (sharer && (sharer.isSet || !isDead) ? sharer.share : 0)]
      }),
    ),
  })
  const fought = fights.map(({ experience, sharers }) => potOf(experience.total, sharers))
  const common = potOf(sumOf(night.awards.map(({ xp, to }) => (to ? 0 : xp))), company)
  const pots = [...fought, common]

  const parts = company.map(({ id, name, member, isDead }): Part => {
    const shared = pots.map(({ xp, shares }) => (xp * (shares.get(id) ?? 0)) / (sumOf([...shares.values()]) || 1))
    const own = night.awards.map(({ xp, to }) => (to === id ? xp : 0))
    const xp = roundedDown((roundedDown(sumOf([...shared, ...own])) * (100 + (member?.xpBonus ?? 0))) / 100)
    const owed = member ? xp - (night.given[id] ?? 0) : 0
    return {
      id,
      name,
      member,
      isDead,
      share: Math.max(...pots.map(({ shares }) => shares.get(id) ?? 0)),
      fightsMissed: fought.filter(({ shares }) => !shares.get(id)).length,
      xp,
      owed,
      level: member && levelDue(member, campaign.settings, owed),
    }
  })
  // One who was awarded for a fight that has since been moved or deleted has it to give back.
  const overpaid = campaign.party
    .filter(({ id }) => id in night.given && !parts.some((part) => part.id === id))
    .map((member): Part => {
      const { id } = member
      const owed = -(night.given[id] ?? 0)
      return { id, name: nameOf(member), member, isDead: false, share: 0, fightsMissed: 0, xp: 0, owed }
    })
  const { foes, treasure, total } = totalExperience(fights.map(({ experience }) => experience))
  return {
    foes,
    fromFoes: total - treasure,
    fromTreasure: treasure + sumOf(night.awards.map(({ kind, xp }) => (kind === 'treasure' ? xp : 0))),
    total: total + sumOf(night.awards.map(({ xp }) => xp)),
    parts: [...parts, ...overpaid],
  }
}

/** The parts as `AwardExperience` takes them. */
export const partsToAward = (
  { parts }: Reckoning,
  { settings }: Campaign,
): { id: string; xp: number; from: number }[] =>
  parts.flatMap(({ id, xp, member }) => (member ? [{ id, xp, from: earnedBy(member, settings) }] : []))
