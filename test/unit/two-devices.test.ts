import { describe, expect, test } from 'vitest'
import { counts, withoutCopies } from '../../src/campaign/copies'
import { editMembers, rest } from '../../src/campaign/party'
import { journalOf, openJournal } from '../../src/log/journal'
import { corrected } from './correcting'
import { fighter, harm, Scene, testWorld } from './given'
import { campaignOf } from './home'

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

/** The campaign's log as the released app wrote it, which did not say at which entry a carry was made. */
const inFormat1 = ({ model, address, entries }) =>
  openJournal(model, address, JSON.parse(JSON.stringify(entries, (key, value) => (key === 'upTo' ? undefined : value))))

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
    here.record(rest(here.state, 99))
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

  test('brings them as it ended, whatever is corrected afterwards', () => {
    const { here, fight } = imported()
    fight.world = testWorld(1, 'later')
    corrected(fight, 'takes 9')
    expect(here.hp()).toEqual([19])
  })

  test('leaves alone someone who has changed here, and asks', () => {
    const { here, fight } = imported()
    here.record(editMembers(here.state, { [fight.id('Brand')]: { damage: 1 } }))
    expect([here.hp(), here.differences(fight)]).toMatchObject([[29], [{ fightChanged: true, campaignChanged: true }]])
  })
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
    expect([counted(here), here.hp()]).toEqual([['Fight 1'], [28]])
  })

  test('is the whole one, when ours is damaged', () => {
    const { here, ours } = diverged()
    ours.becomes({ ...ours.journal, unreadable: { seq: 3, cause: 'damaged' } })
    expect([counted(here), here.hp()]).toEqual([['Fight 1 (copy)'], [19]])
  })

  test('is the one that the referee chose', () => {
    const { here, copy } = diverged()
    copy.when({ type: 'ChooseCopy', claim: 1 })
    expect([here.summaries().map((each) => counts(each, here.summaries())), here.hp()]).toEqual([[false, true], [19]])
  })
})
