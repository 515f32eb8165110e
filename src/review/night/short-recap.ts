import type { Night } from '../../campaign/night'
import { count, listOf } from '../../fight/names'
import { sumOf } from '../../rules/dice'
import { asMarkdown, inThousands } from '../text'
import type { FightAccount } from './account'
import { lootText, MOMENT_KINDS, type MomentKind, withClosestCall } from './key-moments'
import type { Part } from './reckoning'

/** One sentence of the night. */
export interface RecapLine {
  kind: MomentKind | 'fight' | 'loot' | 'experience'
  text: string
}

const MOST_LINES = 10
/** As Markdown. Ten lines and a title of this length fit a chat message of 2,000 characters. */
const LONGEST_LINE = 175

const LEAST_FIRST = MOMENT_KINDS.toReversed()
/** These are only told if there is room. */
const SPARE: readonly RecapLine['kind'][] = ['kill in a group', 'kill', 'rout', 'helpless']

/** How several of a kind are told in one line. Each reads as well of one name as of many. */
const TOGETHER: Partial<Record<RecapLine['kind'], string>> = {
  death: 'Died',
  drain: 'Lost levels',
  wound: 'Badly wounded',
  maim: 'Foes maimed',
  shield: 'Sundered a shield',
  down: 'Went down',
  name: 'Earned a name',
}

type Draft = RecapLine & { name?: string; log?: string }

const fits = (text: string): boolean => asMarkdown(text).length <= LONGEST_LINE

/** A sentence that ends with as many of the names as fit its line, and counts the rest. */
function naming(opening: string, names: readonly (string | undefined)[]): string {
  const all = [...new Set(names)].flatMap((name) => name ?? [])
  const withFirst = (named: number): string =>
    `${opening} ${listOf(named < all.length ? [...all.slice(0, named), `${all.length - named} more`] : all)}.`
  let named = all.length
  while (named > 1 && !fits(withFirst(named))) named--
  return withFirst(named)
}

function fightsTold(fights: readonly FightAccount[]): string {
  const won = fights.filter(({ outcome }) => outcome === 'Won').length
  const told = `The party won ${won === fights.length ? 'all' : `${won} of`} ${count(fights.length, 'fight')}`
  const named = `${told}. Its foes: ${fights.map(({ foes }) => foes).join('; ')}.`
  return fits(named) ? named : `${told}.`
}

const ofKind = (lines: readonly Draft[], kind: Draft['kind']): Draft[] => lines.filter((line) => line.kind === kind)

/** With the commonest kind told in one line, if any but the spare has two. A line that spans fights follows them all. */
function joined(lines: readonly Draft[], fights: readonly FightAccount[]): Draft[] | undefined {
  const [commonest = []] = (['fight', ...LEAST_FIRST] as const)
    .filter((kind) => !SPARE.includes(kind))
    .map((kind) => ofKind(lines, kind))
    .sort((a, b) => b.length - a.length)
  const [first, second] = commonest
  if (!first || !second) return undefined
  const heading = TOGETHER[first.kind]
  const others = lines.filter((line) => !commonest.includes(line))
  if (!heading) return [{ ...first, text: fightsTold(fights) }, ...others]
  const names = commonest.map(({ name }) => name)
  if (commonest.every(({ log }) => log === first.log))
    return others.toSpliced(lines.indexOf(first), 0, { ...first, text: naming(`${heading}:`, names) })
  return [...others, { ...first, text: naming(`${heading} this session:`, names) }]
}

function withoutLeast(lines: readonly Draft[]): Draft[] {
  const [least] = LEAST_FIRST.flatMap((kind) => ofKind(lines, kind))
  return lines.filter((line) => line !== least)
}

/** Joins lines until all but the spare would fit, and then drops the least until all do. */
function fitted(lines: readonly Draft[], room: number, fights: readonly FightAccount[]): readonly Draft[] {
  if (lines.length <= room) return lines
  const isCrowded = lines.filter(({ kind }) => !SPARE.includes(kind)).length > room
  return fitted((isCrowded && joined(lines, fights)) || withoutLeast(lines), room, fights)
}

function lootTold(fights: readonly FightAccount[], { awards }: Night): Draft[] {
  const found = awards.filter(({ kind, to }) => kind === 'treasure' && !to)
  const xp = sumOf([...fights.map(({ experience }) => experience.treasure), ...found.map((award) => award.xp)])
  const named = found.flatMap(({ words }) => words || [])
  const text = named.length > 0 ? naming(`${lootText(xp)}, including`, named) : `${lootText(xp)}.`
  return xp > 0 ? [{ kind: 'loot', text }] : []
}

/** What is on the sheets, and not what is still to be awarded. */
function experienceTold({ given, levels }: Night, parts: readonly Part[]): Draft[] {
  const earned = parts.flatMap(({ id, name }) => (given[id] ? [`${name} +${inThousands(given[id])}`] : []))
  const each = `XP: ${earned.join(', ')}.`
  const inAll = `The party earned ${inThousands(sumOf(Object.values(given)))} XP.`
  const risen = parts.flatMap(({ id, name }) => (levels[id] ? [`${name} reached level ${levels[id]}`] : []))
  return [earned.length > 0 && (fits(each) ? each : inAll), risen.length > 0 && `${listOf(risen)}.`].flatMap((text) =>
    text ? [{ kind: 'experience', text }] : [],
  )
}

function clipped(text: string): string {
  if (fits(text)) return text
  const letters = [...text].slice(0, LONGEST_LINE)
  while (!fits(`${letters.join('')}…`)) letters.pop()
  return `${letters.join('')}…`
}

/** The night in ten lines at most, in the order that things happened, with the loot and the experience last. */
export function shortRecapOf(fights: readonly FightAccount[], night: Night, parts: readonly Part[] = []): RecapLine[] {
  const moments = withClosestCall(fights.flatMap(({ log, moments }) => moments.map((moment) => ({ ...moment, log }))))
  const fought = fights.filter(({ told }) => told)
  const lines = fought.flatMap(({ log, told }): Draft[] => [
    { kind: 'fight', text: told },
    ...moments.filter((moment) => moment.log === log),
  ])
  const unopposed = moments.filter(({ log }) => !fought.some((fight) => fight.log === log))
  const last = [...lootTold(fights, night), ...experienceTold(night, parts)]
  return [...fitted([...lines, ...unopposed], MOST_LINES - last.length, fought), ...last].map(({ kind, text }) => ({
    kind,
    text: clipped(text),
  }))
}

/** One chat message. */
export const messageOf = (title: string, lines: readonly RecapLine[]): string =>
  `${asMarkdown(clipped(title))}\n\n${lines.map(({ text }) => `- ${asMarkdown(text)}`).join('\n')}\n`
