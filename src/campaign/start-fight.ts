import type { FightJournal } from '../engine/fight-log'
import { openFight, type World } from '../engine/play'
import { type Combatant, hasLeft } from '../fight/combatant'
import { statusOf } from '../fight/derived'
import type { Command } from '../games/registry'
import type { Campaign, CampaignJournal, Encounter } from './campaign'
import { currentSession } from './sessions'
import { type FightSummary, QUIET_SPELL } from './summary'

const isWithParty = (someone: Combatant): boolean => statusOf(someone) !== 'dead' && !hasLeft(someone)

/** The employer whom a hireling stays behind with. One who is dead or gone keeps nobody at home. */
export const staysWith = ({ party, absent }: Campaign, { role, employer }: Combatant): Combatant | undefined =>
  role === 'hireling'
    ? party.find((each) => each.id === employer && isWithParty(each) && absent.includes(each.id))
    : undefined

/** Those ticked as present and still with the party. */
export const goingAlong = (campaign: Campaign): Combatant[] =>
  campaign.party.filter(
    (someone) => !campaign.absent.includes(someone.id) && isWithParty(someone) && !staysWith(campaign, someone),
  )

/** A fight that was begun and left at once. While nothing has happened since, it is as good as a new one. */
export function blankToReuse(
  { entries }: CampaignJournal,
  fights: readonly FightSummary[],
  now: number,
): FightSummary | undefined {
  const lastChange = Math.max(entries.at(-1)?.time ?? 0, ...fights.map(({ played }) => played))
  return fights.find(({ blank, played }) => blank && played >= lastChange && now - played < QUIET_SPELL)
}

export function startFight(
  from: { id: string; campaign: Campaign; fights: readonly FightSummary[] },
  { log, name, encounter }: { log?: string; name?: string; encounter?: Encounter },
  world: World,
): FightJournal {
  const { campaign, fights } = from
  const arrivals: Command[] = [{ type: 'BringFromParty', characters: goingAlong(campaign) }]
  if (encounter) arrivals.push({ type: 'Reinforce', combatants: encounter.combatants })
  const opened = {
    name: name || encounter?.name || `Fight ${fights.length + 1}`,
    unnamed: name || encounter ? undefined : (true as const),
    session: currentSession(campaign, fights, world.now()) ?? world.newId(),
    settings: campaign.settings,
  }
  return openFight({ campaign: from.id, log: log ?? world.newId() }, opened, arrivals, world)
}
