import type { Direction } from '../../bestiary/read/batch'
import { likelyDirection } from '../../bestiary/read/batch'
import { diceForRange } from '../../bestiary/read/dice-text'
import { LIMITS } from '../../rules/limits'
import type { Line } from './lines'
import type { Names } from './names'
import { blocksOf, type Occupants, occupantsOf, passageOf } from './occupants'

interface ReadRow extends Occupants {
  from: number
  to: number
  text: string
}

export interface ReadTable {
  /** A title that stood above the rows. */
  title?: string
  die: string
  rows: ReadRow[]
  /** Each names a line that was left out, or a total that no line has. */
  problems: string[]
}

const MOST_ROWS = 200

/** "3.", "3-4:", "2+3 |", "96-00" */
const ROLL = /^(\d{1,3})(?: ?[-+,] ?(\d{1,3}))?(?:( ?[.:)|\t;,]| -)[ \t]*| +)(?=\S)/
/** "d6", "1d8 | Encounter", "Roll, Monster" */
const HEADER =
  /^(?:\d?d(?:\d+|%)|roll|die|#)(?:\W+(?:roll|result|encounters?|monsters?|number|no|appearing|what))*\W*$/i

interface Numbered {
  line: Line
  from: number
  to: number
  text: string
}

function numbered(line: Line): (Numbered & { isMarked: boolean }) | undefined {
  const [whole, first = '', last = first, mark] = ROLL.exec(line.text) ?? []
  const total = (digits: string): number => (digits === '00' ? 100 : Number(digits))
  return whole
    ? { line, from: total(first), to: total(last), text: line.text.slice(whole.length), isMarked: !!mark }
    : undefined
}

const named = ({ number, text }: Line): string => `Line ${number} (${text.slice(0, 30)}${text.length > 30 ? '…' : ''})`

/**
 * In "2 orcs" the 2 is a count, and in "2. orcs" a roll. Bare numbers are rolls only if they run on from one line to the
 * next, for more than three lines.
 */
function areRolls(lines: readonly Line[]): boolean {
  const rows = lines.flatMap((line) => numbered(line) ?? [])
  if (rows.filter(({ isMarked, text }) => isMarked || /^\d/.test(text)).length * 2 > lines.length) return true
  const runsOn = rows.every(({ from }, place) => (place === 0 ? from <= 3 : from === (rows[place - 1]?.to ?? 0) + 1))
  return rows.length === lines.length && rows.length > 3 && runsOn
}

function withRolls(lines: readonly Line[], problems: string[]): Numbered[] {
  const rows: Numbered[] = []
  for (const line of lines) {
    const [row, last] = [numbered(line), rows.at(-1)]
    if (!row && last && /^[\p{Ll}(]/u.test(line.text)) last.text += ` ${line.text}`
    else if (!row) problems.push(`${named(line)} has no roll in front, as the others have, and was left out.`)
    else if (row.to < row.from || row.from <= (last?.to ?? 0))
      problems.push(`${named(line)} does not follow on from the roll before it, and was left out.`)
    else {
      if (last && row.from > last.to + 1) problems.push(`No line has a roll of ${last.to + 1}, so nothing comes on it.`)
      rows.push(row)
    }
  }
  return rows
}

/** A spreadsheet or a Markdown table may have the number in a column after the monster: "Orcs | 2d4". */
const withCountFirst = (text: string): string =>
  text
    .replace(/^(\p{L}[^|\t;,]*?) ?[|\t;,] ?(\d[\dd+-]*) ?(?=$|[|\t;,])/u, '$2 $1')
    .replace(/ ?[|\t] ?/g, ' ')
    .replace(/^"|"$/g, '')

const refused = (problem: string): ReadTable => ({ die: '1', rows: [], problems: [problem] })

/** `direction` is the way that a lone AC runs, where a whole key has shown it. */
export function readTable(all: readonly Line[], names: Names, direction?: Direction): ReadTable {
  if (all.some(({ text }) => text.length > LIMITS.note)) return refused('A line is at most 10,000 characters.')
  const written = all.filter(({ text }) => /[\p{L}\d]/u.test(text) && !HEADER.test(text))
  const [first] = written
  const opening = written.findIndex(({ text }) => /^\d/.test(text))
  const hasTitle =
    first && (/wander|encounter|:$/i.test(first.text) || first.look === 'heading') && !/^\d/.test(first.text)
  const lines = written.slice(areRolls(written.slice(opening)) && opening > 0 ? opening : hasTitle ? 1 : 0)
  if (lines.length > MOST_ROWS) return refused(`A table has at most ${MOST_ROWS} lines.`)
  const problems: string[] = []
  const listed = areRolls(lines)
    ? withRolls(lines, problems)
    : lines.map((line, place) => ({ line, from: place + 1, to: place + 1, text: line.text }))
  const rows = listed.map(({ from, to, text: printed }): ReadRow => {
    const text = withCountFirst(printed.slice(0, LIMITS.note)) || printed
    const passage = passageOf(text)
    const blocks = blocksOf(passage, names, direction ?? likelyDirection(passage.candidates))
    return { from, to, text, ...occupantsOf(passage.prose, blocks, names, { isList: true }) }
  })
  const [least = 1, most = 1] = [rows[0]?.from, rows.at(-1)?.to]
  const die = diceForRange(least, most, 0) ?? `${most}`
  return { title: first === lines[0] ? undefined : first?.text, die, rows, problems }
}
