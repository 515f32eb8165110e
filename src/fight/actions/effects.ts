import * as v from 'valibot'
import { refuse } from '../../log/refusal'
import { DamageKinds } from '../../rules/abilities/ability'
import { Effect } from '../../rules/abilities/effect'
import { SAVES } from '../../rules/abilities/kinds'
import { actingAs, hasTurnToSpend, spendTurns } from '../acting'
import type { CommandOf } from '../action'
import { coreAction } from '../action'
import { requireAll, requireCombatant } from '../checks'
import { type Combatant, STATUSES } from '../combatant'
import { hpOf, statusOf } from '../derived'
import { affecting, type Doing, dealing, endingAfterTurns, healing, together } from '../effects/inflict'
import { oldEffectsIn } from '../effects/lingering'
import { saveNeeded, savesOf } from '../effects/saves'
import type { CoreEvent } from '../events'
import { isPastHealing } from '../health'
import * as input from '../inputs'
import { rollNotation } from '../rolling'
import { type CoreFight, idsOf } from '../state'

/** A number from the table, or dice for Sunder to roll. */
const Amount = v.union([v.number(), v.object({ dice: v.string() })])
export type Amount = v.InferOutput<typeof Amount>

const amount = v.lazy((given): v.GenericSchema<Amount> => (typeof given === 'number' ? input.amount : Amount))
const rounds = v.optional(v.pipe(input.amount, v.minValue(1, 'An effect lasts at least one round.')))

/** What the referee can do to someone by hand. */
const Change = v.variant('kind', [
  v.object({
    kind: v.literal('damage'),
    amount,
    onSave: v.optional(v.picklist(['half', 'none'])),
    /** Without any, it is the referee's word, and no immunity stops it. */
    kinds: v.optional(DamageKinds),
    regardless: input.flag,
  }),
  v.object({ kind: v.literal('healing'), amount }),
  v.object({ kind: v.literal('status'), status: v.picklist(STATUSES), rounds }),
  v.object({
    kind: v.literal('effect'),
    effect: v.object({ ...Effect.entries, name: input.text('name', 'Name the effect.') }),
  }),
  /** A plain label. */
  v.object({ kind: v.literal('condition'), name: input.text('name', 'Name the condition.'), rounds }),
  v.object({ kind: v.literal('staggered') }),
  v.object({ kind: v.literal('maimed') }),
])
export type Change = v.InferOutput<typeof Change>

interface Reach extends Doing {
  struck: Combatant[]
  spared: Combatant[]
  amountOf(amount: Amount): number
}

const injuryAt = (fight: CoreFight, target: string, place: number): string =>
  requireCombatant(fight, target).injuries[place]?.id ?? refuse('There is no such injury.')

/** Nobody is anything but dead or down at 0 hp or with no vital part, so reversing that takes a hit point, or the parts. */
function reviving(fallen: readonly Combatant[]): CoreEvent[] {
  const healed = together(
    fallen
      .filter((each) => hpOf(each) === 0)
      .map(({ id, below = 0 }) => ({ type: 'Healed' as const, targets: [id], amount: below + 1 })),
  )
  const mended = fallen.flatMap(({ id, parts }): CoreEvent[] => {
    const whole = parts?.map((part) => (part.vital ? { ...part, damage: undefined, destroyed: undefined } : part))
    return parts?.some(({ vital }) => vital)
      ? [{ type: 'CombatantsEdited', ids: [id], changes: { set: { parts: whole } } }]
      : []
  })
  return [...healed, ...mended]
}

function eventsFor(change: Change, reach: Reach): CoreEvent[] {
  const { fight, struck, spared } = reach
  const [targets, by] = [idsOf(struck), reach.by?.id]
  if (change.kind === 'damage') {
    const { kinds = [], regardless } = change
    const harm = { kinds, regardless: regardless || kinds.length === 0 }
    return dealing(reach, reach.amountOf(change.amount), harm, struck, change.onSave === 'none' ? [] : spared)
  }
  const [first] = struck
  if (!first) return []
  const on = by ?? first.id
  switch (change.kind) {
    case 'healing':
      if (struck.every(isPastHealing))
        refuse('Healing does nothing for the slain. Effect, Back in the fight, raises them.')
      return healing(reach, reach.amountOf(change.amount), struck)
    case 'status': {
      const { status, rounds } = change
      const changed = struck.map((target) => ({
        type: 'StatusChanged' as const,
        targets: [target.id],
        status,
        by,
        ends: rounds ? endingAfterTurns(reach, target, rounds, on) : undefined,
        rounds,
      }))
      return [...reviving(struck.filter((each) => statusOf({ ...each, status }) !== status)), ...together(changed)]
    }
    case 'effect':
      return affecting(reach, change.effect, struck)
    case 'condition': {
      const { name, rounds } = change
      const ends = rounds ? { round: fight.round + rounds, on } : undefined
      return [{ type: 'ConditionGained', targets, condition: { name, ends }, by }]
    }
    case 'staggered':
      return [{ type: 'StaggerChanged', targets, cause: 'referee', staggered: true }]
    case 'maimed':
      return [{ type: 'Injured', targets, injury: { id: reach.chance.newId(), kind: 'maim' }, by }]
  }
}

