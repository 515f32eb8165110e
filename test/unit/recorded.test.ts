import { expect, test } from 'vitest'
import { runs } from '../runs'
import { boardOf, checksumOf, playAgain, RECORDED } from './recorded'

test.each([0, 100, 200])('the recorded fights from number %i give the boards that they gave', (from) => {
  const fights = RECORDED.slice(from, from + 100)
  expect(fights).toHaveLength(100)
  for (const fight of fights.slice(0, runs(100)))
    for (const { scene, number, move, refusal } of playAgain(fight)) {
      const where = `fight ${fight.seed}, move ${number}: ${JSON.stringify(move)}`
      expect([checksumOf(boardOf(scene)), !!refusal], where).toEqual([move.board, !!move.refused])
    }
})
