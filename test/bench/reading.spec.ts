import { test } from '@playwright/test'
import { readSource } from '../../src/bestiary/read/source'
import { report } from './timing'

const LINE =
  'Mire hag: HD 4+1; AC 5 [14]; Atk 2 claws (1d4), bite (1d8 + rot); Move 9; Save 13; CL/XP 5/240\nShe waits under the duckweed, and is more patient than anyone who comes to fish there. Few of them go home again.\n'
const PROSE = 'x'.repeat(150)
const filled = (unit, size) => unit.repeat(Math.floor((size - 60) / unit.length))

const SHAPES = {
  'stat blocks and prose': ['a.txt', (size) => filled(LINE, size)],
  CSV: [
    'a.csv',
    (size) => `Name,HD,AC,Attacks,Note\n${filled(`Mire hag,4+1,14,"2 claws (1d4), bite (1d8)",${PROSE}\n`, size)}`,
  ],
  JSON: [
    'a.json',
    (size) => `[${filled(`{"name":"Mire hag","hd":"4+1","ac":14,"attacks":"bite (1d8)","note":"${PROSE}"},\n`, size)}]`,
  ],
  YAML: [
    'a.yaml',
    (size) => filled(`- name: Mire hag\n  hd: 4+1\n  ac: 14\n  attacks: bite (1d8)\n  note: ${PROSE}\n`, size),
  ],
}
const HOSTILE = [
  'HD 1 ',
  'AC: ',
  '(',
  '1',
  ' ',
  '\n',
  '|',
  '| HD ',
  'a, ',
  '"',
  '[',
  '*',
  'Orc: HD 1, AC 7, Atk ',
  '```statblock\n',
  '---\n',
  'Special: a\n',
]

function seconds(fileName, text) {
  const bytes = new TextEncoder().encode(text)
  const start = performance.now()
  readSource({ fileName, bytes })
  return (performance.now() - start) / 1000
}

test('reading at the limits', () => {
  for (const [name, [fileName, make]] of Object.entries(SHAPES))
    report(
      `Reading 1 MB, then 10 MB, of ${name} (Node, not slowed)`,
      [1e6, 1e7].map((size) => `${seconds(fileName, make(size)).toFixed(1)} s`).join(', '),
      'in step with size',
    )
  const worst = (size) =>
    Math.max(...HOSTILE.flatMap((unit) => ['a.txt', 'a.csv'].map((name) => seconds(name, filled(unit, size)))))
  report(
    `The slowest of ${HOSTILE.length} kinds of nonsense, at 100 kB and 1 MB`,
    [1e5, 1e6].map((size) => `${worst(size).toFixed(1)} s`).join(', '),
    'in step with size',
  )
})
