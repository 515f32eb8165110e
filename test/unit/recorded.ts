import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import CRC32 from 'crc-32'
import { chosenIn } from '../../src/engine/chosen'
import { correct } from '../../src/engine/correct'
import { FIGHT } from '../../src/engine/fight-log'
import { rehearsed } from '../../src/engine/rehearsal'
import { hpOf, statusOf } from '../../src/fight/derived'
import { isStaggered } from '../../src/fight/health'
import { whoIsUp } from '../../src/fight/spotlight'
import { idsOf } from '../../src/fight/state'
import { waitingIn } from '../../src/fight/turns'
import { append, journalOf } from '../../src/log/journal'
import { rehearse } from './correcting'
import { Scene, testWorld } from './given'

// See test/fixtures/recorded/README.md.

export const RECORDED = gunzipSync(readFileSync(new URL('../fixtures/recorded/fights.jsonl.gz', import.meta.url)))
  .toString()
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

const gear = (item) => item && [item.name, item.quality, item.nicks, item.state]
export function boardOf(scene) {
  const { fight, journal } = scene
  return {
    stage: fight.stage,
    round: fight.round,
    question: fight.question?.name,
    order: fight.order.map(({ slots, score, tied }) => [slots, score, !!tied]),
    waiting: idsOf(waitingIn(fight)),
    up: idsOf(whoIsUp(fight, chosenIn(journal))),
    roster: fight.roster.map((each) => [
      [each.id, each.name, each.label, each.side, each.ac, each.shield, each.casting, each.distance],
      [hpOf(each), each.damage, statusOf(each), isStaggered(each)],
      each.injuries.map(({ kind, location }) => [kind, location]),
      each.conditions.map(({ name, ends }) => [name, ends?.round]),
      [each.weapon, each.harness, ...(each.spares ?? [])].map(gear),
      each.parts?.map(({ damage, maimed, destroyed }) => [damage, maimed, destroyed]),
    ]),
  }
}

export const checksumOf = (board) => (CRC32.str(JSON.stringify(board)) >>> 0).toString(36)

/** JSON has no undefined, with which a patch clears a field. */
const asSent = ({ patch, ...command }) =>
  patch
    ? { ...command, patch: Object.fromEntries(Object.entries(patch).map(([key, value]) => [key, value ?? undefined])) }
    : command

const MOVES = {
  undo: (scene) => void scene.undo(),
  redo: (scene) => void scene.redo(),
  reload: (scene) => void scene.reload(),
  command: (scene, { command, chosen }) => scene.attempt(asSent(command), chosen),
  correct(scene, { seq, commands }) {
    const action = scene.journal.entries[seq].id
    const replacement = rehearsed(rehearse(scene, action).when(...commands).journal) ?? []
    scene.becomes(correct(scene.journal, [{ action, replacement }], scene.world))
  },
}

/** Plays a recorded fight with the dice and ids that it had, and yields after each move. */
export function* playAgain({ seed, opening, moves }) {
  const world = { ...testWorld(seed), newId: () => 'opening' }
  const scene = new Scene(append(journalOf(FIGHT, { campaign: 'c', log: 'f' }, []), opening, world), world)
  for (const [number, move] of moves.entries()) {
    scene.world = testWorld(seed * 1000 + number, `${number}-`)
    yield { scene, number, move, refusal: MOVES[move.do](scene, move) }
  }
}
