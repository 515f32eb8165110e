import { describe, expect, test } from 'vitest'
import { carry, partyIn } from '../../../src/campaign/carry'
import { withoutCopies } from '../../../src/campaign/copies'
import { journalOf, openJournal } from '../../../src/log/journal'
import { corrected } from '../correcting'
import { fighter, harm, Scene, testWorld } from '../given'
import { campaignOf } from '../home'

/** Two devices that hold one paused fight, with Brand at 28 of 30. */
function pausedOnBoth() {
  const [here, there] = [0, 1].map(() => campaignOf(fighter('Brand', { maxHp: 30 })))
  const [ours, theirs] = [here, there].map((home) => home.fight().when(harm(['Brand'], 2)))
  there.world.ids += 1000
  return { here, there, ours, theirs }
}

/** Their fight as an import keeps it: beside ours, under its first entry that differs. */
function keepCopy(home, { journal: { model, address, entries } }) {
  const copy = new Scene(journalOf(model, { ...address, log: entries[2].id }, entries), testWorld(1, 'copy'))
  home.scenes.push(copy)
  return copy
}

const NOTE = { type: 'WriteNote', text: 'Back next week' }

/** The campaign's log as the released app wrote it: in whole sheets, and without the entry at which a carry was made. */
function inFormat1({ model, address, entries }) {
  const rewritten = entries.map((entry) => {
    const { party } = journalOf(model, address, entries.slice(0, entry.seq + 1)).state
    const whole = ({ id, times }) => ({ character: party.find((each) => each.id === id), times })
    const events = entry.events.map((event) =>
      event.type === 'PartyReturned'
        ? { type: 'PartyCarried', fight: event.fight, carried: event.members.map(whole) }
        : event,
    )
    return { ...entry, version: 1, events }
  })
  return openJournal(model, address, rewritten)
}

describe.each([
  ['this release', (journal) => journal],
  ['format 1', inFormat1],
])('a backup made by %s', (_, written) => {
  test('that ends the fight at 19 is not rolled back by the copy paused here, even after a rest', () => {
    const { here, there, ours, theirs } = pausedOnBoth()
    ours.when(NOTE)
    there.end(theirs.when(harm(['Brand'], 9)))
    here.journal = written(there.journal)
    keepCopy(here, theirs)
    expect(here.hp()).toEqual([19])
    here.send({ type: 'Rest', amount: 99 })
    expect(here.hp()).toEqual([30])
  })

  test('is not carried a second time when the paused original is deleted', () => {
    const { here, there, ours, theirs } = pausedOnBoth()
    there.end(theirs.when(harm(['Brand'], 9)))
    here.journal = written(there.journal)
    keepCopy(here, theirs)
    here.send({ type: 'Rest', amount: 99 })
    here.scenes = here.scenes.filter((scene) => scene !== ours)
    expect(here.hp()).toEqual([30])
  })

  test('that has carried the fight, still paused, is not rolled back either', () => {
    const { here, there, ours, theirs } = pausedOnBoth()
    ours.when(NOTE)
    theirs.when(harm(['Brand'], 9))
    there.fight()
    here.journal = written(there.journal)
    keepCopy(here, theirs)
    expect([here.hp(), here.differences(ours)]).toMatchObject([[19], [{ campaignChanged: true }]])
  })
})

test('nor is one from a device that has since deleted the fight', () => {
  const { here, there, theirs } = pausedOnBoth()
  there.end(theirs.when(harm(['Brand'], 9)))
  here.journal = there.journal
  expect(here.hp()).toEqual([19])
})

describe('a finished fight that is imported alone', () => {
  function imported() {
    const { here, there, ours, theirs } = pausedOnBoth()
    there.end(theirs.when(harm(['Brand'], 9)))
    return { here, fight: ours.becomes(theirs.journal) }
  }

  test('brings the party home, once', () => {
    const { here } = imported()
    expect(here.hp()).toEqual([19])
    here.end(here.fight().when(harm(['Brand'], 1)))
    expect(here.hp()).toEqual([18])
  })

  test('is not rolled back by the next one to be imported', () => {
    const { here, there, ours, theirs } = pausedOnBoth()
    there.end(theirs.when(harm(['Brand'], 9)))
    ours.becomes(theirs.journal)
    const next = there.fight().when(harm(['Brand'], 4))
    there.end(next)
    here.scenes.push(next)
    expect(here.hp()).toEqual([15])
  })

  test('brings them as it ended, whatever is corrected afterwards', () => {
    const { here, fight } = imported()
    fight.world = testWorld(1, 'later')
    corrected(fight, 'takes 9')
    expect(here.hp()).toEqual([19])
  })

  test('asks, if the party has rested since, and takes the answer once', () => {
    const { here, fight } = imported()
    here.world.now = () => fight.journal.entries.at(-1).time + 1
    here.send({ type: 'Rest', amount: 99 })
    expect([here.hp(), here.disputes(fight)]).toEqual([[30], true])
    here.record(carry(here.state, partyIn(fight.journal), [], { onlyChosen: true }))
    expect([here.hp(), here.disputes(fight)]).toEqual([[30], false])
  })

  test('leaves alone someone who has changed here, and asks', () => {
    const { here, fight } = imported()
    here.record(here.decide({ type: 'EditMembers', edits: { [fight.id('Brand')]: { damage: 1 } } }))
    expect([here.hp(), here.differences(fight)]).toMatchObject([[29], [{ fightChanged: true, campaignChanged: true }]])
    expect(here.disputes(fight)).toBe(true)
  })
})

test('a fight carried while paused, then ended and corrected, is not taken for another device’s', () => {
  const home = campaignOf(fighter('Brand', { maxHp: 30 }))
  const fight = home.fight().when(harm(['Brand'], 2))
  home.record(carry(home.state, partyIn(fight.journal)))
  home.end(fight)
  home.send({ type: 'Rest', amount: 1 })
  corrected(fight, 'takes 2', harm(['Brand'], 5))
  expect([home.hp(), home.disputes(fight)]).toEqual([[29], false])
})

describe('of a fight’s copies, the one that counts', () => {
  const counted = (home) => withoutCopies(home.summaries()).map(({ name }) => name)
  function diverged() {
    const { here, ours, theirs } = pausedOnBoth()
    ours.when(NOTE)
    return { here, ours, copy: keepCopy(here, theirs.when(harm(['Brand'], 9))) }
  }

  test('is ours, and stays so when the copy is ended here', () => {
    const { here, copy } = diverged()
    copy.when({ type: 'EndFight', aside: true })
    expect([counted(here), here.hp()]).toEqual([['New fight'], [28]])
  })

  test('is the whole one, when ours is damaged', () => {
    const { here, ours } = diverged()
    ours.becomes({ ...ours.journal, unreadable: { seq: 3, cause: 'damaged' } })
    expect([counted(here), here.hp()]).toEqual([['New fight (copy)'], [19]])
  })

  test('is the whole one, when it is our first entry that is damaged', () => {
    const { here, ours } = diverged()
    const { model, address, entries } = ours.journal
    ours.becomes(openJournal(model, address, entries.with(0, { ...entries[0], events: [{ type: 'FightOpened' }] })))
    expect(counted(here)).toEqual(['New fight (copy)'])
  })
})
