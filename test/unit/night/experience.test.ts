import { describe, expect, test } from 'vitest'
import { carry, partyIn } from '../../../src/campaign/carry'
import { levelDue, levelUpFor, parseThresholds, withThresholds } from '../../../src/campaign/levels'
import { emptyNight } from '../../../src/campaign/night'
import { currentSession, sessionsOf, sessionToEnd } from '../../../src/campaign/sessions'
import { QUIET_SPELL } from '../../../src/campaign/summary'
import { hpOf } from '../../../src/fight/derived'
import { undo } from '../../../src/log/journal'
import { accountOf } from '../../../src/review/night/account'
import { partsToAward, reckon } from '../../../src/review/night/reckoning'
import { isUnsettled, watchedAmong } from '../../../src/review/night/unsettled'
import { PRESETS } from '../../../src/rules/settings'
import { add, character, fighter, first, foe, harm, hit, make, retainer } from '../given'
import { campaignOf } from '../home'

function night(...party) {
  const home = campaignOf(...party)
  const who = (name) => home.state.party.find((each) => each.name === name)
  const session = () => home.summaries()[0]?.session ?? 'quiet'
  const reckoning = () =>
    reckon(
      home.state,
      home.state.nights[session()] ?? emptyNight(),
      home.scenes.map(({ journal }) => accountOf(journal)),
    )
  return {
    home,
    who,
    session,
    win(xp, ...meanwhile) {
      const scene = home.fight().when(add(foe('Ogre', { xp })), first('party'), ...meanwhile, harm(['Ogre'], 9))
      home.end(scene)
      return scene
    },
    parts: (figure = 'xp') => Object.fromEntries(reckoning().parts.map((part) => [part.name, part[figure]])),
    note: (award) => home.send({ type: 'NoteAward', session: session(), kind: 'treasure', among: [], ...award }),
    award() {
      const events = home.decide({
        type: 'AwardExperience',
        session: session(),
        began: 0,
        fights: home.summaries().map(({ address }) => address.log),
        parts: partsToAward(reckoning(), home.state, home.state.nights[session()] ?? emptyNight()),
      })
      if (events.length > 0) home.record(events)
    },
    unsettled: () =>
      watchedAmong(sessionsOf(home.state, home.summaries()), home.state)
        .filter((each) =>
          isUnsettled(
            each,
            home.state,
            home.scenes.map(({ journal }) => accountOf(journal)),
          ),
        )
        .map(({ id }) => id),
    edit: (name, patch) => home.send({ type: 'EditMembers', edits: { [who(name).id]: patch } }),
    earned: () => home.state.party.map(({ experience }) => experience),
  }
}

describe('the night’s experience', () => {
  test('is the total over the shares, rounded down once, and then each one’s bonus', () => {
    const tonight = night(character('Ann', { xpBonus: 10 }), character('Bo'), character('Cy'), retainer('Pip'))
    tonight.win(100)
    tonight.win(100)
    tonight.note({ xp: 500 })
    expect(tonight.parts()).toEqual({ Ann: 220, Bo: 200, Cy: 200, Pip: 100 })
  })

  test('goes to the survivors, and to a latecomer only for what they were there for', () => {
    const tonight = night(character('Ann'), character('Bo'), character('Cy'))
    const presence = (present) => tonight.home.send({ type: 'TickPresence', ids: [tonight.who('Cy').id], present })
    presence(false)
    tonight.win(100)
    presence(true)
    tonight.win(60, make(['Bo'], 'dead'))
    tonight.note({ xp: 5, kind: 'other', to: tonight.who('Cy').id })
    expect(tonight.parts()).toEqual({ Ann: 130, Bo: 0, Cy: 35 })
    tonight.home.send({ type: 'AgreeShare', session: tonight.session(), id: tonight.who('Cy').id, share: 1 })
    expect(tonight.parts()).toEqual({ Ann: 80, Bo: 0, Cy: 85 })
  })

  test('keeps a share that was set in a fight', () => {
    const tonight = night(character('Ann'), character('Bo'))
    tonight.win(90).when({ type: 'SetShare', ids: ['Ann'], share: 2 })
    expect(tonight.parts()).toEqual({ Ann: 60, Bo: 30 })
  })
})

