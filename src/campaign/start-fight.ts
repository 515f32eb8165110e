import { type FightJournal, openFight, type World } from '../engine/play'
import { type Combatant, hasLeft, statusOf } from '../fight/combatant'
import { type Command, decide, FIGHT, type FightEvent } from '../games/registry'
import type { Address } from '../log/entry'
import type { Settings } from '../rules/settings'
import type { Campaign, Encounter } from './campaign'
import { currentSession } from './sessions'
import type { FightSummary } from './summary'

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

/** A new fight whose opening holds its settings and everyone that `arrivals` bring. */
export function openingWith(
  address: Address,
  opened: { name: string; session: string; settings: Settings },
  arrivals: Command[],
  world: World,
): FightJournal {
  const events: FightEvent[] = [{ type: 'FightOpened', ...opened }]
  const fight = FIGHT.initial()
  FIGHT.evolve(fight, { type: 'FightOpened', ...opened })
  for (const command of arrivals)
    for (const event of decide(fight, command, world)) {
      FIGHT.evolve(fight, event)
      events.push(event)
    }
  return openFight(address, events, world)
}

export function startFight(
  from: { id: string; campaign: Campaign; fights: readonly FightSummary[] },
  { name, encounter }: { name?: string; encounter?: Encounter },
  world: World,
): FightJournal {
  const { campaign, fights } = from
  const arrivals: Command[] = [{ type: 'BringFromParty', characters: goingAlong(campaign) }]
  if (encounter) arrivals.push({ type: 'Reinforce', combatants: encounter.combatants })
  const opened = {
    name: name || encounter?.name || `Fight ${fights.length + 1}`,
    session: currentSession(campaign, fights, world.now()) ?? world.newId(),
    settings: campaign.settings,
  }
  return openingWith({ campaign: from.id, log: world.newId() }, opened, arrivals, world)
}
