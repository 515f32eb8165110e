import { marked } from 'marked'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { CAMPAIGN } from '../../src/campaign/campaign-log'
import { sessionsOf } from '../../src/campaign/sessions'
import { summarise } from '../../src/campaign/summary'
import { recapOf } from '../../src/review/recap'
import { csvOf } from '../../src/review/recap-csv'
import { htmlOf } from '../../src/review/recap-html'
import { markdownOf } from '../../src/review/recap-markdown'
import { search, textOf } from '../../src/review/search'
import { millRoad } from './fights'
import { character, first, foe, given, harm, hit, miss } from './given'

const NAMES = [
  '<img src=x onerror=alert(1)>',
  '=1+1',
  '*Bob* | x',
  '[a](http://a.example) `b`',
  '# 1. _c_ &amp;',
  '@SUM(A1)',
  '-2+3',
]

function awkward() {
  const scene = given(...NAMES.map((name) => character(name)), foe('Ogre', { hd: '4+1', maxHp: 777, xp: 5 }))
  scene.when({ type: 'Rename', name: NAMES[0] }, first('party'), ...NAMES.map((name) => hit(name, 'Ogre', 1)))
  return scene.when(
    { type: 'WriteNote', text: 'The key is under the mat' },
    { type: 'RollDice', notation: '2d6', purpose: 'Reaction' },
    miss('Ogre', NAMES[1]),
    { type: 'Edit', ids: ['Ogre'], patch: { side: 'party' } },
    harm(['Ogre'], 1),
    {
      type: 'EndFight',
    },
  )
}
const recap = (audience = {}) =>
  recapOf({ title: NAMES[0], notes: 'Betrayal next week' }, [awkward().journal], audience)

const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"' }
const wordsOf = (html) =>
  html
    .replace(/<[^>]*>/g, '')
    .replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) => ENTITIES[name] ?? String.fromCharCode(code))
const tagsOf = (html) => [...new Set(html.match(/(?<=<)\w+/g))]

test('names stay text in Markdown', () => {
  const html = marked.parse(markdownOf(recap()))
  expect(tagsOf(html).sort()).toEqual(['h1', 'h2', 'li', 'p', 'table', 'tbody', 'td', 'th', 'thead', 'tr', 'ul'])
  for (const name of NAMES) {
    expect(wordsOf(html)).toContain(`${name} hits Ogre for 1.`)
    expect(wordsOf(html).split('\n')).toContain(name)
  }
})

test('names stay text in the page, which has its chart and loads nothing', () => {
  const html = htmlOf(recap())
  for (const name of NAMES) expect(wordsOf(html)).toContain(`${name} hits Ogre for 1.`)
  expect(tagsOf(html)).toContain('svg')
  expect(tagsOf(html).filter((tag) => ['img', 'script', 'link', 'a'].includes(tag))).toEqual([])
})

test('names stay text in a spreadsheet', () => {
  const { data } = Papa.parse(csvOf(recap()), { header: true, skipEmptyLines: true })
  const blows = data.filter(({ Kind, Whom }) => Kind === 'attack' && Whom === 'Ogre')
  expect(blows.map(({ Who }) => Who.replace(/^'/, ''))).toEqual(NAMES)
  expect(blows[0]).toMatchObject({ Round: '1', Whom: 'Ogre', Damage: '1' })
  expect(data.flatMap(Object.values).filter((cell) => /^[=+\-@]/.test(cell))).toEqual([])
})

test('the players’ version has no foe’s hp or HD, and no notes', () => {
  const secrets = [/\b7[67]\d\b/, /4\+1/, /under the mat/, /Betrayal/, /Reaction/, /Ogre \| 0\.\d/]
  const leaks = (audience) => {
    const all = [markdownOf, htmlOf, csvOf]
      .map((write) => write(recap(audience)))
      .join()
      .replace(/\d\d\.\d+Z/g, '')
    return secrets.filter((secret) => secret.test(all))
  }
  expect([leaks({}), leaks({ players: true })]).toEqual([secrets, []])
})

test('search finds a fight by its foes, and a moment by its words', () => {
  const { journal } = millRoad()
  const sessions = sessionsOf(CAMPAIGN.initial(), [summarise(journal)])
  const find = (query) => search(sessions, [textOf(journal)], query).map(({ moment }) => moment?.[1] ?? 'by name')
  expect([find('GOBLÍN'), find('fireball wolves'), find('dragon')]).toEqual([
    ['by name'],
    [expect.stringContaining('Mira’s “fireball”')],
    [],
  ])
})