describe('the award', () => {
  test('lands once, on top of where the level began, and Undo takes it back', () => {
    const tonight = night(fighter('Ann'), character('Bo', { experience: 7 }))
    tonight.win(100)
    tonight.award()
    tonight.award()
    expect(tonight.earned()).toEqual([8050, 57])
    tonight.home.journal = undo(tonight.home.journal, tonight.home.world)
    expect(tonight.earned()).toEqual([undefined, 7])
  })

  test('offers only the difference after a correction, and leaves alone what was typed since', () => {
    const tonight = night(character('Ann'), character('Bo'))
    const scene = tonight.win(100)
    tonight.award()
    tonight.edit('Bo', { experience: 1000 })
    scene.when({ type: 'ValueFoes', ids: ['Ogre'], xp: 60 })
    expect(tonight.parts('owed')).toEqual({ Ann: -20, Bo: -20 })
    tonight.award()
    expect([tonight.earned(), tonight.parts('owed')]).toEqual([[30, 980], { Ann: 0, Bo: 0 }])
  })

  test('is not changed by a later death, or by someone’s leaving', () => {
    const tonight = night(character('Ann'), character('Bo'), character('Cy'))
    tonight.win(90)
    tonight.award()
    tonight.edit('Bo', { status: 'dead' })
    tonight.home.send({ type: 'RemoveMembers', ids: [tonight.who('Cy').id] })
    expect(tonight.parts('owed')).toEqual({ Ann: 0, Bo: 0, Cy: 0 })
  })

  test('keeps its terms, whatever becomes of the sheets', () => {
    const tonight = night(character('Ann'), character('Bo'), character('Cy'), character('Di'))
    tonight.win(90, make(['Bo'], 'dead'))
    tonight.edit('Bo', { status: 'up' })
    tonight.edit('Di', { status: 'dead' })
    tonight.note({ xp: 900 })
    tonight.award()
    tonight.edit('Ann', { xpBonus: 10 })
    tonight.edit('Bo', { status: 'dead' })
    tonight.edit('Di', { status: 'up' })
    tonight.home.send({ type: 'RemoveMembers', ids: [tonight.who('Cy').id] })
    expect([tonight.parts(), tonight.unsettled()]).toEqual([{ Ann: 330, Bo: 330, Cy: 330, Di: 0 }, []])
    tonight.home.send({ type: 'AgreeBonus', session: tonight.session(), id: tonight.who('Ann').id, bonus: 10 })
    expect(tonight.parts('owed').Ann).toBe(33)
  })

  test('is pointed to once a fight of its is moved, and not once one is deleted', () => {
    const tonight = night(character('Ann'))
    const { journal } = tonight.win(100)
    tonight.award()
    tonight.home.send({ type: 'MoveFight', fight: journal.address.log })
    expect(tonight.unsettled()).toEqual([tonight.session()])
    tonight.home.scenes.pop()
    expect(tonight.unsettled()).toEqual([])
  })

  describe('beside a drain in a paused fight', () => {
    const wight = foe('Wight', { abilities: [{ kind: 'rider', name: 'Drain', drains: 1 }] })
    const drain = [hit('Wight', 'Ann', 1), { type: 'SettleRider' }]
    function awardedWhilePaused(sheet, ...before) {
      const tonight = night(fighter('Ann', { hd: '3', ...sheet }))
      const scene = tonight.home.fight().when(add(wight), first('foes'), ...before)
      tonight.home.record(carry(tonight.home.state, partyIn(scene.journal)))
      tonight.note({ xp: 500 })
      tonight.award()
      return { tonight, scene }
    }

    test('is lost to one that comes after it', () => {
      const { tonight, scene } = awardedWhilePaused({ experience: 5000 })
      tonight.home.end(scene.when(...drain))
      expect(tonight.earned()).toEqual([3000])
    })

    test('stays when one from before it is undone', () => {
      const { tonight, scene } = awardedWhilePaused({}, ...drain)
      expect(tonight.earned()).toEqual([3500])
      tonight.home.end(scene.undo())
      expect(tonight.earned()).toEqual([4500])
    })
  })

  test('keeps the level that it brought, and the wounds of a fight that was reopened', () => {
    const tonight = night(fighter('Ann'))
    const scene = tonight.win(8000)
    tonight.award()
    tonight.home.send({ ...levelUpFor(tonight.who('Ann'), tonight.home.state.settings), hp: '4' })
    tonight.home.end(scene.when({ type: 'Reopen' }, harm(['Ann'], 3)), [tonight.who('Ann').id])
    expect(tonight.who('Ann')).toMatchObject({ hd: '5', maxHp: 20, damage: 3, experience: 16_000 })
  })

  test('is no conflict for a fight that is reopened, and outlasts it', () => {
    const tonight = night(character('Ann'))
    const scene = tonight.win(100)
    tonight.award()
    scene.when({ type: 'Reopen' }, harm(['Ann'], 3))
    expect(tonight.home.differences(scene)).toMatchObject([{ campaignChanged: false }])
    tonight.home.end(scene)
    expect([hpOf(tonight.who('Ann')), tonight.earned()]).toEqual([13, [100]])
  })

  test('with no fight makes a session, which is the one to end until it is awarded', () => {
    const tonight = night(character('Ann'), character('Bo'))
    const { home } = tonight
    tonight.note({ xp: 100, among: [tonight.who('Ann').id] })
    const at = (find, later) => find(home.state, [], home.world.time + later)
    expect([tonight.parts(), home.sessions()]).toEqual([{ Ann: 100 }, [0]])
    expect([at(currentSession, 0), at(currentSession, QUIET_SPELL), at(sessionToEnd, QUIET_SPELL)]).toEqual([
      'quiet',
      undefined,
      'quiet',
    ])
    expect(at(sessionToEnd, 28 * QUIET_SPELL)).toBeUndefined()
    tonight.award()
    expect(at(sessionToEnd, QUIET_SPELL)).toBeUndefined()
  })
})

