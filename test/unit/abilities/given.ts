import { CLASSICS } from '../../../src/bestiary/classics'
import { recruitsOf } from '../../../src/campaign/monster-recruits'
import { waitingIn } from '../../../src/fight/turns'
import { aimAt } from '../../../src/games/d20/aim'
import { marksOf } from '../../../src/review/marks'
import { actionNamed } from '../../../src/rules/abilities/actions'
import { effectNamed, rounds } from '../../../src/rules/abilities/effects'
import { seededRoller } from '../../../src/rules/seeded-dice'
import { first } from '../given'

/** From the built-in bestiary. */
export const monster = (name, hp, count = 1) => ({
  ...recruitsOf(
    CLASSICS.find((each) => each.name === name),
    { many: `${count}` },
    seededRoller(1),
  ),
  hp: [hp],
})

/** A built-in effect by its name, or one of the referee's own. */
export const give = (targets, effect, more) => ({
  type: 'Affect',
  targets,
  effect: { kind: 'effect', effect: typeof effect === 'string' ? effectNamed(effect) : effect },
  ...more,
})

export const lasting = (name, count) => ({ ...effectNamed(name), lasts: rounds(count) })

export const cast = (actor, name, targets, more) => ({
  type: 'UseAbility',
  actor,
  power: typeof name === 'string' ? actionNamed(name) : name,
  targets,
  ...more,
})

export const burn = (targets, amount, kinds = ['fire']) => ({
  type: 'Affect',
  targets,
  effect: { kind: 'damage', amount, kinds },
})

export const saves = (saved) => ({ type: 'SettleRider', saved })

/** Plays out a round in which everyone passes, and says who had a turn. */
export function passRound(scene, side = 'party') {
  const { round } = scene.fight
  const had = []
  if (scene.fight.stage !== 'acting') scene.when(first(side))
  while (scene.fight.round === round) {
    had.push(...scene.waiting)
    scene.when({ type: 'Pass', actors: waitingIn(scene.fight).map(({ id }) => id) })
  }
  return had
}

export const aim = (scene, actor, target, stance) => aimAt(scene.fight, scene.who(actor), scene.who(target), stance)

export const marks = (scene, name) =>
  marksOf(
    scene.fight.roster.find(({ id }) => id === scene.id(name)),
    scene.fight,
  ).map(({ text }) => text)

export const effectsOn = (scene, name) => scene.who(name).conditions.map((each) => each.name)
