import { chosenIn } from '../../engine/chosen'
import type { FightJournal } from '../../engine/play'
import { type Combatant, hasFallen, isStaggered, isVeiled } from '../../fight/combatant'
import { TURN_EVENTS } from '../../fight/events'
import { unitIdOf } from '../../fight/names'
import { changesFor } from '../../fight/patch'
import { find, findAll, idsOf } from '../../fight/state'
import { evolve, FIGHT, type Fight, type FightEvent } from '../../games/registry'
import { lookUp } from '../../log/by-type'
import type { EffectiveEntry } from '../../log/history'
import { isWhole } from '../../rules/stat-block'
import { namedIn } from '../cast'
import { type Experience, experienceOf } from '../experience'
import { type Offer, offerTo } from '../offers'
import { type Passage, storyOf } from '../story'
import { asMet, withinSight } from './as-met'
import { knownFoe, knownMember } from './combatants'
import { type Onlooker, SHOWN } from './events'

/**
 * All that the players may know of a fight: a log of their own, which never held a secret, and the fight that it
 * builds. Their view and their recaps are made from this alone.
 */
export interface PlayersFight {
  effective: EffectiveEntry<FightEvent>[]
  state: Fight
  /** Those whom the referee has picked to act. */
  chosen: string[]
  experience: Experience
  /** What the rules tell a member of the party about a foe. */
  offer(member: string, foe: string): Offer | undefined
}

/** A foe's fall or stagger, which for the referee follows from hit points that the players do not have. */
function seenToHappen(was: Combatant, is: Combatant, by: string | undefined): FightEvent[] {
  const targets = [is.id]
  const events: FightEvent[] =
    was.status === is.status ? [] : [{ type: 'StatusChanged', targets, status: is.status, by }]
  if (!hasFallen(is) && isStaggered(was) !== isStaggered(is))
    events.push({ type: 'StaggerChanged', targets, cause: 'referee', staggered: isStaggered(is) })
  return events
}

/** Whatever else has changed about someone, as an edit that nobody is told of. */
function quietEdit(was: Combatant, { id, ...is }: Combatant): FightEvent[] {
  const changes = changesFor(was, is)
  return changes ? [{ type: 'CombatantsEdited', ids: [id], changes }] : []
}

function partLost(event: FightEvent, after: Fight): FightEvent[] {
  if (event.type !== 'PartStruck') return []
  const { target, part, by } = event
  const struck = find(after, target)?.parts?.find(({ name }) => name === part)
  return struck && !isWhole(struck) ? [{ type: 'PartRuined', target, part, how: 'destroyed', by }] : []
}

function touchedBy(event: FightEvent): string[] {
  if (event.type === 'PartyRefreshed') return idsOf(event.characters)
  return TURN_EVENTS.has(event.type) && event.type !== 'EffectExpired' ? [] : namedIn(event)
}

export function playersFight(journal: FightJournal): PlayersFight {
  const real = FIGHT.initial()
  const known = FIGHT.initial()
  const met = asMet(journal.history.effective)
  /** Decided as each is met: a monster that changes sides keeps its secrets, and a charmed character has none. */
  const secret = new Set<string | undefined>()
  const onlooker: Onlooker = {
    known,
    real: journal.state,
    isSecret: (id) => secret.has(id),
    see(someone) {
      const seen = real.newcomers.includes(someone.id) ? { ...someone, ...met.get(someone.id) } : someone
      return secret.has(someone.id) ? knownFoe(seen) : knownMember(seen)
    },
  }

  function project(event: FightEvent): FightEvent[] {
    const told: FightEvent[] = []
    function tell(events: FightEvent[]): void {
      for (const each of events) evolve(known, each)
      told.push(...events)
    }
    const sighted = withinSight(event, met)
    if (sighted?.type === 'CombatantsJoined')
      for (const someone of sighted.combatants.filter(isVeiled)) secret.add(someone.id).add(unitIdOf(someone))
    const shown = sighted && lookUp(SHOWN, sighted.type, sighted, onlooker)
    evolve(real, event)
    tell([...(shown ? [shown] : []), ...partLost(event, real)])
    const by = 'by' in event ? find(real, event.by)?.id : undefined
    for (const someone of findAll(real, touchedBy(event))) {
      const [was, is] = [find(known, someone.id), onlooker.see(someone)]
      if (!was) continue
      if (secret.has(is.id)) tell(seenToHappen(was, is, by))
      // The damage that the players have dealt to a foe is theirs to count.
      tell(quietEdit(was, secret.has(is.id) ? { ...is, damage: was.damage } : is))
    }
    return told
  }

  const effective = journal.history.effective
    .map(({ action, seq, time, finishes, events }) => ({
      action,
      seq,
      time,
      finishes,
      events: events.flatMap(project),
    }))
    .filter(({ events }) => events.length > 0)
  const experience = experienceOf(journal.state)
  return {
    effective,
    state: known,
    chosen: chosenIn(journal),
    experience: { ...experience, foes: experience.foes.map((kind) => ({ ...kind, hd: undefined })) },
    offer(member, foe) {
      const [actor, target] = [find(real, member), find(real, foe)]
      return actor && target && !secret.has(member) ? offerTo(real, actor, target) : undefined
    },
  }
}

const isQuietEdit = (event: FightEvent): boolean => event.type === 'CombatantsEdited' && !event.changes.set.side

/** The story of the players' log. `last` tells only the newest few actions. */
export const playersStory = (effective: readonly EffectiveEntry<FightEvent>[], last?: number): Passage[] =>
  storyOf(effective, { last, untold: isQuietEdit })