test('a fight that was opened and left at once does not hide last night', () => {
  const tonight = night(character('Ann'))
  const { home } = tonight
  tonight.win(100)
  home.world.time += 2 * QUIET_SPELL
  home.fight()
  expect(sessionToEnd(home.state, home.summaries(), home.world.time)).toBe(tonight.session())
})

describe('a level', () => {
  const SW = PRESETS['Lethal Fighters']
  const thief = { className: 'Thief', hd: '4', experience: 9600, toHit: 1, save: 12, hp: 10 }

  test('adds the hp roll, and improves the numbers that were typed', () => {
    const { home, who } = night(character('Mouse', thief))
    const levelUp = levelUpFor(who('Mouse'), SW)
    expect(levelUp).toMatchObject({ level: 5, hp: '1d4' })
    home.send({ ...levelUp, hp: '3' })
    expect(who('Mouse')).toMatchObject({ hd: '5', maxHp: 19, damage: 6, toHit: 3, save: 11, experience: 9600 })
    expect(() => home.send(levelUp)).toThrow('changed meanwhile')
  })

  test('past the ninth has a fixed number of hit points', () => {
    expect(levelUpFor(night(fighter('Ann', { hd: '9', experience: 360_000 })).who('Ann'), SW).hp).toBe('2')
  })

  test('goes by the referee’s thresholds where there are any, and never by itself in the Heartbreaker', () => {
    const { who } = night(
      character('Mouse', thief),
      character('Kay', { className: 'Paladin', hd: '1', experience: 3000 }),
    )
    const own = (name, text) => ({ ...SW, ...withThresholds(SW, name, parseThresholds(text).value) })
    expect(
      [SW, own('Thief', '1,250 2,500 5,000 10,000'), PRESETS.Heartbreaker].map((each) => levelDue(who('Mouse'), each)),
    ).toEqual([5, undefined, undefined])
    expect([SW, own('paladin', '2750,5500')].map((each) => levelDue(who('Kay'), each))).toEqual([undefined, 2])
    expect(parseThresholds('2000 1500').error).toMatch(/^Level 3 is “1500”/)
  })
})
