import * as v from 'valibot'
import { refuse } from '../../log/refusal'
import { actingAs, spendTurns } from '../acting'
import type { CommandOf } from '../action'
import { coreAction } from '../action'
import { requireAll, requireCombatant } from '../checks'
import { type Combatant, type Ending, STATUSES } from '../combatant'
import { hasTurnToSpend } from '../deeds'
import { hpOf, statusOf } from '../derived'
import type { CoreEvent } from '../events'
import { isPastHealing } from '../health'
import * as input from '../inputs'
import { rollNotation, rollOrUseFaces } from '../rolling'
import { type CoreFight, idsOf } from '../state'

/** A number from the table, or dice for Sunder to roll. */
const Amount = v.union([v.number(), v.object({ dice: v.string() })])
export type Amount = v.InferOutput<typeof Amount>

const amount = v.lazy((given): v.GenericSchema<Amount> => (typeof given === 'number' ? input.amount : Amount))
const rounds = v.optional(v.pipe(input.amount, v.minValue(1, 'An effect lasts at least one round.')))

const Effect = v.variant('kind', [
  v.object({ kind: v.literal('damage'), amount, onSave: v.optional(v.picklist(['half', 'none'])) }),
  v.object({ kind: v.literal('healing'), amount }),
  v.object({ kind: v.literal('status'), status: v.picklist(STATUSES), rounds }),
  v.object({ kind: v.literal('condition'), name: input.text('name', 'Name the condition.'), rounds }),
  v.object({ kind: v.literal('staggered') }),
  v.object({ kind: v.literal('maimed') }),
])
export type Effect = v.InferOutput<typeof Effect>

interface Reach {
  fight: CoreFight
  by?: string
  struck: Combatant[]
  spared: Combatant[]
  amountOf(amount: Amount): number
  newId(): string
}

const injuryAt = (fight: CoreFight, target: string, place: number): string =>
  requireCombatant(fight, target).injuries[place]?.id ?? refuse('There is no such injury.')

/** Nobody is anything but dead or down at 0 hp or with no vital part, so reversing that takes a hit point, or the parts. */
function reviving(fallen: readonly Combatant[]): CoreEvent[] {
  const healed = idsOf(fallen.filter((each) => hpOf(each) === 0))
  const mended = fallen.flatMap(({ id, parts }): CoreEvent[] => {
    const whole = parts?.map((part) => (part.vital ? { ...part, damage: undefined, destroyed: undefined } : part))
    return parts?.some(({ vital }) => vital)
      ? [{ type: 'CombatantsEdited', ids: [id], changes: { set: { parts: whole } } }]
      : []
  })
  return healed.length > 0 ? [{ type: 'Healed', targets: healed, amount: 1 }, ...mended] : mended
}

function endingOf({ fight, by }: Reach, rounds: number | undefined, first: Combatant): Ending | undefined {
  return rounds === undefined ? undefined : { round: fight.round + rounds, on: by ?? first.id }
}

function effectsOf(effect: Effect, reach: Reach): CoreEvent[] {
  const { by, struck, spared } = reach
  const targets = idsOf(struck)
  if (effect.kind === 'damage') {
    const amount = reach.amountOf(effect.amount)
    const halved = effect.onSave === 'none' ? [] : idsOf(spared)
    const dealt = [
      { type: 'DamageDealt', targets, amount, by },
      { type: 'DamageDealt', targets: halved, amount: Math.floor(amount / 2), by, halved: true, whole: amount },
    ] as const
    return dealt.filter((each) => each.targets.length > 0)
  }
  const [first] = struck
  if (!first) return []
  switch (effect.kind) {
    case 'healing': {
      const living = struck.filter((each) => !isPastHealing(each))
      if (living.length === 0) refuse('Healing does nothing for the slain. Status, Back in the fight, raises them.')
      const amount = reach.amountOf(effect.amount)
      // With hit points unknown, being down was recorded, so getting up must be too.
      const risen = idsOf(living.filter((each) => amount > 0 && each.status === 'down' && hpOf(each) === undefined))
      const rising: CoreEvent[] = risen.length > 0 ? [{ type: 'StatusChanged', targets: risen, status: 'up' }] : []
      return [{ type: 'Healed', targets: idsOf(living), amount, by }, ...rising]
    }
    case 'status': {
      const { status } = effect
      const revived = reviving(struck.filter((each) => statusOf({ ...each, status }) !== status))
      return [...revived, { type: 'StatusChanged', targets, status, by, ends: endingOf(reach, effect.rounds, first) }]
    }
    case 'condition': {
      const { name } = effect
      return [
        { type: 'ConditionGained', targets, condition: { name, ends: endingOf(reach, effect.rounds, first) }, by },
      ]
    }
    case 'staggered':
      return [{ type: 'StaggerChanged', targets, cause: 'referee', staggered: true }]
    case 'maimed':
      return [{ type: 'Injured', targets, injury: { id: reach.newId(), kind: 'maim' }, by }]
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
      effect: Effect,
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
      const reach: Reach = { fight, by: actor?.id, struck: [], spared: [], amountOf, newId: chance.newId }
      for (const someone of targets) {
        const target = someone.id
        const need = game.saveOf(someone)
        let saved = command.saved?.includes(target) ?? false
        if (saved) events.push({ type: 'SaveMade', target, saved, need })
        else if (command.rollSaves && need !== undefined) {
          const roll = rollOrUseFaces(1, 20, undefined, chance.roll)
          saved = roll.total >= need
          events.push({ type: 'SaveMade', target, saved, need, roll })
        }
        reach[saved ? 'spared' : 'struck'].push(someone)
      }
      const effects = effectsOf(command.effect, reach)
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
