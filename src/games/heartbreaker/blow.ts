import { actingAs } from '../../fight/acting'
import {
  checkedAmount,
  checkedFace,
  passGate,
  refuse,
  refuseForMissing,
  requireCombatant,
  rollOrUseFaces,
} from '../../fight/checks'
import { type Combatant, hasFallen, isMonster, isUp } from '../../fight/combatant'
import { nextAttackOf } from '../../fight/routine'
import { find, findAll, idsOf } from '../../fight/state'
import { throwDice } from '../../rules/dice'
import { armourWorn, critGoesOn, damageThrough, HEAD, provokesCounter } from '../../rules/heartbreaker'
import { isWhole } from '../../rules/stat-block'
import type { Chance, Deciders } from '../game'
import type { Happening, Heartbreaker, HeartbreakerEvent } from './events'
import { hirelingsFighting } from './hirelings'
import { closingIn, farOff, maimedByLossOf, outOfReach, partOf } from './reach'
import type { Exchange, HeartbreakerFight } from './state'

/** The two faces from the table that decide a blow. */
export interface Faces {
  kept: number
  locator: number
}

export interface Strike {
  type: 'Strike'
  actor: string
  target: string
  part?: string
  aim?: Exchange['aim']
  override?: boolean
  /** Without them Sunder rolls the pool, and asks which die is kept. */
  faces?: Faces
}

export type BlowCommand =
  | Strike
  /** The dice of a Counter. */
  | { type: 'ThrowDice'; faces?: Faces }
  | { type: 'KeepDie'; place: number }
  | { type: 'RollCrit'; face?: number }

/** Players roll everything, an ally's attacks included. */
export const isDefendedAgainst = (actor: Combatant): boolean => isMonster(actor) && actor.side === 'foes'

/** A blow before any die is thrown. */
export function blowBetween(fight: HeartbreakerFight, actor: Combatant, target: Combatant): Heartbreaker<'BlowBegan'> {
  const pair = { type: 'BlowBegan', actor: actor.id, target: target.id } as const
  const weapon = (isMonster(actor) && nextAttackOf(fight, actor).name) || undefined
  return isDefendedAgainst(actor)
    ? { ...pair, kind: 'defence', weapon, hirelings: [] }
    : { ...pair, kind: 'attack', weapon, hirelings: idsOf(hirelingsFighting(fight, actor)) }
}

export const canCrit = ({ settings }: HeartbreakerFight, { kind, aim }: Pick<Exchange, 'kind' | 'aim'>): boolean =>
  kind === 'attack' ? !aim : settings.foesCrit

/** Whether taking this much would give the target a Counter, should they still be standing. */
function earnsCounter(fight: HeartbreakerFight, blow: Heartbreaker<'BlowBegan'>, damage: number): boolean {
  const pair = findAll(fight, [blow.actor, blow.target])
  return (
    provokesCounter(damage) && (!blow.counter || fight.settings.countersChain) && pair.length > 1 && !farOff(...pair)
  )
}

