import fc from 'fast-check'
import { expect, test } from 'vitest'
import { answer } from '../../conformance/answer'
import { runs } from '../../runs'

const between = (min, max) => fc.integer({ min, max })
const dice = fc
  .tuple(between(1, 6), fc.constantFrom(4, 6, 8, 10, 12), fc.constantFrom('', '', '+1', '+3', '-1'))
  .map(([count, sides, bonus]) => `${count}d${sides}${bonus}`)
const attack = fc.record({
  name: fc.constantFrom('bite', 'claw', 'tail', 'horn', 'tentacle', 'crush'),
  count: between(1, 4),
  damage: dice,
})
const monsters = fc
  .record({
    name: fc.constantFrom('Mire hag', 'Reed wolf', 'Öko beast'),
    dice: between(1, 20),
    plus: fc.constantFrom(0, 0, 1, 3),
    ac: between(11, 22),
    toHit: between(0, 12),
    xp: between(5, 9000),
    morale: between(2, 12),
    attacks: fc.uniqueArray(attack, { minLength: 1, maxLength: 3, selector: ({ name }) => name }),
    hasAlternative: fc.boolean(),
  })
  .map(({ attacks, hasAlternative, ...rest }) => ({
    ...rest,
    hd: `${rest.dice}${rest.plus ? `+${rest.plus}` : ''}`,
    hpDice: `${rest.dice}d8${rest.plus ? `+${rest.plus}` : ''}`,
    routines: hasAlternative && attacks.length > 1 ? [attacks.slice(0, -1), attacks.slice(-1)] : [attacks],
  }))

const listed = ({ routines }, print, and = ', ') => routines.map((routine) => routine.map(print).join(and)).join(' or ')
const inline = (monster) => listed(monster, ({ count, name, damage }) => `${count} ${name} (${damage})`)
const counts = (monster, and) => listed(monster, ({ count, name }) => `${count} ${name}`, and)
const eachSwing = (monster) => listed(monster, ({ count, damage }) => Array(count).fill(damage).join('/'), '/')
const bothAcs = ({ ac }) => `${19 - ac} [${ac}]`

/** Each layout prints a monster. `mark` goes around the values whose every number must count. */
const LAYOUTS = {
  'Swords & Wizardry': (m, mark) =>
    `${m.name}: HD ${mark(m.hd)}; AC ${mark(bothAcs(m))}; Atk ${mark(inline(m))}; AB +${m.toHit}; Morale ${m.morale}; CL/XP 5/${m.xp}`,
  'Old-School Essentials': (m, mark) => {
    const routines = m.routines.map((routine) => routine.map((each) => `${each.count} × ${each.name} (${each.damage})`))
    const attacks = routines.map((routine) => (routine.length > 1 ? `[${routine.join(', ')}]` : routine)).join(' or ')
    return `## ${m.name}\n\n| Armour Class | ${mark(bothAcs(m))} |\n| --- | --- |\n| Hit Dice | ${mark(`${m.hd}* (${m.dice * 4}hp)`)} |\n| Attacks | ${mark(attacks)} |\n| THAC0 | ${19 - m.toHit} [+${m.toHit}] |\n| Morale | ${m.morale} |\n| XP | ${m.xp.toLocaleString('en')} |`
  },
  'Basic Fantasy': (m, mark) =>
    `${m.name}\nArmor Class: ${mark(m.ac)}\nHit Dice: ${mark(`${m.hd} (+${m.toHit})`)}\nNo. of Attacks: ${mark(counts(m))}\nDamage: ${mark(
      m.routines
        .flat()
        .map(({ name, damage }) => `${damage} ${name}`)
        .join(', '),
    )}\nMorale: ${m.morale}\nXP: ${m.xp}`,
  'B/X': (m, mark) =>
    `${m.name}\nArmor Class: ${mark(bothAcs(m))}\nHit Dice: ${mark(m.hd)}\nAttacks: ${mark(counts(m, '/'))}\nDamage: ${mark(eachSwing(m))}\nTHAC0: ${19 - m.toHit}\nMorale: ${m.morale}\nXP: ${m.xp}`,
  'an AD&D module': (m, mark) => {
    const totals = m.routines.map((routine) => routine.reduce((sum, { count }) => sum + count, 0))
    return `In the pool lurks a ${m.name} (AC ${mark(bothAcs(m))}; HD ${mark(m.hd)}; #AT ${mark(totals.join(' or '))}; D ${mark(eachSwing(m))}; THAC0 ${19 - m.toHit}; ML ${m.morale}; XP ${m.xp}).`
  },
  'Dungeon Crawl Classics': (m, mark) =>
    `${m.name}: Init +1; Atk ${mark(listed(m, ({ count, name, damage }) => `${count} ${name} +${m.toHit} melee (${damage})`, ' and '))}; AC ${mark(m.ac)}; HD ${mark(m.hpDice)}; Act ${m.routines[0].reduce((sum, { count }) => sum + count, 0)}d20; ML ${m.morale}; XP ${m.xp}.`,
  CSV: (m, mark) =>
    `Name,HD,AC,Attacks,To hit,Morale,XP\n${m.name},${mark(m.hd)},${mark(m.ac)},"${mark(inline(m))}",${m.toHit},${m.morale},${m.xp}`,
  'nested JSON': (m, mark) =>
    `[{"name":"${m.name}","hit_dice":{"modifier":${mark(m.plus)},"die":${mark(8)},"count":${mark(m.dice)}},"ac":{"value":${mark(m.ac)}},"attacks":${mark(JSON.stringify(m.routines.map((attacks) => ({ attacks }))))},"attack_bonus":${m.toHit},"morale":${m.morale},"xp":${m.xp}}]`,
  'Fantasy Statblocks': (m, mark) =>
    `\`\`\`statblock\nname: ${m.name}\nac: ${mark(bothAcs(m))}\nhit_dice: ${mark(m.hpDice)}\nattack: "${mark(counts(m))}"\ndamage: "${mark(eachSwing(m))}"\nthaco: ${19 - m.toHit}\nmoral: ${m.morale}\nxp: ${m.xp}\n\`\`\``,
  Foundry: (m, mark) => {
    const items = m.routines.flatMap((routine, place) =>
      routine.map(({ name, count, damage }) => ({
        name,
        type: 'weapon',
        system: { damage, pattern: ['green', 'red'][place], counter: { max: count } },
      })),
    )
    return `{"name":"${m.name}","items":${mark(JSON.stringify(items))},"system":{"hp":{"hd":"${mark(m.hpDice)}"},"aac":{"value":${mark(m.ac)}},"thac0":{"value":"${19 - m.toHit} [+${m.toHit}]"},"details":{"xp":${m.xp},"morale":${m.morale}}}}`
  },
}

