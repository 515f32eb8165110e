import type { Combatant } from '../../fight/combatant'
import { find, type Step } from '../../fight/state'
import { only } from '../../games/kit/secrets'
import type { Fight, FightEvent } from '../../games/registry'
import type { ByType, Handlers } from '../../log/by-type'
import type { Typed } from '../../log/history'
import { showsOnFoe } from './combatants'

export interface Onlooker {
  /** The fight as the players know it, just before the event. */
  known: Fight
  /** The fight as it really stands now, after all its events. */
  real: Fight
  /** Whether this one's numbers are kept from the players. */
  isSecret(id: string | undefined): boolean
  see(someone: Combatant): Combatant
}

const withheld = (): undefined => undefined

/** Lets an event through with these fields and no others. */
const showing =
  <const Key extends string>(...keys: Key[]) =>
  <Event extends Typed>(event: Event): Pick<Event, (Key | 'type') & keyof Event> =>
    only(event, ['type', ...keys] as ((Key | 'type') & keyof Event)[])

/** The event for those of its targets who pass the test, or nothing if none does. */
function forSome<Event extends { targets: string[] }>(event: Event, test: (id: string) => boolean): Event | undefined {
  const targets = event.targets.filter(test)
  return targets.length > 0 ? { ...event, targets } : undefined
}

/** A monster's score has half its hit dice in it. */
const unscored = (order: readonly Step[]): Step[] => order.map((step) => only(step, ['slots', 'tied']))

/**
 * What the players may know of each event. A field that is not named here does not reach them, and a new kind of
 * event does not compile until it has a row. What a withheld event does to someone in sight is told afterwards.
 */
export const SHOWN: Handlers<ByType<FightEvent>, [Onlooker], FightEvent | undefined> = {
  FightOpened: ({ type }, { real }) => ({ type, name: real.name, session: '', settings: real.settings }),
  FightRenamed: withheld,
  SettingsChanged: withheld,
  FightEnded: showing(),
  FightReopened: showing(),
  CopyChosen: withheld,
  MomentKept: withheld,
  NoteWritten: withheld,
  TreasureEntered: withheld,
  ShareSet: withheld,
  DiceRolled: withheld,

  CombatantsJoined: ({ type, combatants }, { see }) => ({ type, combatants: combatants.map(see) }),
  CombatantsEdited: withheld,
  CombatantsRemoved: showing('ids'),
  PartyRefreshed: withheld,

  // A player names their own spell aloud. What the referee calls a foe's is a note.
  DeedDone: ({ type, actor, note }, { isSecret }) =>
    actor === undefined ? undefined : { type, actor, note: isSecret(actor) ? undefined : note },
  SaveMade: showing('target', 'saved'),
  DamageDealt: showing('targets', 'amount', 'by', 'cause', 'halved'),
  Healed: (event, { isSecret }) => forSome(showing('targets', 'amount', 'by')(event), (id) => !isSecret(id)),
  StatusChanged({ type, targets, status, by, ends }, { isSecret, known }) {
    const event = { type, targets, status, by, ends: targets.some(isSecret) ? undefined : ends }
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
  ConditionGained({ type, targets, condition: { name, ends }, by }, { isSecret }) {
    const event = { type, targets, by, condition: { name, ends: targets.some(isSecret) ? undefined : ends } }
    return forSome(event, (id) => !isSecret(id) || showsOnFoe(name))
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

  // The number needed is a foe's AC, or its hit dice, less something that the players know.
  AttackMade: showing('actor', 'target', 'hit', 'outOfTurn', 'missile', 'stepped'),
  ThreatsTicked: withheld,
  VolleyBegan: showing('actors', 'outOfTurn', 'target', 'attacks'),
  VolleyHit: showing('actor', 'target'),
  VolleyRolled: withheld,
  StuntAttempted: showing('actor', 'target', 'worked'),
  Recovered: showing('actor'),
  // A maneuver's note becomes the note on the foe's injury.
  ManeuverRolled: (event) => ({
    ...showing('actor', 'target', 'kind', 'need', 'roll', 'successes', 'steps', 'shieldOffered')(event),
    working: '',
  }),
  ShieldSundered: showing('actor', 'acLost'),
  CostPaid: (event, { isSecret }) =>
    isSecret(event.actor) ? showing('actor', 'steps')(event) : showing('actor', 'steps', 'amount')(event),
  MoraleChecked: withheld,
  MoraleWaived: withheld,

  DexTested: (event, { isSecret }) =>
    isSecret(event.slot) ? undefined : showing('slot', 'passed', 'dice', 'roll')(event),
  DistanceSet: showing('targets', 'distance'),
  BlowBegan: showing('actor', 'target', 'outOfTurn', 'kind', 'counter', 'part', 'aim', 'hirelings'),
  PoolRolled: showing('dice', 'locators'),
  DieKept: showing('kept', 'locator', 'crit', 'hireling', 'by'),
  CritRolled: showing('face', 'by'),
  BlowLanded: showing('actor', 'target', 'armour', 'damage'),
  CounterOffered: showing('actor', 'target', 'from'),
  CounterAnswered: showing('actor', 'taken'),
  GearNicked: showing('actor', 'item', 'gear', 'checks'),
  QualityChecked: showing('actor', 'item', 'held', 'gear', 'roll'),
  GearRepaired: showing('actor', 'item', 'gear'),
  WeaponDrawn: (event) => ({ ...showing('actor', 'weapon', 'thrownBy')(event), spares: [] }),
  ShieldThrown: showing('actor', 'thrownBy'),
  CalledShotRolled: showing('actor', 'target', 'kind', 'part', 'dice', 'worked', 'wounded', 'rolls'),
  WoundLocated: showing('actor', 'roll'),
  PartExposed: withheld,
  PartStruck: showing('target', 'part', 'amount', 'by'),
  PartRuined: showing('target', 'part', 'how', 'by'),
  HirelingTested: showing('hireling', 'atStake', 'passed', 'dice', 'roll'),
  HirelingPosted: showing('hireling', 'holdsBack'),
  NameOffered: showing('actor', 'hirelings', 'why', 'known'),
  NameEarned: showing('hireling', 'name'),
  NamePutOff: showing('hirelings'),
}
