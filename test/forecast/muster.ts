import { CLASSICS } from '../../src/bestiary/classics'
import { recruitsOf } from '../../src/campaign/monster-recruits'
import { openFight } from '../../src/engine/play'
import { inflected } from '../../src/fight/inflection'
import { forecasts } from '../../src/forecast/forecast'
import { hitDiceOf } from '../../src/rules/hit-dice'
import { seededRoller } from '../../src/rules/seeded-dice'

export const hero = (name, sheet, damage = '1d8') => ({
  sheet: { name, side: 'party', role: 'character', attacks: [{ name: 'weapon', count: 1, damage }], ...sheet },
})

/** From the built-in bestiary, each with average hit points. */
export function classic(name, count) {
  const monster = CLASSICS.find((each) => each.name === name)
  const { dice, modifier } = hitDiceOf(monster)
  return { ...recruitsOf(monster, { many: `${count}` }, seededRoller(1)), hp: [Math.floor(dice * 4.5) + modifier] }
}

export function fightOf(settings, ...recruits) {
  let ids = 0
  const world = { roll: seededRoller(1), newId: () => `id${ids++}`, now: () => 0 }
  return openFight(
    { campaign: 'c', log: 'f' },
    { name: 'A fight', session: 's', settings },
    [{ type: 'Add', recruits: recruits.map(inflected) }],
    world,
  )
}

export const FOUR = [
  hero('Brand', { hd: '4', fighter: true, save: 11, shield: true, ac: 17, maxHp: 22, fighting: 3, dex: 2 }),
  hero('Odo', { hd: '4', toHit: 1, save: 12, ac: 16, maxHp: 17, fighting: 2, dex: 1 }, '1d6'),
  hero('Pike', { hd: '4', toHit: 1, save: 12, ac: 13, maxHp: 12, fighting: 2, dex: 4 }, '1d6'),
  hero('Mira', { hd: '4', toHit: 1, save: 12, ac: 11, maxHp: 10, fighting: 1, dex: 2 }, '1d4'),
]

export const finalForecasts = (job) => [...forecasts(job)].at(-1)
