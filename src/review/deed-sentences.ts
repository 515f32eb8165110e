import type { Combatant, Status } from '../fight/combatant'
import { canRunOut } from '../fight/consequences'
import { BLEEDING, statusOf } from '../fight/derived'
import { bonusesText } from '../fight/effects/in-force'
import type { Damage } from '../fight/effects/resistance'
import type { CoreEvent } from '../fight/events'
import { hasFallen, isUp } from '../fight/health'
import { find, findAll, idsOf } from '../fight/state'
import { details, facesOf, type Line, sumUp, type Telling, theyDo, who, whoAll } from '../games/kit/sentences'
import type { FightEvent } from '../games/registry'
import type { ByType, Handlers } from '../log/by-type'
import { allOf, lastOf } from '../log/by-type'
import { durationOf } from '../rules/abilities/effect'
import { durationText } from '../rules/abilities/words'
import { signed } from '../rules/dice'
import { levelOf } from '../rules/hit-dice'

// Spells and other deeds, and what comes of them: saves, damage, healing and effects.

type Core = ByType<CoreEvent>
type Told = Telling<FightEvent>

const BECOMING: Record<Status, [string, string]> = {
  up: ['is back in the fight', 'are back in the fight'],
  dead: ['dies', 'die'],
  down: ['goes down', 'go down'],
  incapacitated: ['is incapacitated', 'are incapacitated'],
  asleep: ['falls asleep', 'fall asleep'],
  fled: ['flees', 'flee'],
  surrendered: ['surrenders', 'surrender'],
  captured: ['is captured', 'are captured'],
}

const UNAFFECTED: Record<Core['Unaffected']['why'], [string, string]> = {
  immune: ['is immune', 'are immune'],
  tooMighty: ['is too mighty', 'are too mighty'],
  dead: ['is dead already', 'are dead already'],
  notReached: ['is not affected', 'are not affected'],
}

function expiry({ targets, condition }: Core['EffectExpired'], telling: Told): Line {
  const isFreed = (someone: Combatant): boolean =>
    condition
      ? statusOf(someone) !== 'dead' &&
        !someone.conditions.some((each) => each.name === condition && !canRunOut(telling.fight, each))
      : !!someone.statusEnds && isUp({ ...someone, status: 'up' })
  const freed = idsOf(findAll(telling.fight, targets).filter(isFreed))
  if (freed.length === 0) return { quiet: 'an effect runs out' }
  const say = condition
    ? `${theyDo(telling, freed, 'is', 'are')} no longer ${condition}`
    : theyDo(telling, freed, ...BECOMING.up)
  return { kind: 'condition', say }
}

/** Whether the action goes on to say that they saved for half. */
const isHalved = ({ alongside }: Told, target: string): boolean =>
  alongside.some((event) => event.type === 'DamageDealt' && event.halved && event.targets.includes(target))

/** Several who save, or fail to, are named together by the first of them. After a named deed, failing goes unsaid. */
function saveTold(target: string, saved: boolean, telling: Told): Line {
  const [one, many] = saved ? ['saves', 'save'] : ['fails to save', 'fail to save']
  const alike = allOf(telling.alongside, 'SaveMade').flatMap((save) => (save.saved === saved ? save.target : []))
  const isSaid = alike[0] === target && !isHalved(telling, target) && (saved || !isIntroduced(telling))
  return isSaid ? { say: theyDo(telling, alike, one, many) } : { quiet: `${who(telling, target)} ${one}` }
}

function lasting(
  { fight }: Told,
  ends: { round: number } | undefined,
  rounds = ends && ends.round - fight.round,
): string {
  return rounds === undefined ? '' : ` for ${durationText(durationOf(rounds))}`
}

/** Whether the action has already said whose deed this is. */
export const isIntroduced = ({ earlier }: Told): boolean =>
  earlier.some(({ type }) => type === 'DeedDone' || type === 'AbilityUsed')

