import type { FightJournal } from '../engine/fight-log'
import { openFight, playCommand, type World } from '../engine/play'
import { type Combatant, hasLeft, type Side } from '../fight/combatant'
import { idsOf } from '../fight/state'
import type { Command } from '../games/registry'
import type { Campaign, CampaignJournal } from './campaign'
import { isDead } from './party'
import type { Encounter } from './prepared/encounter'
import { met } from './prepared/foes'
import { currentSession, sessionOf } from './sessions'
import { type FightSummary, QUIET_SPELL } from './summary'

const isWithParty = (someone: Combatant): boolean => !isDead(someone) && !hasLeft(someone)

/** The employer whom a hireling stays behind with. One who is dead or gone keeps nobody at home. */
export const staysWith = ({ party, absent }: Campaign, { role, employer }: Combatant): Combatant | undefined =>
  role === 'hireling'
    ? party.find((each) => each.id === employer && isWithParty(each) && absent.includes(each.id))
    : undefined

/** Those ticked as present and still with the party. */
const goingAlong = (campaign: Campaign): Combatant[] =>
  campaign.party.filter(
    (someone) => !campaign.absent.includes(someone.id) && isWithParty(someone) && !staysWith(campaign, someone),
  )

/** Who shares in an award noted now, besides those who fought. Today's ticks say nothing of a night that is past. */
export function presentFor(
  session: string,
  campaign: Campaign,
  fights: readonly FightSummary[],
  now: number,
): string[] {
  const hasCompany =
    !!campaign.nights[session]?.awards.length ||
    fights.some((fight) => !fight.blank && sessionOf(campaign, fight) === session)
  if (!hasCompany || currentSession(campaign, fights, now) === session) return idsOf(goingAlong(campaign))
  return campaign.nights[session]?.awards.at(-1)?.among ?? []
}

/** A fight that was begun and left at once. While nothing has happened since, it is as good as a new one. */
export function blankToReuse(
  { entries }: CampaignJournal,
  fights: readonly FightSummary[],
  now: number,
): FightSummary | undefined {
  // What another device did may be dated before the fight, which still has not seen it.
  if (entries.at(-1)?.importedAt !== undefined) return undefined
  const lastChange = Math.max(entries.at(-1)?.time ?? 0, ...fights.map(({ played }) => played))
  return fights.find(({ blank, played }) => blank && played >= lastChange && now - played < QUIET_SPELL)
}

/** What a fight starts with: a prepared encounter, or `wanderers` and the side that has the `surprise`. */
export interface Opening {
  encounter?: Encounter
  wanderers?: Combatant[]
  surprise?: Side
}

/** The command that brings an encounter's foes into a fight. Any number that is dice is rolled now. */
export const arrivalOf = (encounter: Encounter, world: World): Command => ({
  type: 'Reinforce',
  combatants: met(encounter, world),
  encounter: encounter.id,
})

export function startFight(
  from: { id: string; campaign: Campaign; fights: readonly FightSummary[] },
  { log, name, encounter, wanderers, surprise }: Opening & { log?: string; name?: string },
  world: World,
): FightJournal {
  const { campaign, fights } = from
  const arrivals: Command[] = [{ type: 'BringFromParty', characters: goingAlong(campaign) }]
  if (encounter) arrivals.push(arrivalOf(encounter, world))
  if (wanderers) arrivals.push({ type: 'Reinforce', combatants: wanderers })
  const opened = {
    name: name || encounter?.name || `Fight ${fights.length + 1}`,
    unnamed: name || encounter ? undefined : (true as const),
    session: currentSession(campaign, fights, world.now()) ?? world.newId(),
    settings: campaign.settings,
  }
  const fight = openFight({ campaign: from.id, log: log ?? world.newId() }, opened, arrivals, world)
  // An action of its own, so that it can be undone.
  return surprise ? playCommand(fight, { type: 'GrantSurprise', side: surprise }, world, []) : fight
}
