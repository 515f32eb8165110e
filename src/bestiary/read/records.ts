import { FORMULA } from '../../rules/spreadsheet'
import { DICE } from './dice-text'
import { fromFoundry } from './foundry'
import { isCore, type Label, labelFor, type Printed, squeezed } from './labels'
import { isNothing, joinedLines } from './tidy'

/** One row of a table, or one object of a JSON or YAML file. */
export interface Row {
  /** "Row 7" */
  where: string
  cells: Map<string, string>
}

export interface Column {
  name: string
  label?: Label
  sample: string
}

/** The referee's word on what a column holds. */
export type Mapping = Partial<Record<string, Label | 'other'>>

const MOST_COLUMNS = 200
const ALSO_SPECIAL = ['actions', 'features', 'powers']

/** "Attack long" and "MVturn" begin with a label. */
function labelAtStart(name: string): Label | undefined {
  const [first = ''] = /^(?:[A-Z]{2,}(?=[a-z]{2})|\p{L}+(?=[\s_(-]))/u.exec(name.trim()) ?? []
  const label = first.length > 1 ? labelFor(first) : undefined
  return label && ['name', 'hd', 'hp', 'ac', 'attacks', 'damage', 'move', 'morale', 'xp'].includes(label)
    ? label
    : undefined
}

/** Each label goes to one column: the one that spells it, or else the fullest that begins with it. */
export function columnsOf(rows: readonly Row[], mapping: Mapping): Column[] {
  const found = new Map<string, Column & { size: number }>()
  for (const { cells } of rows)
    for (const [name, value] of cells) {
      const column = found.get(name) ?? { name, sample: '', size: 0 }
      if (found.size < MOST_COLUMNS) found.set(name, column)
      column.size += value.length
      column.sample ||= value.slice(0, 40)
    }
  const columns = [...found.values()]
  const exact = (name: string): Label | undefined =>
    ALSO_SPECIAL.includes(squeezed(name)) ? 'special' : squeezed(name).length > 1 ? labelFor(name) : undefined
  const guesses = [(name: string) => (Object.hasOwn(mapping, name) ? mapping[name] : undefined), exact, labelAtStart]
  // Files that differ in letter case from one record to the next have several columns of one spelling.
  const holders = new Map<Label, string>()
  for (const guess of guesses)
    for (const column of guess === labelAtStart ? columns.toSorted((a, b) => b.size - a.size) : columns) {
      const label = column.label ? undefined : guess(column.name)
      const holder = label && holders.get(label)
      if (
        !label ||
        (holder !== undefined &&
          holder !== squeezed(column.name) &&
          label !== 'special' &&
          label !== 'other' &&
          (guess !== exact || label === 'name'))
      )
        continue
      column.label = label
      holders.set(label, squeezed(column.name))
    }
  return columns.map(({ name, label, sample }) => ({ name, sample, label: label === 'other' ? undefined : label }))
}

export function printedIn({ cells }: Row, columns: readonly Column[]): Printed {
  const printed: Printed = {}
  for (const { name, label } of columns) {
    const cell = cells.get(name)
    if (!label || cell === undefined) continue
    const value = cell.startsWith("'") && (FORMULA.test(cell.slice(1)) || label === 'hd') ? cell.slice(1) : cell
    printed[label] =
      label === 'special' ? joinedLines([printed.special, isNothing(value) ? '' : value]) : printed[label] || value
  }
  return printed
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** A list of abilities or attacks is often objects, each with a name and a description. */
function textOf(value: unknown, depth = 0): string {
  if (depth > 2 || value === null || value === undefined) return ''
  if (Array.isArray(value)) return value.map((each) => textOf(each, depth + 1)).join(value.some(isObject) ? '\n' : ', ')
  return isObject(value)
    ? Object.values(value)
        .map((each) => textOf(each, depth + 1))
        .filter(Boolean)
        .join(': ')
    : `${value}`
}

const attackText = (attack: unknown): string =>
  textOf(attack, 1).replace(/: (.*)/, (_, rest) => ` (${DICE.exec(rest)?.[0] ?? rest})`)

function cellsOf(record: Record<string, unknown>): Map<string, string> {
  const cells = new Map<string, string>()
  for (const [key, value] of Object.entries(record)) {
    if (labelFor(key) === 'attacks' && Array.isArray(value)) cells.set(key, value.map(attackText).join(', '))
    else if (!isObject(value) || labelFor(key)) cells.set(key, textOf(value))
    else for (const [inner, each] of Object.entries(value)) if (!(inner in record)) cells.set(inner, textOf(each))
  }
  return cells
}

const isMonsterLike = (value: Record<string, unknown>): boolean =>
  Object.keys(value).some((key) => isCore(labelFor(key)) || key === 'items' || key === 'system')

/** The records in parsed JSON or YAML: a list, one alone, a list under a key, or records under their names. */
export function recordsIn(data: unknown): unknown[] {
  if (Array.isArray(data)) return data
  if (!isObject(data) || isMonsterLike(data)) return [data]
  const values = Object.values(data)
  const lists = values.filter((value): value is unknown[] => Array.isArray(value) && value.some(isObject))
  if (lists.length > 0) return lists.flat()
  if (!values.every(isObject) || values.length === 0) return [data]
  if (values.length === 1 && !values.some(isMonsterLike)) return recordsIn(values[0])
  return Object.entries(data).map(([name, value]) =>
    isObject(value) && !Object.keys(value).some((key) => labelFor(key) === 'name') ? { name, ...value } : value,
  )
}

export function rowFrom(record: unknown, where: string): Row {
  const lowered = isObject(record) ? (fromFoundry(record) ?? record) : { name: textOf(record) }
  return { where, cells: cellsOf(lowered) }
}