/** "Mira’s “fireball”", for the first thing that a deed does. */
function deedIn(telling: Told): string | undefined {
  const [deed, ...rest] = telling.earlier.filter(
    ({ type }) => !['SaveMade', 'DiceRolled', 'ActionAbandoned'].includes(type),
  )
  if (deed?.type !== 'DeedDone' || !deed.actor || rest.length > 0) return undefined
  return `${who(telling, deed.actor)}${deed.note ? `’s “${deed.note}”` : ''}`
}

function plainDamage({ targets, amount, halved, resisted, slays }: Damage, telling: Told): Line {
  const deed = deedIn(telling)
  if (slays) return {}
  if (resisted === 'immune') return { kind: 'deed', say: theyDo(telling, targets, ...UNAFFECTED.immune) }
  if (halved)
    return { kind: 'deed', say: `${theyDo(telling, targets, 'saves, and takes', 'save, and take')} ${amount}` }
  const rider = lastOf(telling.earlier, 'RiderSettled')?.name
  if (!deed)
    return {
      kind: 'deed',
      say: `${theyDo(telling, targets, 'takes', 'take')} ${amount} damage${rider ? ` (${rider})` : ''}`,
    }
  return { kind: 'deed', opening: `${deed} deals ${amount} to ${whoAll(telling, targets)}` }
}

function damageWorking({
  amount,
  roll,
  bonus = 0,
  bonuses,
  times,
  whole,
  kinds,
  resisted,
}: Damage): string | undefined {
  const changes = [
    bonus !== 0 && `${signed(bonus)} for a Fighter`,
    bonusesText(bonuses),
    times && `times ${times}`,
    resisted === 'half' && 'half of it resisted',
  ].filter(Boolean)
  return details(
    roll && sumUp(roll),
    changes.length > 0 && `${whole ?? amount - bonus} damage ${changes.join(', ')}`,
    kinds && `${kinds.join(', ')} damage`,
  )
}

/** "the party", if they are all of it who are still standing. */
function whoOrSide(telling: Told, targets: readonly string[]): string {
  const side = find(telling.fight, targets[0])?.side
  const standing = telling.fight.roster.filter((someone) => someone.side === side && !hasFallen(someone))
  const isWholeSide =
    targets.length > 2 &&
    standing.every(({ id }) => targets.includes(id)) &&
    findAll(telling.fight, targets).every((each) => each.side === side)
  return isWholeSide ? `the ${side}` : whoAll(telling, targets)
}

function putToSleep(telling: Told, targets: readonly string[], lasts: string): Line | undefined {
  const deed = deedIn(telling)
  return deed ? { kind: 'deed', opening: `${deed} puts ${whoAll(telling, targets)} to sleep${lasts}` } : undefined
}

function effectGained(
  { targets, condition: { name, ends }, rounds, roll }: Core['ConditionGained'],
  telling: Told,
): Line {
  const used = lastOf(telling.earlier, 'AbilityUsed')
  const lasts = lasting(telling, ends, rounds)
  // "Odo casts Bless on the party" has said it all.
  if (used?.power.friendly && used.targets.length === targets.length) return { detail: `${name}${lasts}` }
  const sleep = name === 'Asleep' && putToSleep(telling, targets, lasts)
  return {
    ...(sleep || { kind: 'condition', say: `${theyDo(telling, targets, 'is', 'are')} ${name}${lasts}` }),
    detail: roll && sumUp(roll),
  }
}

function tick({ target, name, how, amount, roll }: Core['EffectTicked'], telling: Told): Line {
  const deeds = {
    regrows: `regains ${amount} hp`,
    heals: `regains ${amount} hp (${name})`,
    harms: name === BLEEDING ? `bleeds for ${amount}` : `takes ${amount} (${name})`,
  }
  return { kind: 'condition', say: `${who(telling, target)} ${deeds[how]}`, detail: roll && sumUp(roll) }
}

