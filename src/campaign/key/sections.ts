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

interface Sections {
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

const PAGE_NUMBER = /^\d{1,3}$/
const AFTER_THE_ROOMS = /^(?:appendix|bestiary|new monsters|conclusion|aftermath)\b/i
/** How many lines, and how many numbers in them, are looked at to tell a room from a stray number. */
const LOOK_AHEAD = 200
const MOST_TO_COME = 12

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
  if (PAGE_NUMBER.test(text) && look === 'plain') return undefined
  // "6 Goblins" on a line of its own is no room, unless it is a heading or in capitals.
  if (!mark && rest && look !== 'heading' && !/^\p{Lu}{3}/u.test(rest) && !/^[A-Z]/.test(number) && opening !== number)
    return undefined
  return { number, rest, isMarked: look !== 'plain' }
}

const isTitle = ({ text, look, opening }: Line): boolean =>
  /^\P{Ll}/u.test(text) &&
  text.length <= 80 &&
  (look === 'heading' || opening === text || (text.split(' ').length <= 8 && !/[.!?,;]$/.test(text)))

const isLevel = (line: Line): boolean => isTitle(line) && LEVEL.test(line.text)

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

/** Tells the start of a plainly numbered room from an item of a list within one, and from a number in a broken line. */
class Numbering {
  private last?: { number: string; indent: number }
  private item?: number

  startAgain(): void {
    this.last = undefined
    this.item = undefined
  }

  /** `toCome` are the numbers that the next few such lines begin with. */
  isRoom(number: string, { indent }: Line, afterGap: boolean, toCome: readonly string[]): boolean {
    const { last, item } = this
    const [whole, next] = [wholeIn(number), wholeIn(last?.number ?? '') + 1]
    const isWithin = !!last && indent > last.indent + 1 && !(whole === next && item !== whole - 1)
    const goesOnWithList = item === whole - 1 && !(whole === next && (afterGap || !toCome.includes(number)))
    const isOutOfTurn = whole < next || (whole > next && toCome.includes(`${next}`))
    const isPlain = /^\d+$/.test(number) && /^\d/.test(last?.number ?? '')
    const isItem = isWithin || (isPlain && (goesOnWithList || isOutOfTurn))
    this.item = isItem ? whole : undefined
    if (!isItem) this.last = { number, indent }
    return !isItem
  }
}

/** Where some rooms are set off as headings or in bold, a plain number is a room only if it is the very next. */
function roomStartsIn(
  lines: readonly Line[],
): (place: number, rooms: readonly { number: string }[]) => Start | undefined {
  const starts = lines.map(startOf)
  const areHeadings = lines.filter((line, place) => starts[place] && line.look === 'heading').length > 1
  const areMarked = starts.filter((start) => start?.isMarked).length > 1
  const numbering = new Numbering()
  let seen = -1
  return (place, rooms) => {
    const [line, start] = [lines[place], starts[place]]
    if (!line || !start) return undefined
    if (lines.slice(seen + 1, place).some(isLevel)) numbering.startAgain()
    seen = place
    const afterGap = !lines[place - 1]?.text
    if (areHeadings) return line.look === 'heading' ? start : undefined
    const isNext = afterGap && start.number === `${wholeIn(rooms.at(-1)?.number ?? '') + 1}`
    if (areMarked) return start.isMarked || (isNext && !starts[place - 2]) ? start : undefined
    const toCome = starts.slice(place + 1, place + LOOK_AHEAD).flatMap((each) => each?.number ?? [])
    return numbering.isRoom(start.number, line, afterGap, toCome.slice(0, MOST_TO_COME)) ? start : undefined
  }
}

export function sectionsIn(lines: readonly Line[]): Sections {
  const roomAt = roomStartsIn(lines)
  const rooms: (Omit<Room, 'text'> & { said: string[] })[] = []
  const tables: Sections['tables'] = []
  const rest: string[] = []
  let level: string | undefined
  let said = rest
  let skipTo = 0
  for (const [place, line] of lines.entries()) {
    if (place < skipTo) continue
    const start = roomAt(place, rooms)
    const standsApart =
      isTitle(line) && (line.look !== 'plain' || !/[\p{Ll},]$/u.test(lines[place - 1]?.text ?? '') || said === rest)
    if (start) {
      said = line.look === 'heading' ? [] : [start.rest]
      rooms.push({ number: start.number, title: titleOf(start, line), level, said })
    } else if (standsApart && WANDERING.test(line.text)) {
      skipTo = endOfList(lines, place + 1)
      tables.push({ title: line.text, lines: lines.slice(place + 1, skipTo) })
    } else if (standsApart && said === rest && OTHER_LIST.test(line.text)) skipTo = endOfList(lines, place + 1)
    else if (isLevel(line)) [level, said] = [line.text.replace(/:$/, ''), rest]
    else if (standsApart && AFTER_THE_ROOMS.test(line.text)) said = rest
    else if (!PAGE_NUMBER.test(line.text)) said.push(line.text)
  }
  const paragraphs = (text: readonly string[]): string =>
    text
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
      .trim()
  return {
    rooms: rooms.map(({ said, ...room }) => ({ ...room, text: paragraphs(said) })),
    tables,
    rest: paragraphs(rest),
  }
}
