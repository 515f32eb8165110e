import { requireCombatant } from '../../fight/checks'
import { type Combatant, isMonster } from '../../fight/combatant'
import { isWhole } from '../../fight/derived'
import { bonusesTo, effectThat, ifAny, totalOf, whatStopsAttacks } from '../../fight/effects/in-force'
import { blowKinds, damageTo, type Harm } from '../../fight/effects/resistance'
import type { Chance } from '../../fight/game-rules'
import { hasFallen, isUp } from '../../fight/health'
import { rollOrUseFace } from '../../fight/rolling'
import { nextAttackOf, routineNow, swingsMade } from '../../fight/routine'
import { find, findAll, idsOf } from '../../fight/state'
import { isWaiting } from '../../fight/turns'
import { kindsOf } from '../../rules/attacks'
import { sumOf } from '../../rules/dice'
import { ARMOUR, armourWorn, critGoesOn, damageThrough, HEAD, provokesCounter } from '../../rules/heartbreaker'
import type { Happening, Heartbreaker } from './events'
import { hirelingsFighting } from './hirelings'
import { farOff, isShot, maimedByLossOf } from './reach'
import type { Exchange, HeartbreakerFight } from './state'

/** Players roll everything, an ally's attacks included. */
export const isDefendedAgainst = (actor: Combatant): boolean => isMonster(actor) && actor.side === 'foes'

/** A blow before any die is thrown. */
export function blowBetween(fight: HeartbreakerFight, actor: Combatant, target: Combatant): Heartbreaker<'BlowBegan'> {
  const weapon = (isMonster(actor) && nextAttackOf(fight, actor).name) || undefined
  const kind = isDefendedAgainst(actor) ? 'defence' : 'attack'
  const hirelings = kind === 'attack' ? idsOf(hirelingsFighting(fight, actor)) : []
  return { type: 'BlowBegan', actor: actor.id, target: target.id, kind, weapon, hirelings }
}

export const canCrit = ({ settings }: HeartbreakerFight, { kind, aim }: Pick<Exchange, 'kind' | 'aim'>): boolean =>
  kind === 'attack' ? !aim : settings.foesCrit

export const isCrit = (
  fight: HeartbreakerFight,
  blow: Pick<Exchange, 'kind' | 'aim'>,
  kept?: number,
  locator?: number,
): boolean => kept !== undefined && kept === locator && canCrit(fight, blow)

/** The Fighting dice that are left to roll once any have been spent on aiming. */
export const diceAfterAim = (fighting: number, { aim }: Pick<Exchange, 'aim'>): number => fighting - (aim?.dice ?? 0)

/** Whether taking this much would give the target a Counter, should they still be standing. */
function earnsCounter(fight: HeartbreakerFight, blow: Heartbreaker<'BlowBegan'>, damage: number): boolean {
  const pair = findAll(fight, [blow.actor, blow.target])
  return (
    provokesCounter(damage) &&
    (!blow.counter || fight.settings.countersChain) &&
    pair.length > 1 &&
    !farOff(...pair) &&
    !isShot(fight, blow)
  )
}

/** The weapon in a character's hand, or a monster's attack. */
export function harmWith(actor: Combatant, { weapon, regardless }: Pick<Exchange, 'weapon' | 'regardless'> = {}): Harm {
  const attack = actor.attacks?.find(({ name }) => name === weapon) ?? actor.weapon ?? { name: '' }
  return { kinds: blowKinds(actor, kindsOf(attack)), weapon: true, regardless }
}

/** The damage that gets through the target's immunities, and the target as it leaves them. */
function harm(
  fight: HeartbreakerFight,
  blow: Heartbreaker<'BlowBegan'>,
  target: Combatant,
  throughArmour: number,
): { event: Happening & { amount: number }; after: Combatant } {
  const { actor: by, part: name } = blow
  const actor = find(fight, by)
  const weapon = blow.weapon ?? actor?.weapon?.name ?? ''
  const dealt = damageTo(target, throughArmour, actor ? harmWith(actor, blow) : { kinds: [] })
  const { amount } = dealt
  const part = target.parts?.find((each) => each.name === name)
  if (part?.maxHp === undefined)
    return {
      event: { by, cause: 'attack', weapon: actor?.abilities && weapon, ...dealt },
      after: { ...target, damage: target.damage + amount },
    }
  return {
    event: { type: 'PartStruck', target: target.id, part: part.name, amount, by },
    after: {
      ...target,
      parts: target.parts?.map((each) => (each === part ? { ...part, damage: (part.damage ?? 0) + amount } : each)),
    },
  }
}

/** With what effects add, less the target's armour, and then multiplied by a backstab. */
function damageOf(
  fight: HeartbreakerFight,
  blow: Heartbreaker<'BlowBegan'>,
  kept: number,
  critRolls: readonly number[],
): number {
  const [actor, target] = [find(fight, blow.actor), find(fight, blow.target)]
  const bonus = actor ? totalOf(bonusesTo('damage', actor)) : 0
  return damageThrough(target ? armourWorn(target) : 'none', kept + bonus, critRolls) * (blow.using?.attack?.times ?? 1)
}

export const canCounter = (someone: Combatant): boolean => isUp(someone) && !whatStopsAttacks(someone)

export interface Prospects {
  crit: boolean
  damage: number
  counter: boolean
  fells: boolean
}