export const DEED_SENTENCES = {
  DeedDone: ({ actor, note }, telling) => ({
    opening: actor ? `${who(telling, actor)}${note ? `: “${note}”` : ' acts'}` : `“${note}”`,
  }),
  AbilityUsed({ actor, outOfTurn, power, targets, totals, rolls = [], regardless, missed }, telling) {
    const whom = `${targets}` === actor ? '' : ` on ${whoOrSide(telling, targets)}`
    const entered = totals.slice(0, totals.length - rolls.length)
    return {
      kind: power.healing ? 'healing' : 'deed',
      opening: `${outOfTurn ? 'out of turn, ' : ''}${who(telling, actor)} ${power.spell ? 'casts' : 'uses'} ${power.name}${whom}${missed ? ', and misses' : ''}`,
      detail: details(
        entered.length > 0 && facesOf({ faces: entered, by: 'table' }),
        ...rolls.map(sumUp),
        regardless && 'the referee says that no immunity or limit applies',
      ),
    }
  },
  // Who was left out of a crowd is plain from who was not.
  Unaffected: ({ targets, why }, telling) => ({
    [why === 'notReached' && telling.earlier.some((event) => 'by' in event) ? 'quiet' : 'say']: theyDo(
      telling,
      targets,
      ...UNAFFECTED[why],
    ),
  }),
  RiderSettled: ({ name, waived }, { earlier }) =>
    waived && earlier.at(-1)?.type !== 'QuestionLeft' ? { say: `${name} does not apply` } : { detail: name },
  LevelDrained({ target, levels, hp, experience }, telling) {
    const level = Math.max(0, (levelOf(find(telling.fight, target) ?? {}) ?? levels) - levels)
    return {
      kind: 'condition',
      say: `${who(telling, target)} is drained to level ${level}`,
      detail: details(hp > 0 && `${hp} off the maximum hp`, experience !== undefined && `XP is now ${experience}`),
    }
  },
  EffectTicked: tick,
  RisingTimed: ({ target, round, roll }, telling) => ({
    quiet: `${who(telling, target)} stirs`,
    detail: details(`${who(telling, target)} will rise in round ${round}`, sumUp(roll)),
  }),
  SaveMade: ({ target, saved, need, roll, bonuses }, telling) => ({
    kind: isIntroduced(telling) ? undefined : 'deed',
    ...saveTold(target, saved, telling),
    detail:
      (roll || bonuses) &&
      details(
        `${who(telling, target)}: ${roll ? facesOf(roll).replace('Rolled', 'rolled') : 'a save'}`,
        need !== undefined && `needed ${need}+`,
        bonusesText(bonuses),
      ),
  }),
  DamageDealt(event, telling) {
    const { amount, cause, resisted } = event
    const detail = damageWorking(event)
    if (!cause) return { ...plainDamage(event, telling), detail }
    const tail = resisted === 'immune' ? ', and does no harm' : ` for ${amount}`
    if (cause === 'attack') return { tail, detail }
    return { firstTail: tail, ifResumed: `the maiming deals ${amount} to ${whoAll(telling, event.targets)}`, detail }
  },
  Healed({ targets, amount, by }, telling) {
    const deed = by && deedIn(telling)
    if (deed) return { kind: 'healing', opening: `${deed} heals ${whoAll(telling, targets)} for ${amount}` }
    return { kind: 'healing', say: `${theyDo(telling, targets, 'regains', 'regain')} ${amount} hp` }
  },
  StatusChanged({ targets, status, ends, rounds }, telling) {
    const lasts = lasting(telling, ends, rounds)
    const sleep = status === 'asleep' && putToSleep(telling, targets, lasts)
    if (sleep) return sleep
    const isDestroyed = status === 'dead' && lastOf(telling.earlier, 'AbilityUsed')?.power.turning
    const [one, many] = isDestroyed ? ['is destroyed', 'are destroyed'] : BECOMING[status]
    return { kind: 'condition', say: theyDo(telling, targets, one, many) + lasts }
  },
  ConditionGained: effectGained,
  ConditionLifted: ({ targets, name }, telling) => ({
    kind: 'condition',
    say: `${theyDo(telling, targets, 'is', 'are')} no longer ${name}`,
  }),
  EffectExpired: expiry,
} satisfies Partial<Handlers<Core, [Told], Line>>
