import type { Monster } from '../../bestiary/monster'
import { type Direction, likelyDirection } from '../../bestiary/read/batch'
import type { Candidate } from '../../bestiary/read/entry'
import { capitalised } from '../../fight/names'
import { LIMITS } from '../../rules/limits'
import { fail, ok, type Result } from '../../rules/result'
import { linesOf } from './lines'
import { namesOf } from './names'
import { blocksOf, type Occupants, occupantsOf, type Passage, passageOf } from './occupants'
import { type Room, sectionsIn } from './sections'
import { treasureIn } from './treasure'
import { type ReadTable, readTable } from './wandering'

export interface ReadRoom extends Occupants {
  number: string
  name: string
  level?: string
  note?: string
  treasure?: string
  worth?: number
}

export interface ReadKey {
  /** The key's own first line, if that is a title. */
  title?: string
  rooms: ReadRoom[]
  tables: ReadTable[]
  /** Its stat blocks, for asking which way their AC runs. */
  candidates: Candidate[]
}

const MOST_LINES = 25_000
const NO_ROOMS = 'No numbered room was found. Begin each room on a line of its own, as in “1. Guard room: 4 orcs.”'

function nameOf({ number, title }: Room): string {
  const words = title === title?.toUpperCase() ? capitalised(title?.toLowerCase() ?? '') : title
  return (words ? `${number}. ${words}` : `Room ${number}`).slice(0, LIMITS.name)
}

/** It yields after each room, so that a long key can be read in slices. */
export function* readKey(
  text: string,
  monsters: readonly Monster[],
  asked?: Direction,
): Generator<void, Result<ReadKey>> {
  if (text.length > LIMITS.pastedText) return fail('A key is at most 1 MB. Bring it in a level at a time.')
  const lines = linesOf(text)
  if (lines.filter((line) => line.text).length > MOST_LINES)
    return fail('A key has at most 25,000 lines. Bring it in a level at a time.')
  const { rooms, tables, rest } = sectionsIn(lines)
  if (rooms.length === 0) return fail(NO_ROOMS)
  if (rooms.length > LIMITS.rooms) return fail('A key has at most 1,000 rooms. Bring it in a level at a time.')
  const passages: (Passage & { room?: Room })[] = [passageOf(rest)]
  for (const room of rooms) {
    passages.push({ ...passageOf(room.text.slice(0, LIMITS.note)), room })
    yield
  }
  const candidates = passages.flatMap((passage) => passage.candidates)
  const direction = asked ?? likelyDirection(candidates)
  const bestiary = namesOf(monsters)
  const blocks = passages.map((passage) => blocksOf(passage, bestiary, direction))
  // A monster's numbers are often printed once, in its first room or at the end. Its hit points are that room's own.
  const names = namesOf(
    blocks.flat().map(({ monster }) => ({ ...monster, hp: undefined })),
    bestiary,
  )
  const read: ReadRoom[] = []
  for (const [place, { room, prose }] of passages.entries()) {
    if (!room) continue
    // A heading such as "Six goblins" may be all that says who is there.
    const titled = room.title && !prose.startsWith(room.title) ? `${prose}\n\n${room.title}` : prose
    const { occupants, doubts } = occupantsOf(titled, blocks[place] ?? [], names)
    if (room.text.length > LIMITS.note) doubts.push('Only its first 10,000 characters were read and kept.')
    const note = room.text.slice(0, LIMITS.note) || undefined
    read.push({
      number: room.number,
      name: nameOf(room),
      level: room.level,
      note,
      ...treasureIn(note ?? ''),
      occupants,
      doubts,
    })
    yield
  }
  const [first] = rest.trim().split('\n')
  const isTitle =
    first && first === lines.find((line) => line.text)?.text && first.length <= 60 && !/\bkey\b|[.:]$/i.test(first)
  return ok({
    title: isTitle ? first : undefined,
    rooms: read,
    tables: tables
      .map((table) => ({ ...readTable(table.lines, names, direction), title: table.title }))
      .filter(({ rows }) => rows.length > 0),
    candidates,
  })
}