/** What keeping a face would do, before any crit die. A defence has no Locator yet. */
export function prospectsOf(
  fight: HeartbreakerFight,
  blow: Heartbreaker<'BlowBegan'>,
  { kept, locator }: { kept: number; locator?: number },
  critRolls: readonly number[] = [],
): Prospects {
  const target = find(fight, blow.target)
  const throughArmour = damageOf(fight, blow, kept, critRolls)
  const { event, after } = target ? harm(fight, blow, target, throughArmour) : {}
  const damage = event?.amount ?? throughArmour
  return {
    crit: isCrit(fight, blow, kept, locator),
    damage,
    counter: !!after && canCounter(after) && earnsCounter(fight, blow, damage),
    fells: !!target && !!after && !hasFallen(target) && hasFallen(after),
  }
}

function nameOffered(
  fight: HeartbreakerFight,
  { actor, hirelings }: Exchange,
  { hireling, by }: Heartbreaker<'DieKept'>,
  why: Heartbreaker<'NameOffered'>['why'],
): Happening | undefined {
  const known = by === 'app'
  const nameless = findAll(fight, hirelings).filter(({ id, earnedName }) => !earnedName && (!known || id === hireling))
  if (nameless.length === 0) return undefined
  return { type: 'NameOffered', actor, hirelings: idsOf(nameless), why, known: known || undefined }
}

function land(fight: HeartbreakerFight, blow: Exchange, kept: Heartbreaker<'DieKept'>, chance: Chance): Happening[] {
  const target = requireCombatant(fight, blow.target)
  const { damage, counter, fells } = prospectsOf(fight, blow, kept, blow.critRolls)
  const { event, after } = harm(fight, blow, target, damageOf(fight, blow, kept.kept, blow.critRolls))
  const actor = find(fight, blow.actor)
  const bonuses = actor && ifAny(bonusesTo('damage', actor))
  const lost = target.parts?.find((part, place) => isWhole(part) && !isWhole(after.parts?.[place] ?? part))
  const armour = armourWorn(target)
  const exploded = kept.crit && kept.locator === HEAD
  const next: Happening | undefined = counter
    ? { type: 'CounterOffered', actor: target.id, target: blow.actor, from: blow.kind }
    : exploded || fells
      ? nameOffered(fight, blow, kept, exploded ? 'exploding crit' : 'kill')
      : undefined
  return [
    {
      type: 'BlowLanded',
      actor: blow.actor,
      target: target.id,
      armour,
      takesOff: ARMOUR[armour].takesOff,
      damage,
      bonuses,
    },
    event,
    ...(lost ? maimedByLossOf(lost, target, blow.actor, chance) : []),
    next ?? { type: 'ActionFinished' },
  ]
}

/** Adds the table's one die and waits for any next, or Sunder's until the crit is spent. */
export function addToCrit(
  fight: HeartbreakerFight,
  blow: Exchange,
  kept: Heartbreaker<'DieKept'>,
  face: number | undefined,
  chance: Chance,
): Happening[] {
  const { total, by } = rollOrUseFace(6, face, chance.roll)
  const rollNotation: Happening = { type: 'CritRolled', face: total, by }
  const now = { ...blow, critRolls: [...blow.critRolls, total] }
  if (!critGoesOn(kept.locator, now.critRolls)) return [rollNotation, ...land(fight, now, kept, chance)]
  return by === 'app' ? [rollNotation, ...addToCrit(fight, now, kept, undefined, chance)] : [rollNotation]
}

export function keepDie(
  fight: HeartbreakerFight,
  blow: Exchange,
  die: Omit<Heartbreaker<'DieKept'>, 'type' | 'crit'>,
  chance: Chance,
): Happening[] {
  const kept = { type: 'DieKept', ...die, crit: isCrit(fight, blow, die.kept, die.locator) } as const
  if (!kept.crit) return [kept, ...land(fight, blow, kept, chance)]
  return kept.by === 'app' ? [kept, ...addToCrit(fight, blow, kept, undefined, chance)] : [kept]
}

/** What a crit adds on average: a d6, or on the head one that explodes. */
const critWorth = (locator: number | undefined): number => (locator === HEAD ? 4.2 : 3.5)

/** The place in Sunder's pool of the die that is best for the player: the lowest in a defence. */
export function bestDie(fight: HeartbreakerFight, blow: Exchange, { countsCrits = true } = {}): number {
  const worths = (blow.pool?.dice ?? []).map(({ face, locator }) => {
    if (blow.kind !== 'attack') return -face
    return face + (countsCrits && face === locator && canCrit(fight, blow) ? critWorth(locator) : 0)
  })
  return worths.indexOf(Math.max(...worths))
}

/** Whose Fighting dice are rolled. */
export const rollerOf = ({ kind, actor, target }: Heartbreaker<'BlowBegan'>): string =>
  kind === 'attack' ? actor : target

export const blowsInTurn = (fight: HeartbreakerFight, actor: Combatant): number =>
  routineNow(fight, actor).length * (effectThat('doublesAttacks', actor) ? 2 : 1)

/** How many blows those still waiting have to come, between them. */
export const blowsLeft = (fight: HeartbreakerFight, actors: readonly Combatant[]): number =>
  sumOf(
    actors
      .filter((each) => isWaiting(fight, each))
      .map((each) => blowsInTurn(fight, each) - swingsMade(fight, each).length),
  )

/** Aiming gives up Fighting dice, and must leave one. */
export const mostDiceToAimWith = (fighting: number): number => fighting - 1
