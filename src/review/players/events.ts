import type { CoreEvent } from '../../fight/events'
import { find, type Step } from '../../fight/state'
import type { Shown } from '../../games/kit/secrets'
import { namedOnly, only, showing, withheld } from '../../games/kit/secrets'
import { asSeen, showsOnFoe } from './combatants'

/** The event for those of its targets who pass the test, or nothing if none does. */
function forSome<Event extends { targets: string[] }>(event: Event, test: (id: string) => boolean): Event | undefined {
  const targets = event.targets.filter(test)
  return targets.length > 0 ? { ...event, targets } : undefined
}

/** A monster's score has half its hit dice in it. */
const unscored = (order: readonly Step[]): Step[] => order.map((step) => only(step, ['slots', 'tied']))

export const CORE_SHOWN: Shown<CoreEvent> = {
  FightOpened: ({ type }, { real: { name, unnamed, settings } }) => ({
    type,
    name: unnamed ? '' : name,
    unnamed,
    session: '',
    settings,
  }),
  FightRenamed: withheld,
  SettingsChanged: withheld,
  FightEnded: showing(),
  FightReopened: showing(),
  MomentKept: withheld,
  NoteWritten: withheld,
  TreasureEntered: withheld,
  ShareSet: withheld,
  DiceRolled: withheld,

  CombatantsJoined: ({ type, combatants }, { see }) => ({ type, combatants: combatants.map(see) }),
  CombatantsEdited: withheld,
  CombatantsRemoved: showing('ids'),
  PartyRefreshed: withheld,

  WeaponChosen: (event, { isSecret }) => (event.actors.some(isSecret) ? undefined : showing('actors', 'weapon')(event)),
  // A player names their own spell aloud. What the referee calls a foe's is a note.
  DeedDone: ({ type, actor, note }, { isSecret }) =>
    actor === undefined ? undefined : { type, actor, note: isSecret(actor) ? undefined : note },
  AbilityUsed: ({ type, actor, power, targets }, { isSecret }) =>
    isSecret(actor) ? { type: 'DeedDone', actor } : { type, actor, targets, power: namedOnly(power), totals: [] },
  // Why would give away hit dice, or an immunity.
  Unaffected: ({ type, targets }) => ({ type, targets, why: 'notReached' }),
  RiderSettled: withheld,
  LevelDrained: (event, { isSecret }) =>
    isSecret(event.target) ? undefined : showing('target', 'by', 'levels', 'hp')(event),
  EffectTicked: (event, { isSecret }) =>
    isSecret(event.target) && !(event.how === 'harms' && showsOnFoe(event.name))
      ? undefined
      : showing('target', 'name', 'how', 'amount')(event),
  RisingTimed: withheld,
  SaveMade: showing('target', 'saved'),
  DamageDealt: (event) => (event.slays ? undefined : showing('targets', 'amount', 'by', 'cause', 'halved')(event)),
  Healed: (event, { isSecret }) => forSome(showing('targets', 'amount', 'by')(event), (id) => !isSecret(id)),
  StatusChanged({ type, targets, status, by, ends, rounds }, { isSecret, known }) {
    const event = { type, targets, status, by, ...(!targets.some(isSecret) && { ends, rounds }) }
    return forSome(event, (id) => !isSecret(id) || find(known, id)?.status !== status)
  },
  StaggerChanged: (event, { isSecret }) =>
    forSome(showing('targets', 'cause', 'staggered')(event), (id) => event.cause === 'stunt' || !isSecret(id)),
  Injured: ({ type, targets, injury, by }, { isSecret }) => ({
    type,
    targets,
    by,
    injury: { id: injury.id, kind: injury.kind, location: targets.some(isSecret) ? undefined : injury.location },
  }),
  InjuryNoted: withheld,
  InjuryHealed: showing('target', 'injury'),
  ConditionGained({ type, targets, condition, by, rounds }, { isSecret }) {
    const event = {
      type,
      targets,
      by,
      ...(targets.some(isSecret) ? { condition: asSeen(condition) } : { condition, rounds }),
    }
    return forSome(event, (id) => !isSecret(id) || showsOnFoe(condition.name))
  },
  ConditionLifted: (event, { isSecret }) =>
    forSome(showing('targets', 'name')(event), (id) => !isSecret(id) || showsOnFoe(event.name)),
  CastingMarked: showing('targets', 'casting'),

  InitiativeRolled: withheld,
  InitiativeSettled: (event) => ({ ...showing('round', 'how', 'surprise')(event), order: unscored(event.order) }),
  OrderChanged: (event) => ({ ...showing('slot', 'how')(event), order: unscored(event.order) }),
  StepBegan: showing('slot', 'together'),
  TurnEnded: showing('actors', 'passed'),
  EffectExpired: (event, { isSecret }) =>
    forSome(showing('targets', 'condition')(event), (id) => !isSecret(id) || showsOnFoe(event.condition ?? '')),
  RoundBegan: showing('round'),
  QuestionLeft: withheld,
  ActionFinished: showing(),
  ActionAbandoned: showing(),
}
