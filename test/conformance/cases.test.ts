import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { answer } from './answer'

const cases = readFileSync(new URL('cases.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

test.each(cases)('$ask $given', async ({ ask, given, expect: expected }) => {
  expect(await answer(ask, given)).toMatchObject(expected)
})
