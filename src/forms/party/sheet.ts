import Papa from 'papaparse'
import { squeezed } from '../../bestiary/read/labels'
import { fail, ok, type Result } from '../../rules/result'
import { classNamed, type Said } from './figures'
import { detailsIn, FOLLOWER, spellsIn } from './line'

/** What a party's spreadsheet may call each of its columns. */
const COLUMNS: Record<string, string[]> = {
  name: ['name', 'character', 'character name', 'pc', 'pc name'],
  className: ['class', 'class/level', 'class & level', 'class and level'],
  hd: ['level', 'lvl', 'lv', 'hd'],
  maxHp: ['max hp', 'hp max', 'maximum hp', 'max hit points', 'max'],
  hp: ['hp', 'hit points', 'current hp', 'cur hp', 'hp current', 'hp now', 'hp left'],
  ac: ['ac', 'armor class', 'armour class'],
  ascending: ['aac', 'ascending ac'],
  attacks: ['weapon', 'weapons', 'attack', 'attacks'],
  damage: ['damage', 'dmg'],
  experience: ['xp', 'exp', 'experience', 'xp earned', 'current xp'],
  xpBonus: ['xp bonus', 'bonus', 'xp bonus %', 'xp %', 'xp mod'],
  toHit: ['to hit', 'attack bonus', 'ab', 'bab'],
  thac0: ['thac0', 'thaco'],
  save: ['save', 'saving throw'],
  saves: ['saves'],
  strength: ['str', 'strength'],
  morale: ['morale', 'ml'],
  move: ['move', 'mv', 'movement'],
  fighting: ['fighting'],
  dex: ['dex', 'dex dice'],
  shield: ['shield'],
  serves: ['employer', 'serves'],
  spells: ['spells', 'spell', 'spells prepared', 'spells memorised', 'spells memorized'],
  note: ['note', 'notes'],
  /** Read as a piece of a typed line is. */
  words: ['role', 'type', 'kind', 'armor', 'armour'],
}

const BY_HEADING = new Map(Object.entries(COLUMNS).flatMap(([key, all]) => all.map((each) => [squeezed(each), key])))
const columnOf = (heading = ''): string | undefined => BY_HEADING.get(squeezed(heading))

const SEPARATORS = ['\t', ',', ';', '|']
/** Titles and empty rows may stand above the header. */
const HEADER_WITHIN = 30

const isHeader = (cells: readonly string[]): boolean => {
  const columns = cells.flatMap((cell) => columnOf(cell) ?? [])
  return columns.includes('name') && columns.length > 1
}

/** An empty row, a rule, or a row of totals. */
const isNobody = (cells: readonly string[]): boolean =>
  !cells.some((cell) => /[\p{L}\d]/u.test(cell)) || /^totals?:?$/i.test(cells.find(Boolean) ?? '')

/** One character of a spreadsheet. `text` is their row, as the file has it. */
export interface SheetRow {
  where: string
  text: string
  said: Result<Said>
}

interface Sheet {
  header: string
  rows: SheetRow[]
  /** The headings of the columns that were passed over. */
  unused: string[]
}

/** "24/31" under "hp", and "Fighter 5" under "class", hold two figures each. */
function saidInCell(key: string, cell: string, said: Said): Result<Said> {
  if (key === 'words') return /^(?:pc|character|player)$/i.test(cell) ? ok({}) : detailsIn(cell)
  if (key === 'spells') return ok(spellsIn(cell, said))
  if (key === 'shield') return ok(/^(?:no?|false|0)$/i.test(cell) ? {} : { shield: 'on' })
  if (key === 'xpBonus')
    return ok({
      xpBonus: /^-?0?[.,]\d+$/.test(cell)
        ? `${Math.round(Number(cell.replace(',', '.')) * 100)}`
        : cell.replace(/ ?%$/, ''),
    })
  if (key === 'className')
    return /\d/.test(cell) || FOLLOWER.test(cell) ? detailsIn(cell) : ok({ className: classNamed(cell) })
  if ((key === 'hp' && cell.includes('/')) || (key === 'ac' && /[[(/]/.test(cell))) return detailsIn(`${key} ${cell}`)
  if (key === 'attacks' && said.attacks) return ok({ attacks: `${said.attacks}, ${cell}` })
  // Every number on a sheet is whole, so "31,0" is 31, and "31.700" is 31,700.
  const isGrouped = /^\d{1,3}(?:[. ']\d{3})+$/.test(cell)
  return ok({ [key]: isGrouped ? cell.replace(/\D/g, '') : cell.replace(/(?<=^[+-]?\d+)[.,]0{1,2}$/, '') })
}

function saidInRow(head: readonly string[], cells: readonly string[]): Result<Said> {
  if (cells.slice(head.length).some(Boolean))
    return fail('It has more cells than the header. Put quotation marks round any value with the separator in it.')
  const said: Said = {}
  for (const [place, cell] of cells.entries()) {
    const key = columnOf(head[place])
    const read = key && !/^[-—]?$/.test(cell) ? saidInCell(key, cell, said) : ok({})
    if (!read.ok) return read
    Object.assign(said, read.value)
  }
  const { hp, maxHp = hp, damage, attacks } = said
  return ok({ ...said, maxHp, attacks: damage ? `${attacks ?? 'weapon'} ${damage}` : attacks })
}

/** Undefined for text that has no header. Characters may be in rows, or in columns. */
export function sheetIn(text: string): Sheet | undefined {
  for (const delimiter of SEPARATORS) {
    const grid = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), { delimiter }).data.map((row) =>
      row.map((cell) => cell.replace(/\s+/g, ' ').trim()),
    )
    const turned = (grid.find((row) => columnOf(row[0]) === 'name') ?? []).map((_, at) =>
      grid.map((row) => row[at] ?? ''),
    )
    const inRows = grid.slice(0, HEADER_WITHIN).some(isHeader)
    const table = inRows ? grid : turned
    const line = table.slice(0, HEADER_WITHIN).findIndex(isHeader)
    const head = table[line]
    if (!head) continue
    const written = (cells: string[]): string => Papa.unparse([cells], { delimiter })
    const rows = table.flatMap((cells, place): SheetRow[] =>
      place <= line || isHeader(cells) || isNobody(cells)
        ? []
        : [{ where: `${inRows ? 'Row' : 'Column'} ${place + 1}`, text: written(cells), said: saidInRow(head, cells) }],
    )
    return { header: written(head), rows, unused: head.filter((heading) => heading && !columnOf(heading)) }
  }
  return undefined
}
