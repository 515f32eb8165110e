import { chosenIn } from '../../engine/chosen'
import type { FightJournal } from '../../engine/fight-log'
import { evolve, FIGHT, stepThrough } from '../../engine/fight-log'
import { type Combatant, isVeiled } from '../../fight/combatant'
import { keepsRoundMoving } from '../../fight/events'
import { hasFallen, isStaggered } from '../../fight/health'
import { unitIdOf } from '../../fight/names'
import { changesFor } from '../../fight/patch'
import { find, findAll, idsOf, phaseChange, reachPhase } from '../../fight/state'
import type { Offer } from '../../games/kit/review'
import type { Onlooker } from '../../games/kit/secrets'
import { type Fight, type FightEvent, gameOf, isCoreEvent } from '../../games/registry'
import { reviewOf, wholeGameOf } from '../../games/whole-games'
import { lookUp } from '../../log/by-type'
import { copyOf } from '../../log/copy'
import type { EffectiveEntry } from '../../log/history'
import { usesStaggered } from '../../rules/in-play'
import { namedIn } from '../cast'
import { type Experience, experienceOf } from '../experience'
import { type Passage, storyOf } from '../story'
import { asMet } from './as-met'
import { knownFoe, knownMember } from './combatants'
import { type Disguises, disguisesIn } from './disguise'
import { CORE_SHOWN } from './events'
import { type InSight, inSightOf, withinSight } from './sight'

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
function seenToHappen(was: Combatant, is: Combatant, by: string | undefined, { settings }: Fight): FightEvent[] {
  const targets = [is.id]
  const events: FightEvent[] =
    was.status === is.status ? [] : [{ type: 'StatusChanged', targets, status: is.status, by }]
  if (usesStaggered(settings) && !hasFallen(is) && isStaggered(was) !== isStaggered(is))
    events.push({ type: 'StaggerChanged', targets, cause: 'referee', staggered: isStaggered(is) })
  return events
}

/** Whatever else has changed about someone, as an edit that nobody is told of. */
function quietEdit(was: Combatant, { id, ...is }: Combatant): FightEvent[] {
  const changes = changesFor(was, is)
  return changes ? [{ type: 'CombatantsEdited', ids: [id], changes }] : []
}

function touchedBy(event: FightEvent): string[] {
  if (event.type === 'PartyRefreshed') return idsOf(event.characters)
  return keepsRoundMoving(event) && !('targets' in event || 'target' in event) ? [] : namedIn(event)
}

function shownOf(event: FightEvent, onlooker: Onlooker): FightEvent | undefined {
  const review = reviewOf(event)
  if (review) return lookUp(review.shown, event.type, event, onlooker)
  return isCoreEvent(event) ? lookUp(CORE_SHOWN, event.type, event, onlooker) : undefined
}

/** Of a question, the players know that it is being asked, and of whom. What it is about stays with the referee. */
function phaseShown(real: Fight, { met }: InSight): Pick<Fight, 'stage' | 'question'> {
  const { stage, question } = real
  const isShown = question && !gameOf(real).questions[question.name]?.secret && met.has(question.involves[0] ?? '')
  return {
    stage,
    question: isShown ? { name: question.name, involves: question.involves.slice(0, 1), about: null } : undefined,
  }
}

function whoIsInSight({ history, state }: FightJournal, { hidden, guises }: Disguises): InSight {
  const met = new Map([...asMet(history.effective)].filter(([id]) => !hidden.has(id)))
  const groups = [...met.values(), ...findAll(state, [...met.keys()])].flatMap(({ group }) => group?.id ?? [])
  for (const [id, was] of met) met.set(id, { ...was, ...guises.get(id) })
  return inSightOf(met, groups)
}

/** What was earned is all there, and the foes who earned it are listed as the players knew them. */
function experienceShown(fight: Fight, { hidden, guises }: Disguises): Experience {
  const asKnown = (everyone: readonly Combatant[]): Combatant[] =>
    everyone.filter(({ id }) => !hidden.has(id)).map((each) => ({ ...each, ...guises.get(each.id) }))
  const { foes } = experienceOf({ ...fight, roster: asKnown(fight.roster), removed: asKnown(fight.removed) })
  return { ...experienceOf(fight), foes: foes.map((kind) => ({ ...kind, hd: undefined })) }
}