const ASIDE = { when: 'inPlay', aside: true } as const

export const EFFECT_ACTIONS = {
  Affect: coreAction({
    fields: {
      /** Whose deed it is. */
      actor: v.optional(input.id),
      /** False to leave the actor their turn, as for a ghoul whose claw paralyses between one attack and the next. */
      spendsTurn: input.flag,
      note: input.optionalText('note'),
      targets: v.pipe(input.ids, v.nonEmpty('Choose at least one target.')),
      effect: Change,
      against: v.optional(v.picklist(SAVES)),
      saved: v.optional(input.ids),
      /** Sunder rolls the save of each target who has one and is not listed as saved. */
      rollSaves: input.flag,
    },
    ...ASIDE,
    check: ({ command, fight }) => ({
      actor: command.actor === undefined ? undefined : requireCombatant(fight, command.actor),
      targets: requireAll(fight, command.targets),
    }),
    rules({ command, fight, game, chance, checked: { actor, targets } }) {
      const { note } = command
      const events: CoreEvent[] =
        actor || note ? [{ type: 'DeedDone', ...(actor && actingAs(fight, actor)), note }] : []
      const amountOf = (amount: Amount): number => {
        if (typeof amount === 'number') return amount
        const roll = rollNotation(amount.dice, chance.roll)
        events.push({ type: 'DiceRolled', roll, purpose: command.effect.kind })
        return Math.max(0, roll.total)
      }
      const save = command.against && { against: command.against }
      const { saves, ...sorted } = savesOf(
        targets,
        (each) => saveNeeded({ fight, game }, each, save),
        command,
        chance.roll,
      )
      events.push(...saves)
      const effects = eventsFor(command.effect, { fight, game, chance, by: actor, ...sorted, amountOf })
      const spends = actor && command.spendsTurn !== false && hasTurnToSpend(fight, actor)
      return [...events, ...effects, ...spendTurns(fight, spends ? [actor] : [])]
    },
  }),

  DoDeed: coreAction({
    fields: { actor: input.id, note: input.optionalText('note') },
    when: 'inPlay',
    check: ({ command, fight }) => requireCombatant(fight, command.actor),
    rules: ({ command, fight, checked: actor }) => [
      { type: 'DeedDone', ...actingAs(fight, actor), note: command.note },
      ...spendTurns(fight, [actor]),
    ],
  }),

  Unstagger: coreAction({
    fields: { target: input.id, cause: v.picklist(['stunt', 'referee']) },
    ...ASIDE,
    rules: ({ command: { target, cause } }) => [{ type: 'StaggerChanged', targets: [target], cause, staggered: false }],
  }),

  /** Ends what the party has brought with it from an earlier fight. */
  EndOldEffects: coreAction({
    fields: {},
    ...ASIDE,
    rules: ({ fight }) =>
      together(oldEffectsIn(fight).map(({ id, name }) => ({ type: 'ConditionLifted' as const, targets: [id], name }))),
  }),

  LiftCondition: coreAction({
    fields: { targets: input.ids, name: v.string() },
    ...ASIDE,
    rules: ({ command: { targets, name } }) => [{ type: 'ConditionLifted', targets, name }],
  }),

  NoteInjury: coreAction({
    fields: {
      target: input.id,
      place: input.place,
      note: input.optionalText('note'),
      loses: input.optionalText('name'),
    },
    ...ASIDE,
    check: ({ command, fight }) => injuryAt(fight, command.target, command.place),
    rules: ({ command: { target, note, loses }, checked: injury }) => [
      { type: 'InjuryNoted', target, injury, note, loses },
    ],
  }),

  HealInjury: coreAction({
    fields: { target: input.id, place: input.place },
    ...ASIDE,
    check: ({ command, fight }) => injuryAt(fight, command.target, command.place),
    rules: ({ command: { target }, checked: injury }) => [{ type: 'InjuryHealed', target, injury }],
  }),

  MarkCasting: coreAction({
    fields: { targets: input.ids, casting: v.boolean() },
    ...ASIDE,
    rules: ({ command: { targets, casting } }) => [{ type: 'CastingMarked', targets, casting }],
  }),
}

export type Affect = CommandOf<Pick<typeof EFFECT_ACTIONS, 'Affect'>>
