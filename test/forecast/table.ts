import { meanOf } from '../../src/forecast/estimates'
import { FIGHTS } from '../../src/forecast/forecast'
import { USUAL_TACTICS } from '../../src/games/kit/tactics'
import { houseRule } from '../../src/rules/house-rules'
import { PRESETS } from '../../src/rules/settings'
import { classic, fightOf, finalForecasts, hero } from './muster'

const FIGHTER = hero('Fighter', { hd: '10', fighter: true, ac: 17, maxHp: 50 })
const MOBS = [
  ['Orc', 15],
  ['Bugbear', 4],
  ['Ogre', 3],
]
const RULES = houseRule('extraAttacks').choices

/** The manual's table: one level 10 Fighter under each extra-attack rule. */
export function fighterTable(fights = FIGHTS) {
  const columns = MOBS.map(([name, count]) =>
    finalForecasts({
      fight: fightOf({ ...PRESETS.Majestic, initiative: 'side' }, FIGHTER, classic(name, count)).state,
      tactics: { ...USUAL_TACTICS, morale: 'ignored' },
      variants: RULES.map(({ value }) => ({ extraAttacks: value })),
      fights,
      seed: 1,
    }),
  )
  const cell = ({ won, rounds }) => `${Math.round((100 * won) / fights)}%, ${meanOf(rounds).value.toFixed(1)}`
  return [
    ['Rule', ...MOBS.map(([name, count]) => `${count} ${name.toLowerCase()}s`)],
    ['---', ...MOBS.map(() => '---')],
    ...RULES.map(({ label }, place) => [label, ...columns.map((column) => cell(column[place]))]),
  ]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n')
}
