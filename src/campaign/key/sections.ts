import type { Line } from './lines'

/** A numbered room of a key. */
export interface Room {
  /** As printed: "7", "2B", "1-3". */
  number: string
  title?: string
  /** The heading that it stands under, such as "Level 2". */
  level?: string
  text: string
}

export interface Sections {
  rooms: Room[]
  /** The lines under each heading that announces wandering monsters. */
  tables: { title: string; lines: Line[] }[]
  /** All that is in neither, such as an appendix of monsters. */
  rest: string
}

const NUMBER = String.raw`[A-Z]{0,2}-?\d{1,3}(?:[.-]\d{1,2}(?=[.:)] | \p{Lu}))?[a-zA-Z]?`
/** "Room 7", "Area #7:" */
const NAMED = new RegExp(
  `^(?:Room|Area|Location|ROOM|AREA) #?(${NUMBER})(?:[.:)]| ?[-—|]|$|(?= [\\p{Lu}(]))\\s*(.*)`,
  'u',
)
/** "7.", "7)", "(7)", "#7", "B7:", "7 - ", and in a heading or in bold, a bare "7 ". */
const NUMBERED = new RegExp(`^[#([]?(${NUMBER})([.:)\\]]{1,2}(?!\\d)| ?[—|\\t]| - |$|(?= \\p{Lu}))\\s*(.*)`, 'u')

const WANDERING = /\b(?:wandering|random encounters?|encounter table|encounters? \(?\d?d\d+|\d?d\d+ encounters?)/i
/** Numbered lists that are not rooms. */
const OTHER_LIST = /\b(?:rumou?rs?|hooks?|contents|table)\b/i
const LEVEL =
  /^(?:(?:dungeon |sub-?)?(?:level|floor) (?:\d|one|two|three|four|five|six|[IVX]+\b)|\w+ (?:level|floor)$)/i

interface Start {
  number: string
  rest: string
  /** Rooms are all set off alike, and lists within them are not set off at all. */
  isMarked: boolean
}

function startOf({ text, look, opening = '' }: Line): Start | undefined {
  const [, named, after = ''] = NAMED.exec(text) ?? []
  if (named) return { number: named, rest: after, isMarked: true }
  const [, number, mark, rest = ''] = NUMBERED.exec(text) ?? []
  if (!number || /^d\d/i.test(number)) return undefined
  // "6 Goblins" on a line of its own is no room, unless it is a heading or in capitals.
  if (!mark && rest && look !== 'heading' && !/^\p{Lu}{3}/u.test(rest) && !/^[A-Z]/.test(number) && opening !== number)
    return undefined
  return { number, rest, isMarked: look !== 'plain' }
}

const isTitle = ({ text, look, opening }: Line): boolean =>
  text !== '' &&
  text.length <= 80 &&
  (look === 'heading' || opening === text || (text.split(' ').length <= 8 && !/[.!?,;]$/.test(text)))

/** "Guard room" from "Guard room: four orcs…". A sentence about who is there is no title. */
function titleOf({ rest }: Start, { opening, look }: Line): string | undefined {
  const bold = opening && rest.startsWith(opening.slice(-rest.length).replace(/^\S*\d\S* /, '')) ? opening : undefined
  const words =
    look === 'heading'
      ? rest
      : (bold?.replace(/^(?:(?:room|area) )?\S*\d\S*(?: [-—])? ?/i, '') ?? rest.split(/[.:!(]|[—|\t]| - /)[0])
  const title = words?.replace(/^[-—:. ]+|[-—:. ]+$/g, '')
  return title && (look !== 'plain' || (title.split(' ').length <= 5 && !/\d/.test(title))) ? title : undefined
}

const wholeIn = (number: string): number => Number(/\d+/.exec(number)?.[0])

/** The line that closes a table: the first after its rows that has no number, or whose number starts again. */
function endOfList(lines: readonly Line[], from: number): number {
  let last: number | undefined
  for (let place = from; place < lines.length; place++) {
    const line = lines[place]
    if (!line?.text) continue
    const number = /^\d+(?!\d*d\d)/.exec(line.text)?.[0]
    const follows = !!lines[place - 1]?.text
    if (line.look === 'heading' || NAMED.test(line.text)) return place
    if (number === undefined && last !== undefined && !(follows && /^[\p{Ll}\d(]/u.test(line.text))) return place
    if (number === '1' && last !== undefined) return place
    if (number === undefined && last === undefined && place - from > 8) return from
    if (number !== undefined) last = Number(number)
  }
  return lines.length
}

/** Tells the start of a plainly numbered room from an item of a list within one. */
class Numbering {
  private last?: { whole: number; indent: number; number: string }
  private item?: number

  startAgain(): void {
    this.last = undefined
    this.item = undefined
  }

  isRoom(number: string, { indent }: Line, afterGap: boolean): boolean {
    const whole = wholeIn(number)
    const { last, item } = this
    const isPlain = /^\d+$/.test(number)
    const goesOnWithList = item !== undefined && whole === item + 1 && !(afterGap && whole === (last?.whole ?? 0) + 1)
    const isItem =
      !!last &&
      (indent > last.indent + 1 || (isPlain && (goesOnWithList || (whole <= last.whole && /^\d/.test(last.number)))))
    this.item = isItem && indent <= (last?.indent ?? 0) + 1 ? whole : undefined
    if (!isItem) this.last = { whole, indent, number }
    return !isItem
  }
}

export function sectionsIn(lines: readonly Line[]): Sections {
  const starts = lines.map(startOf)
  const headings = lines.filter((line, place) => starts[place] && line.look === 'heading').length
  const marked = starts.filter((start) => start?.isMarked).length
  const numbering = new Numbering()
  const rooms: (Omit<Room, 'text'> & { said: string[] })[] = []
  const tables: Sections['tables'] = []
  const rest: string[] = []
  let [level, open]: [string?, string[]?] = []

  for (let place = 0; place < lines.length; place++) {
    const [line, start] = [lines[place], starts[place]]
    if (!line) continue
    const afterGap = !lines[place - 1]?.text
    const announces = !start && isTitle(line) && (WANDERING.test(line.text) || (!open && OTHER_LIST.test(line.text)))
    if (announces) {
      const end = endOfList(lines, place + 1)
      if (WANDERING.test(line.text) && end > place + 1)
        tables.push({ title: line.text, lines: lines.slice(place + 1, end) })
      place = Math.max(place, end - 1)
      continue
    }
    const isRoom =
      start &&
      (headings > 1
        ? line.look === 'heading'
        : start.isMarked ||
          ((marked < 2 || (start.number === `${wholeIn(rooms.at(-1)?.number ?? '') + 1}` && afterGap)) &&
            numbering.isRoom(start.number, line, afterGap)))
    if (start && isRoom) {
      const title = titleOf(start, line)
      open = line.look === 'heading' ? [] : [start.rest]
      rooms.push({ number: start.number, title, level, said: open })
    } else if (!start && isTitle(line) && LEVEL.test(line.text)) {
      ;[level, open] = [line.text.replace(/:$/, ''), undefined]
      numbering.startAgain()
    } else if (
      !start &&
      isTitle(line) &&
      afterGap &&
      /^(?:appendix|bestiary|new monsters|conclusion|aftermath)\b/i.test(line.text)
    )
      open = undefined
    else (open ?? rest).push(line.text)
  }
  return {
    rooms: rooms.map(({ said, ...room }) => ({
      ...room,
      text: said
        .join('\n')
        .replace(/\n{3,}/g, '\n\n')
        .trim(),
    })),
    tables,
    rest: rest.join('\n'),
  }
}
