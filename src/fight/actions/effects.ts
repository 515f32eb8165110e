import type { CoreDeciders } from '../../games/game'
import { actingAs, spendTurns } from '../acting'
import { checkedAmount, checkedText, refuse, requireCombatant, rollNotation, rollOrUseFaces } from '../checks'
import { type Combatant, type Ending, hpOf, isPastHealing, type Status, statusOf } from '../combatant'
import { hasTurnToSpend } from '../deeds'
import type { CoreEvent } from '../events'
import { type CoreFight, idsOf } from '../state'

/** A number from the table, or dice for Sunder to roll. */
export type Amount = number | { dice: string }

export type Effect =
  | { kind: 'damage'; amount: Amount; onSave?: 'half' | 'none' }
  | { kind: 'healing'; amount: Amount }
  | { kind: 'status'; status: Status; rounds?: number }
  | { kind: 'condition'; name: string; rounds?: number }
  | { kind: 'staggered' }
  | { kind: 'maimed' }

export interface Affect {
  type: 'Affect'
  /** Whose deed it is. */
  actor?: string
  /** False to leave the actor their turn, as for a ghoul whose claw paralyses between one attack and the next. */
  spendsTurn?: boolean
  note?: string
  targets: string[]
  effect: Effect
  saved?: string[]
  /** Sunder rolls the save of each target who has one and is not listed as saved. */
  rollSaves?: boolean
}

export type EffectCommand =
  | Affect
  | { type: 'DoDeed'; actor: string; note?: string }
  | { type: 'Unstagger'; target: string; cause: 'stunt' | 'referee' }
  | { type: 'LiftCondition'; targets: string[]; name: string }
  | { type: 'NoteInjury'; target: string; place: number; note?: string; loses?: string }
  | { type: 'HealInjury'; target: string; place: number }
  | { type: 'MarkCasting'; targets: string[]; casting: boolean }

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
  if (rounds === undefined) return undefined
  if (checkedAmount(rounds) < 1) refuse('An effect lasts at least one round.')
  return { round: fight.round + rounds, on: by ?? first.id }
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
      const name = checkedText(effect.name, 'name') ?? refuse('Name the condition.')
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

export const EFFECT_DECIDERS: CoreDeciders<EffectCommand> = {
  Affect(command, fight, { roll: roller, saveOf, newId }) {
    if (command.targets.length === 0) refuse('Choose at least one target.')
    const actor = command.actor === undefined ? undefined : requireCombatant(fight, command.actor)
    const note = checkedText(command.note, 'note')
    const events: CoreEvent[] = actor || note ? [{ type: 'DeedDone', ...(actor && actingAs(fight, actor)), note }] : []
    const amountOf = (amount: Amount): number => {
      if (typeof amount === 'number') return checkedAmount(amount)
      const roll = rollNotation(amount.dice, roller)
      events.push({ type: 'DiceRolled', roll, purpose: command.effect.kind })
      return Math.max(0, roll.total)
    }
    const reach: Reach = { fight, by: actor?.id, struck: [], spared: [], amountOf, newId }
    for (const target of new Set(command.targets)) {
      const someone = requireCombatant(fight, target)
      const need = saveOf(someone)
      let saved = command.saved?.includes(target) ?? false
      if (saved) events.push({ type: 'SaveMade', target, saved, need })
      else if (command.rollSaves && need !== undefined) {
        const roll = rollOrUseFaces(1, 20, undefined, roller)
        saved = roll.total >= need
        events.push({ type: 'SaveMade', target, saved, need, roll })
      }
      reach[saved ? 'spared' : 'struck'].push(someone)
    }
    const effects = effectsOf(command.effect, reach)
    const spends = actor && command.spendsTurn !== false && hasTurnToSpend(fight, actor)
    return [...events, ...effects, ...spendTurns(fight, spends ? [actor] : [])]
  },
  DoDeed({ actor: id, note }, fight) {
    const actor = requireCombatant(fight, id)
    return [
      { type: 'DeedDone', ...actingAs(fight, actor), note: checkedText(note, 'note') },
      ...spendTurns(fight, [actor]),
    ]
  },
  Unstagger: ({ target, cause }) => [{ type: 'StaggerChanged', targets: [target], cause, staggered: false }],
  LiftCondition: ({ targets, name }) => [{ type: 'ConditionLifted', targets, name }],
  NoteInjury: ({ target, place, note, loses }, fight) => [
    {
      type: 'InjuryNoted',
      target,
      injury: injuryAt(fight, target, place),
      note: checkedText(note, 'note'),
      loses: checkedText(loses, 'name'),
    },
  ],
  HealInjury: ({ target, place }, fight) => [{ type: 'InjuryHealed', target, injury: injuryAt(fight, target, place) }],
  MarkCasting: ({ targets, casting }) => [{ type: 'CastingMarked', targets, casting }],
}
