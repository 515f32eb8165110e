import type { Combatant } from '../../fight/combatant'
import { ask, askNext, countSwing, type Evolvers, unchanged } from '../../fight/evolve'
import { find, findAll } from '../../fight/state'
import { freshGear, wornDown } from '../../rules/heartbreaker'
import type { Gear, Part } from '../../rules/stat-block'
import type { HeartbreakerEvent, Worn } from './events'
import { type Exchange, type HeartbreakerFight, STEP_SCORES } from './state'

function change(fight: HeartbreakerFight, id: string, changes: Partial<Combatant>): void {
  const someone = find(fight, id)
  if (someone) Object.assign(someone, changes)
}

function changeGear(
  fight: HeartbreakerFight,
  { actor, item, gear }: { actor: string; item: Worn; gear: Gear },
  changes: (gear: Gear) => Partial<Gear>,
): void {
  const was = find(fight, actor)?.[item] ?? freshGear(gear.name, gear.quality)
  change(fight, actor, { [item]: { ...was, ...changes(was) } })
}

function changePart(
  fight: HeartbreakerFight,
  { target, part }: { target: string; part: string },
  changes: (part: Part) => Partial<Part>,
): void {
  const someone = find(fight, target)
  if (someone?.parts)
    someone.parts = someone.parts.map((each) => (each.name === part ? { ...each, ...changes(each) } : each))
}

function goOn(fight: HeartbreakerFight, more: Partial<Exchange>): void {
  if (fight.blow) fight.blow = { ...fight.blow, ...more }
}

export const HEARTBREAKER_EVOLVERS: Evolvers<HeartbreakerFight, HeartbreakerEvent> = {
  DexTested({ slot, passed }, fight) {
    fight.scores[slot] = passed ? STEP_SCORES.before : STEP_SCORES.after
  },
  DistanceSet({ targets, distance }, fight) {
    for (const someone of findAll(fight, targets)) someone.distance = distance
  },

  BlowBegan(blow, fight) {
    fight.blow = { ...blow, critRolls: [] }
    if (!blow.outOfTurn && !blow.counter) countSwing(fight, blow.actor, blow.target, true)
    ask(fight, 'dice', blow.actor, [blow.target])
  },
  PoolRolled(pool, fight) {
    goOn(fight, { pool })
    askNext(fight, 'keep')
  },
  DieKept(kept, fight) {
    goOn(fight, { kept })
    if (kept.crit) askNext(fight, 'crit')
  },
  CritRolled: ({ face }, fight) => goOn(fight, { critRolls: [...(fight.blow?.critRolls ?? []), face] }),
  BlowLanded: unchanged,

  CounterOffered(counter, fight) {
    fight.counter = counter
    ask(fight, 'counter', counter.actor, [counter.target])
  },
  CounterAnswered: unchanged,
  GearNicked(nicked, fight) {
    changeGear(fight, nicked, ({ nicks }) => ({ nicks: nicks + 1 }))
    fight.nicked = nicked
    if (nicked.checks) askNext(fight, 'quality')
  },
  QualityChecked: (event, fight) => changeGear(fight, event, (gear) => (event.held ? {} : { state: wornDown(gear) })),
  GearRepaired: (event, fight) => changeGear(fight, event, () => ({ nicks: 0, state: 'sound' })),
  WeaponDrawn: ({ actor, weapon, spares }, fight) => change(fight, actor, { weapon, spares }),
  ShieldThrown: ({ actor }, fight) => change(fight, actor, { shield: true }),

  CalledShotRolled(shot, fight) {
    fight.calledShot = shot
    if (shot.wounded) ask(fight, 'wound', shot.actor)
  },
  WoundLocated: unchanged,

  PartExposed: (event, fight) => changePart(fight, event, () => ({ exposed: event.exposed || undefined })),
  PartStruck: (event, fight) =>
    changePart(fight, event, ({ damage = 0, maxHp = Infinity }) => ({
      damage: Math.min(maxHp, damage + event.amount),
    })),
  PartRuined: (event, fight) => changePart(fight, event, () => ({ [event.how]: true })),

  HirelingTested({ hireling, passed, atStake }, fight) {
    if (passed) {
      fight.forward[hireling] = atStake ? 'flees' : 'stays'
      change(fight, hireling, { holdsBack: undefined })
    } else if (atStake) ask(fight, 'nerve', hireling)
  },
  HirelingPosted({ hireling, holdsBack }, fight) {
    change(fight, hireling, { holdsBack: holdsBack || undefined })
    delete fight.forward[hireling]
  },
  NameOffered(naming, fight) {
    fight.naming = naming
    ask(fight, 'name', naming.actor, naming.hirelings)
  },
  NameEarned({ hireling, name }, fight) {
    const unnumbered = name && { name, common: undefined, label: undefined, group: undefined, nameOwed: undefined }
    change(fight, hireling, { earnedName: true, ...unnumbered })
  },
  NamePutOff({ hirelings }, fight) {
    for (const hireling of hirelings) change(fight, hireling, { nameOwed: true })
  },
}