/** The damage, and the target as it leaves them. */
function harm(
  { actor: by, part: name }: Heartbreaker<'BlowBegan'>,
  target: Combatant,
  amount: number,
): { event: Happening; after: Combatant } {
  const part = target.parts?.find((each) => each.name === name)
  if (part?.maxHp === undefined)
    return {
      event: { type: 'DamageDealt', targets: [target.id], amount, by, cause: 'attack' },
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
  const damage = damageThrough(target ? armourWorn(target) : 'none', kept, critRolls)
  const after = target && harm(blow, target, damage).after
  return {
    crit: kept === locator && canCrit(fight, blow),
    damage,
    counter: !!after && isUp(after) && earnsCounter(fight, blow, damage),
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
  const { event, after } = harm(blow, target, damage)
  const lost = target.parts?.find((part, place) => isWhole(part) && !isWhole(after.parts?.[place] ?? part))
  const exploded = kept.crit && kept.locator === HEAD
  const next: Happening | undefined = counter
    ? { type: 'CounterOffered', actor: target.id, target: blow.actor, from: blow.kind }
    : exploded || fells
      ? nameOffered(fight, blow, kept, exploded ? 'exploding crit' : 'kill')
      : undefined
  return [
    { type: 'BlowLanded', actor: blow.actor, target: target.id, armour: armourWorn(target), damage },
    event,
    ...(lost ? maimedByLossOf(lost, target, blow.actor, chance) : []),
    next ?? { type: 'ActionFinished' },
  ]
}

/** Adds the table's one die and waits for any next, or Sunder's until the crit is spent. */
function addToCrit(
  fight: HeartbreakerFight,
  blow: Exchange,
  kept: Heartbreaker<'DieKept'>,
  face: number | undefined,
  chance: Chance,
): Happening[] {
  const { total, by } = rollOrUseFaces(1, 6, face === undefined ? undefined : [face], chance.roll)
  const rollNotation: Happening = { type: 'CritRolled', face: total, by }
  const now = { ...blow, critRolls: [...blow.critRolls, total] }
  if (!critGoesOn(kept.locator, now.critRolls)) return [rollNotation, ...land(fight, now, kept, chance)]
  return by === 'app' ? [rollNotation, ...addToCrit(fight, now, kept, undefined, chance)] : [rollNotation]
}

function keep(
  fight: HeartbreakerFight,
  blow: Exchange,
  die: Omit<Heartbreaker<'DieKept'>, 'type' | 'crit'>,
  chance: Chance,
): Happening[] {
  const kept = { type: 'DieKept', ...die, crit: prospectsOf(fight, blow, die).crit } as const
  if (!kept.crit) return [kept, ...land(fight, blow, kept, chance)]
  return kept.by === 'app' ? [kept, ...addToCrit(fight, blow, kept, undefined, chance)] : [kept]
}

/** What a crit adds on average: a d6, or on the head one that explodes. */
const critWorth = (locator: number | undefined): number => (locator === HEAD ? 4.2 : 3.5)

/** The place in Sunder's pool of the die that is best for the player: the lowest in a defence. */
export function bestDie(fight: HeartbreakerFight, { countsCrits = true } = {}): number {
  const { blow } = fight
  const worths = (blow?.pool?.dice ?? []).map(({ face, locator }) => {
    if (blow?.kind !== 'attack') return -face
    return face + (countsCrits && face === locator && canCrit(fight, blow) ? critWorth(locator) : 0)
  })
  return worths.indexOf(Math.max(...worths))
}

/** Whose Fighting dice are rolled. */
export const rollerOf = ({ kind, actor, target }: Heartbreaker<'BlowBegan'>): string =>
  kind === 'attack' ? actor : target

function rollPool(fight: HeartbreakerFight, blow: Exchange, { roll }: Chance): Heartbreaker<'PoolRolled'> {
  const { kind, aim, hirelings } = blow
  const roller = requireCombatant(fight, rollerOf(blow))
  const faces = throwDice((roller.fighting ?? refuseForMissing(roller, 'fighting')) - (aim?.dice ?? 0), 6, roll)
  const locators = kind === 'attack' ? throwDice(1 + (aim?.dice ?? 0), 6, roll) : []
  const locator = locators.find((face) => face === aim?.limb) ?? locators[0]
  const theirs = hirelings.map((hireling) => ({
    face: roll(6),
    hireling,
    locator: fight.settings.hirelingLocators && !aim ? roll(6) : locator,
  }))
  return { type: 'PoolRolled', dice: [...faces.map((face) => ({ face, locator })), ...theirs], locators }
}

const throwFor = (fight: HeartbreakerFight, blow: Exchange, faces: Faces | undefined, chance: Chance): Happening[] =>
  faces
    ? keep(
        fight,
        blow,
        { kept: checkedFace(faces.kept, 6), locator: checkedFace(faces.locator, 6), by: 'table' },
        chance,
      )
    : [rollPool(fight, blow, chance)]

function checkAim({ limb, dice }: NonNullable<Exchange['aim']>, actor: Combatant): void {
  checkedFace(limb, 6)
  if (isDefendedAgainst(actor)) refuse('Only the party can aim.')
  if (checkedAmount(dice) < 1 || dice >= (actor.fighting ?? refuseForMissing(actor, 'fighting')))
    refuse('Aiming gives up Fighting dice, and must leave one.')
}

const openBlow = (fight: HeartbreakerFight): Exchange => fight.blow ?? refuse('No blow is under way.')

export const BLOW_DECIDERS: Deciders<HeartbreakerFight, BlowCommand, HeartbreakerEvent> = {
  Strike({ part, aim, faces, override, ...pair }, fight, chance) {
    const actor = requireCombatant(fight, pair.actor)
    const target = requireCombatant(fight, pair.target)
    const overrode = passGate(outOfReach(actor, target, partOf(target, part))?.reason, override)
    if (aim) checkAim(aim, actor)
    const began = { ...blowBetween(fight, actor, target), ...actingAs(fight, actor), part, aim, overrode }
    return [began, ...closingIn(actor, target), ...throwFor(fight, { ...began, critRolls: [] }, faces, chance)]
  },
  ThrowDice: ({ faces }, fight, chance) => throwFor(fight, openBlow(fight), faces, chance),
  KeepDie({ place }, fight, chance) {
    const blow = openBlow(fight)
    const { face, hireling, locator } = blow.pool?.dice[place] ?? refuse('There is no such die in the pool.')
    return keep(fight, blow, { kept: face, locator: locator ?? chance.roll(6), hireling, by: 'app' }, chance)
  },
  RollCrit({ face }, fight, chance) {
    const blow = openBlow(fight)
    return addToCrit(fight, blow, blow.kept ?? refuse('No die has been kept.'), face, chance)
  },
}
