import * as v from 'valibot'
import { event } from '../log/entry'
import { byEventType } from '../log/model'
import { DamageKinds, Power } from '../rules/abilities/ability'
import { Roll } from '../rules/dice'
import { Settings } from '../rules/settings'
import { Combatant, Condition, Ending, Injury, SIDES, STATUSES } from './combatant'
import { Bonus } from './effects/in-force'
import { LevelLoss } from './game-rules'
import { Objection } from './objection'
import { Changes } from './patch'
import { Step } from './state'

export const id = v.string()
export const ids = v.array(id)
export const flag = v.optional(v.boolean())
export const note = v.optional(v.string())
/** What effects and abilities added to a number, for its working. */
export const bonuses = v.optional(v.array(Bonus))
const number = v.optional(v.number())

/** Who acts, and the rule that the referee set aside to let them. `overrode` is that rule as format 1 had it, in words. */
export const acting = { actor: id, outOfTurn: flag, setAside: v.optional(Objection), overrode: note }

/** Why a spell or a power may leave someone untouched. */
export const EXEMPTIONS = ['immune', 'tooMighty', 'dead', 'notReached'] as const

export const CORE_EVENTS = [
  /** While it is `unnamed` it goes by its foes, and `name` is for a release that knows nothing of that. */
  event('FightOpened', { name: v.string(), unnamed: flag, session: id, settings: Settings }),
  event('FightRenamed', { name: v.string() }),
  event('SettingsChanged', { settings: v.partial(Settings) }),
  /** `aside` when another copy of this fight is the one that counts, and stays so. */
  event('FightEnded', { aside: flag }),
  event('FightReopened', {}),
  /** A moment of the replay, by the number of its entry. */
  event('MomentKept', { seq: v.number(), kept: v.boolean() }),
  event('NoteWritten', { text: v.string() }),
  event('TreasureEntered', { xp: v.number() }),
  /** Shares of the fight's experience, where not the usual. */
  event('ShareSet', { ids, share: v.number() }),
  /** `purpose` is `damage`, `healing`, `surprise` or `reaction`. Format 1 also kept words there. */
  event('DiceRolled', { roll: Roll, purpose: note }),

  event('CombatantsJoined', { combatants: v.array(Combatant), fromParty: flag, encounter: v.optional(id) }),
  event('CombatantsEdited', { ids, changes: Changes }),
  event('CombatantsRemoved', { ids }),
  /** `inPlay` are the same people with what lasts only as long as this fight, such as sleep. */
  event('PartyRefreshed', { characters: v.array(Combatant), inPlay: v.optional(v.array(Combatant)) }),

  event('WeaponChosen', { actors: ids, weapon: v.string() }),
  event('DeedDone', { actor: v.optional(id), outOfTurn: flag, note }),
  /** `totals` are of its dice, in the order that they were wanted, and `rolls` are those of them that Sunder made. */
  event('AbilityUsed', {
    actor: id,
    outOfTurn: flag,
    power: Power,
    targets: ids,
    totals: v.array(v.number()),
    rolls: v.optional(v.array(Roll)),
    regardless: flag,
    /** The user's hit points, for an action that deals them. */
    hp: number,
    /** One that is made as an attack, in a game with no d20, went wide. */
    missed: flag,
  }),
  event('Unaffected', { targets: ids, why: v.picklist(EXEMPTIONS) }),
  /** The events after it are what came of the rider, unless it was `waived`. */
  event('RiderSettled', { actor: id, target: id, name: v.string(), waived: flag }),
  /** `hp` come off the maximum. */
  event('LevelDrained', { target: id, by: v.optional(id), levels: v.number(), hp: v.number(), ...LevelLoss.entries }),
  /** `name` is that of the effect, or of the regeneration. */
  event('EffectTicked', {
    target: id,
    by: v.optional(id),
    name: v.string(),
    how: v.picklist(['harms', 'heals', 'regrows']),
    amount: v.number(),
    kinds: v.optional(DamageKinds),
    roll: v.optional(Roll),
  }),
  event('RisingTimed', { target: id, round: v.number(), roll: Roll }),
  event('SaveMade', { target: id, saved: v.boolean(), need: number, roll: v.optional(Roll), bonuses }),
  event('DamageDealt', {
    targets: ids,
    amount: v.number(),
    by: v.optional(id),
    /** Absent for plain damage. */
    cause: v.optional(v.picklist(['attack', 'maneuver'])),
    halved: flag,
    /** As it was rolled, before it was halved, resisted, multiplied or had `bonuses` added. */
    whole: number,
    kinds: v.optional(DamageKinds),
    resisted: v.optional(v.picklist(['immune', 'half'])),
    bonuses,
    times: number,
    /** The name of the attack, where whoever made it has abilities that may ride on it. */
    weapon: note,
    /** A killing stroke, on one that can rise from it. */
    slays: flag,
    roll: v.optional(Roll),
    /** The part of the amount that a rule added to the dice. */
    bonus: v.optional(v.number()),
  }),
  event('Healed', { targets: ids, amount: v.number(), by: v.optional(id) }),
  event('StatusChanged', {
    targets: ids,
    status: v.picklist(STATUSES),
    by: v.optional(id),
    ends: v.optional(Ending),
    rounds: number,
  }),
  event('StaggerChanged', { targets: ids, cause: v.picklist(['stunt', 'referee']), staggered: v.boolean() }),
  event('Injured', { targets: ids, injury: Injury, by: v.optional(id) }),
  event('InjuryNoted', { target: id, injury: id, note, loses: note }),
  event('InjuryHealed', { target: id, injury: id }),
  /** `rounds` and `roll` are of its duration. */
  event('ConditionGained', {
    targets: ids,
    condition: Condition,
    by: v.optional(id),
    rounds: number,
    roll: v.optional(Roll),
  }),
  event('ConditionLifted', { targets: ids, name: v.string() }),
  event('CastingMarked', { targets: ids, casting: v.boolean() }),

  event('InitiativeRolled', { slot: id, score: v.number(), roll: v.optional(Roll), bonus: v.optional(v.number()) }),
  event('InitiativeSettled', {
    round: v.number(),
    order: v.array(Step),
    how: v.picklist(['called', 'rolled', 'kept']),
    surprise: v.optional(v.picklist(SIDES)),
  }),
  event('OrderChanged', { slot: id, order: v.array(Step), how: v.picklist(['late', 'delayed', 'moved']) }),
  event('StepBegan', { slot: id, together: v.optional(ids) }),
  event('TurnEnded', { actors: ids, passed: flag }),
  /** Names a condition; without one, the status ran out. */
  event('EffectExpired', { targets: ids, condition: note }),
  event('RoundBegan', { round: v.number() }),
  /** The events after it are the answer that the question usually gets. */
  event('QuestionLeft', { question: v.string() }),
  event('ActionFinished', {}),
  event('ActionAbandoned', {}),
] as const

export type CoreEvent = v.InferOutput<(typeof CORE_EVENTS)[number]>

export const CORE_EVENTS_SINCE: Partial<Record<CoreEvent['type'], number>> = {
  QuestionLeft: 2,
  MomentKept: 2,
  WeaponChosen: 2,
  AbilityUsed: 2,
  Unaffected: 2,
  RiderSettled: 2,
  LevelDrained: 2,
  EffectTicked: 2,
  RisingTimed: 2,
}

/** Format 1 did not mark which of these were automatic, and a tap can end a turn or settle initiative too. */
const TURN_EVENTS: ReadonlySet<string> = new Set<CoreEvent['type']>([
  'InitiativeSettled',
  'StepBegan',
  'TurnEnded',
  'EffectExpired',
  'RoundBegan',
  'ActionAbandoned',
])

/** Such an event is no part of anyone's deed, and stays when the action that set it off is corrected. */
export const keepsRoundMoving = ({ type, automatic }: { type: string; automatic?: boolean }): boolean =>
  !!automatic || TURN_EVENTS.has(type)

export const coreSchemaOf = byEventType<CoreEvent>(CORE_EVENTS)