/** `heldBack` are foes who count as hidden, although the log does not say so. */
export function playersFight(journal: FightJournal, heldBack: readonly string[] = []): PlayersFight {
  const real = FIGHT.initial()
  const known = FIGHT.initial()
  const disguises = disguisesIn(journal.state)
  for (const id of heldBack) disguises.hidden.add(id)
  const inSight = whoIsInSight(journal, disguises)
  const { met } = inSight
  /** Decided as each is met: a monster that changes sides keeps its secrets, and a charmed character has none. */
  const secret = new Set<string | undefined>(disguises.hidden)
  const onlooker: Onlooker = {
    known,
    // A fight's name is likely to give away what a hidden or renamed foe is.
    real: disguises.hidden.size + disguises.guises.size > 0 ? { ...journal.state, unnamed: true } : journal.state,
    isSecret: (id) => secret.has(id),
    see(someone) {
      const guise = real.newcomers.includes(someone.id) ? met.get(someone.id) : disguises.guises.get(someone.id)
      const seen = { ...someone, ...guise }
      return secret.has(someone.id) ? knownFoe(seen) : knownMember(seen)
    },
  }

  function project(event: FightEvent, apply: () => void): FightEvent[] {
    const told: FightEvent[] = []
    function tell(events: FightEvent[]): void {
      for (const each of events) evolve(known, each)
      // What is seen of someone shares values with the fight, which goes on changing.
      told.push(...copyOf(events))
    }
    const sighted = withinSight(event, inSight)
    if (sighted?.type === 'CombatantsJoined')
      for (const someone of sighted.combatants.filter(isVeiled)) secret.add(someone.id).add(unitIdOf(someone))
    const shown = sighted && shownOf(sighted, onlooker)
    apply()
    tell([...(shown ? [shown] : []), ...((sighted && reviewOf(event)?.alsoShown?.(sighted, real)) || [])])
    const by = 'by' in event ? find(real, event.by)?.id : undefined
    for (const someone of findAll(real, touchedBy(event))) {
      const [was, is] = [find(known, someone.id), onlooker.see(someone)]
      if (!was) continue
      if (secret.has(is.id)) tell(seenToHappen(was, is, by, real))
      // The damage that the players have dealt to a foe is theirs to count.
      tell(quietEdit(was, secret.has(is.id) ? { ...is, damage: was.damage } : is))
    }
    return told
  }

  const effective = journal.history.effective
    .map((entry) => {
      const { action, seq, time, finishes } = entry
      const events: FightEvent[] = []
      for (const { event, apply } of stepThrough([entry], real)) events.push(...project(event, apply))
      const phase = phaseChange(known, phaseShown(real, inSight))
      reachPhase(known, phase)
      return { action, seq, time, finishes, phase, events }
    })
    .filter(({ events, phase }) => events.length > 0 || phase.stage || phase.question !== undefined)
  return {
    effective,
    state: known,
    chosen: chosenIn(journal).filter((id) => met.has(id)),
    experience: experienceShown(journal.state, disguises),
    offer(member, foe) {
      const [actor, target] = [find(real, member), find(real, foe)]
      return actor && target && !secret.has(member) ? wholeGameOf(real).review.offer?.(real, actor, target) : undefined
    },
  }
}

const isQuietEdit = (event: FightEvent): boolean => event.type === 'CombatantsEdited' && !event.changes.set.side

/** The story of the players' log. `last` tells only the newest few actions. */
export const playersStory = (effective: readonly EffectiveEntry<FightEvent>[], last?: number): Passage[] =>
  storyOf(effective, { last, untold: isQuietEdit })

/** The last few things that the players were told, the newest first. */
export const latelyKnown = ({ effective }: PlayersFight): string[] =>
  playersStory(effective, 15)
    .flatMap(({ text }) => text || [])
    .reverse()