test.each(Object.keys(LAYOUTS))('a monster printed as in %s reads back whole, with no remark', (layout) =>
  fc.assert(
    fc.property(monsters, (monster) => {
      const { name, dice, plus, ac, toHit, xp, morale, routines } = monster
      const swings = routines.map((routine) => routine.flatMap(({ count, damage }) => Array(count).fill(damage)))
      expect(answer('monsters', { text: LAYOUTS[layout](monster, String) })).toMatchObject({
        monsters: [{ name, hdDice: dice, hdModifier: plus, ascendingAc: ac, toHit, xp, morale, routines: swings }],
        problems: [],
      })
    }),
    { seed: 17, numRuns: runs(100) },
  ),
)

/** Every text that differs from this one in one number between the marks. */
function withOneNumberChanged(marked, by) {
  const unmarked = (text) => text.replace(/[«»]/g, '')
  return [...marked.matchAll(/\d+(?=[^«]*»)/g)].map(({ 0: number, index }) =>
    unmarked(`${marked.slice(0, index)}${Number(number) + by}${marked.slice(index + number.length)}`),
  )
}

function expectEveryNumberToCount(marked, by) {
  const before = answer('monsters', { text: marked.replace(/[«»]/g, '') })
  const changed = withOneNumberChanged(marked, by)
  expect(changed.length).toBeGreaterThan(0)
  for (const text of changed) {
    // `damage` only repeats what is printed.
    const outcome = ({ monsters, problems }) => [monsters.map(({ damage, ...rest }) => rest), problems]
    expect(outcome(answer('monsters', { text })), text).not.toEqual(outcome(before))
  }
}

test.each(Object.keys(LAYOUTS))('in %s, any number changed in attacks, damage, HD or AC changes the result', (layout) =>
  fc.assert(
    fc.property(monsters, between(1, 3), (monster, by) =>
      expectEveryNumberToCount(
        LAYOUTS[layout](monster, (value) => `«${value}»`),
        by,
      ),
    ),
    { seed: 17, numRuns: runs(15) },
  ),
)

test('so it does in a jumble of the things that books print', () => {
  const jumble = (...pieces) =>
    fc
      .array(fc.tuple(fc.constantFrom(', ', ' or ', ' + ', '/', ' ', ' and '), fc.constantFrom(...pieces)), {
        minLength: 1,
        maxLength: 4,
      })
      .map((parts) => parts.flat().slice(1).join(''))
  const attacks = jumble(
    ...['2 claws', '1 bite', 'tail (2d6)', 'sting (1d4 + poison, save at -2)', 'sword +1', 'horn +4 melee', 'gaze'],
    ...['1d8 spikes', '3', '(30’ range)', 'hug', 'breath (3d6, 2/day)', 'x2', 'by weapon -1', 'swallow on 19 or 20'],
  )
  const damage = jumble(
    ...['1d6', '2-8', '1d4+1 claw', '1d10 bite', '1d6/round', 'by weapon +2', '2d8 hug', '1', '1d4 fire', '1d3 x 2'],
    'drains 2 levels',
  )
  const hd = jumble('3', '4+1', '(14hp)', '(+5)', '2d6', '(CR 4)', '5 to 7', '1/2')
  const ac = jumble('14', '5 [14]', '(11)', '3 with shield', '-2')
  fc.assert(
    fc.property(hd, ac, attacks, fc.option(damage), (...[hd, ac, attacks, damage]) =>
      expectEveryNumberToCount(
        `Eel\nHit Dice: «${hd}»\nArmor Class: «${ac}»\nAttacks: «${attacks}»${damage ? `\nDamage: «${damage}»` : ''}`,
        1,
      ),
    ),
    { seed: 17, numRuns: runs(250) },
  )
})
