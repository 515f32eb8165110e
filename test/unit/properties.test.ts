import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { canCorrect } from '../../src/engine/can-correct'
import { chosenIn } from '../../src/engine/chosen'
import { correct } from '../../src/engine/correct'
import { evolve, FIGHT } from '../../src/engine/fight-log'
import { sitsOut } from '../../src/fight/effects/in-force'
import { hasFallen } from '../../src/fight/health'
import { whoIsUp } from '../../src/fight/spotlight'
import { idsOf } from '../../src/fight/state'
import { canAct, waitingIn } from '../../src/fight/turns'
import { historyOf } from '../../src/log/history'
import { EFFECTS, rounds } from '../../src/rules/abilities/effects'
import { runs } from '../runs'
import { Scene } from './given'
import { forRandomPlay, GAMES, OWN_EFFECTS, whims } from './random-play'

const twinOf = (scene) => new Scene(scene.journal, scene.world)
const seen = ({ fight, phase }) => ({ fight, phase })

describe.each(GAMES)('in random %s play', (game) => {
  test('the state and phase rebuilt from the log equal the live ones', () =>
    forRandomPlay(game, (scene) => {
      const rebuilt = twinOf(scene).reload()
      expect(rebuilt.journal.unreadable).toBeUndefined()
      expect(seen(rebuilt)).toEqual(seen(scene))
    }))

  test('undo then redo changes nothing, and undoing a whole action gives the state before it', () =>
    forRandomPlay(game, (scene, { before, referee }) => {
      const twin = twinOf(scene).undo()
      const { id, action } = scene.journal.entries[before.entries.length]
      if (id === action) expect(twin.fight).toEqual(before.state)
      const { undoable } = twin.journal.history
      if (undoable) twin.undo().redo()
      expect(seen(twin.redo())).toEqual(seen(scene))
      // Play goes on from wherever Undo has left it.
      if (referee.roll(8) === 1) scene.undo()
    }))

  test('the history that is kept up entry by entry is the one that the whole log gives', () =>
    forRandomPlay(game, (scene, { referee }) => {
      const twin = twinOf(scene)
      const strike = () => {
        const { action } = referee.any(twin.journal.history.effective)
        if (canCorrect(twin.journal, action))
          twin.becomes(correct(twin.journal, [{ action, replacement: [] }], twin.world))
      }
      for (let made = 0; made < 3; made++) {
        expect(twin.journal.history).toEqual(historyOf(twin.journal.entries, FIGHT.outlasts))
        referee.any([() => twin.undo(), () => twin.undo(), () => twin.redo(), strike])()
      }
    }))

  test('after any Undo the same one is up as before the action, even after a reload', () => {
    const upIn = ({ fight, journal }, chosen = chosenIn(journal)) => idsOf(whoIsUp(fight, chosen))
    let picks = 0
    forRandomPlay(game, (scene, { referee }) => {
      const twin = twinOf(scene)
      const picked = referee.any([referee.any(waitingIn(twin.fight)), referee.any(twin.fight.roster), undefined])
      const chosen = picked && [picked.id]
      const up = upIn(twin, chosen)
      const { length } = twin.journal.entries
      twin.attempt(referee.command(twin.fight), chosen)
      const begun = twin.journal.entries[length]
      if (!begun || begun.id !== begun.action) return
      expect(upIn(twin.undo().reload())).toEqual(up)
      expect(upIn(twin.redo().undo())).toEqual(up)
      if (`${up}` !== `${upIn(scene)}`) picks++
    })
    expect(picks).toBeGreaterThan(runs(200))
  })

  test('no round stalls: it is always someone’s move', () =>
    forRandomPlay(game, ({ fight }) => {
      if (fight.stage === 'acting' && !fight.question) expect(waitingIn(fight)).not.toEqual([])
    }))

  test('no turn is skipped, and none is had twice', () =>
    forRandomPlay(game, (scene) => {
      const fight = FIGHT.initial()
      let had = []
      for (const event of scene.journal.history.effective.flatMap(({ events }) => events)) {
        if (event.type === 'TurnEnded') had.push(...event.actors)
        if (event.type === 'RoundBegan') {
          const able = fight.roster.filter(
            (each) => canAct(each) && !sitsOut(each, fight.round) && each.side === (fight.surprise ?? each.side),
          )
          expect(able.filter(({ id }) => !had.includes(id))).toEqual([])
          expect(new Set(had).size).toBe(had.length)
          had = []
        }
        evolve(fight, event)
      }
    }))

  test('hit points stay within their bounds, and no effect is on anyone twice', () =>
    forRandomPlay(game, ({ fight }) => {
      for (const { conditions, damage, maxHp = Infinity, ownHp, below = 0 } of fight.roster) {
        expect(new Set(conditions.map(({ name }) => name)).size).toBe(conditions.length)
        expect(damage >= 0 && (ownHp || damage <= maxHp) && maxHp >= 1 && below >= 0).toBe(true)
      }
    }))

  test('no round stalls when effects tick, kill and expire together, and every one that is timed runs out', () => {
    const seen = new Set()
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const { roll, any, begin } = whims(seed)
        const scene = begin(game)
        for (let given = 0; given < 12; given++) {
          const effect = { ...any([...EFFECTS, ...OWN_EFFECTS, ...OWN_EFFECTS]), lasts: rounds(roll(2)) }
          const targets = idsOf(scene.fight.roster.filter(() => roll(3) > 1))
          scene.attempt({
            type: 'Affect',
            actor: any(scene.fight.roster).id,
            targets,
            effect: { kind: 'effect', effect },
          })
        }
        for (let taps = 0; scene.fight.round < 6; taps++) {
          expect(taps).toBeLessThan(100)
          const settle = game === 'd20' ? { type: 'RollInitiative' } : { type: 'TestDex', passed: [] }
          const before = scene.fight.roster.filter(hasFallen).length
          scene.when(scene.fight.stage === 'acting' ? { type: 'Pass', actors: idsOf(waitingIn(scene.fight)) } : settle)
          const types = scene.journal.entries.at(-1).events.map(({ type }) => type)
          if (
            types.includes('EffectTicked') &&
            types.includes('EffectExpired') &&
            scene.fight.roster.filter(hasFallen).length > before
          )
            seen.add(seed)
        }
        expect(scene.fight.roster.flatMap(({ conditions }) => conditions.filter(({ ends }) => ends))).toEqual([])
        expect(twinOf(scene).reload().fight).toEqual(scene.fight)
      }),
      { seed: 2026, numRuns: runs(60), endOnFailure: true },
    )
    expect(seen.size).toBeGreaterThan(runs(10))
  })

  test('every action is told in words', () =>
    forRandomPlay(game, (scene) => {
      const { text, details } = scene.story.at(-1)
      expect(text).toMatch(/^\S.*[.”!]$/)
      expect([text, ...details].join()).not.toMatch(/undefined|NaN|\[object/)
    }))
})
