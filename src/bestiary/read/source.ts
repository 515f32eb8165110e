import { type ParseError, parse as parseJson } from 'jsonc-parser'
import { parseAllDocuments } from 'yaml'
import { LIMITS } from '../../rules/limits'
import { fail, ok, type Result } from '../../rules/result'
import { blocksIn } from './blocks'
import { type Candidate, readEntry } from './entry'
import { standingLines } from './foundry'
import { DEFENCE, isCore, labelFor, type Printed, STRENGTH } from './labels'
import type { Row } from './records'
import { type Column, columnsOf, type Mapping, printedIn, recordsIn, rowFrom } from './records'
import { headerIn, rowsUnder } from './table'

type Source = { text: string } | { fileName: string; bytes: Uint8Array }

/** All that one paste or one file gave. */
export interface MonstersRead {
  candidates: Candidate[]
  /** Of any table or records in it. */
  columns: Column[]
  /** What could not be read at all, by name or place. */
  problems: string[]
}

interface Taken {
  rows: Row[]
  problems: string[]
  /** Text to search for stat blocks. */
  rest?: string
}

const MOST_ENTRIES = 250_000

export const tooBig = (size: number, kind: 'pastedText' | 'bestiaryFile'): string | undefined =>
  size > LIMITS[kind]
    ? `${kind === 'pastedText' ? 'Pasted text' : 'A bestiary file'} is at most ${LIMITS[kind] / 1e6} MB. Split it up.`
    : undefined

function json(text: string): { data: unknown; fault?: ParseError } {
  const faults: ParseError[] = []
  return { data: parseJson(text, faults, { allowTrailingComma: true }), fault: faults[0] }
}

const rowsOf = (data: unknown, called = 'Entry'): Row[] =>
  recordsIn(data).map((record, place) => rowFrom(record, `${called} ${place + 1}`))

function fromJson(text: string): Taken {
  const lines = text.split('\n')
  const isLines = !/^\s*(?:\[|\{\s*\n)/.test(text) && lines.filter((line) => /^\s{0,4}\{.*\}\s*$/.test(line)).length > 1
  if (!isLines) {
    const { data, fault } = json(text)
    if (!fault) return { rows: rowsOf(data), problems: [] }
    const line = text.slice(0, fault.offset).split('\n').length
    return {
      rows: [],
      problems: [
        `This is not whole JSON: it goes wrong at line ${line}, at ${fault.offset < text.length ? `“${text.slice(fault.offset, fault.offset + 12).trim()}”` : 'its end'}.`,
      ],
    }
  }
  const parsed = lines.map((line, place) => ({ ...json(line), line, where: `Line ${place + 1}` }))
  return {
    rows: standingLines(parsed.filter(({ fault }) => !fault)).map(({ data, where }) => rowFrom(data, where)),
    problems: parsed.flatMap(({ fault, line, where }) =>
      fault && line.trim() ? `${where} is not whole JSON, and was left out.` : [],
    ),
  }
}

/** Obsidian's "image: ![[imp.png]]" and "source: [[Book]], p. 3" are not YAML. */
const WIKI_LINK = /!?\[\[([^[\]\n]{1,200})\]\]/g

function fromYaml(text: string): Taken {
  // Every value stays a string, so that 1-1 and 1/2 stay as typed.
  const documents = [
    ...parseAllDocuments(text.replace(WIKI_LINK, '$1').replaceAll('\u00A0', ' '), {
      schema: 'failsafe',
      uniqueKeys: false,
      prettyErrors: false,
      logLevel: 'silent',
    }),
  ]
  return {
    rows: documents.flatMap((document) =>
      document.errors.length > 0 || !document.toJS() ? [] : rowsOf(document.toJS()),
    ),
    problems: documents.flatMap(({ errors }) =>
      errors
        .slice(0, 1)
        .map(
          ({ pos, message }) =>
            `This is not whole YAML: it goes wrong at line ${text.slice(0, pos[0]).split('\n').length} (${/^\t/m.test(text) ? 'YAML is indented with spaces, and this has tabs' : message}).`,
        ),
    ),
  }
}

const hasNumbers = ({ cells }: Row): boolean => [...cells.keys()].some((name) => isCore(labelFor(name)))

/** Markdown can hold Fantasy Statblocks, in its front matter or in fences, and tables, among its prose. */
function fromProse(text: string): Taken {
  const taken: Taken[] = []
  const unfenced = text
    .replace(/^---\n((?:.*\n){1,300}?)---$/my, (whole, yaml) => {
      const rows = fromYaml(yaml).rows.filter(hasNumbers)
      taken.push({ rows, problems: [] })
      return rows.length > 0 || /^statblock:/im.test(yaml) ? '' : whole
    })
    .replace(/^```statblock *\n((?:(?!```).*(?:\n|$(?!\n))){1,500})(?:```)?/gim, (_, yaml) => {
      taken.push(fromYaml(yaml))
      return ''
    })
  const rest = unfenced.replace(/(?:^\|.*(?:\n|$)){2,}/gm, (table) => {
    const lines = table.split('\n').map((line) => line.replace(/\*\*/g, ''))
    const header = headerIn(lines.slice(0, 1), false)
    if (header) taken.push(rowsUnder(header, lines))
    return header ? '\n' : table
  })
  return { rows: taken.flatMap(({ rows }) => rows), problems: taken.flatMap(({ problems }) => problems), rest }
}

/** "- name: Orc", with more keys indented under it, or such a list under a key. */
const YAML_LIST = /^\s*(?:\w+:\n *)?- \w+:.*\n +\w+:/

/** All of a JSON or YAML text, in the fence that a chat or a wiki puts around it. */
const FENCED = /^\s*```(json|ya?ml|(?=\n\s*[[{]))\n([^`]*)```\s*$/i

function takeApart(text: string, fileName: string): Taken {
  const [, language, inside] = FENCED.exec(text) ?? []
  if (inside) return takeApart(inside, language && !/json/i.test(language) ? `.${language}` : '')
  if (/"format": ?"sunder-/.test(text.slice(0, 40)))
    return {
      rows: [],
      problems: ['This is one of Sunder’s own files. Import a backup from Settings, and encounters from a campaign.'],
    }
  if (/\.(?:json|jsonl|ndjson|db)$/i.test(fileName) || /^\s*(?:\[\s*\{|\{\s*")/.test(text.slice(0, 1000)))
    return fromJson(text)
  if (/\.ya?ml$/i.test(fileName)) return fromYaml(text)
  const pastedYaml = YAML_LIST.test(text.slice(0, 1000)) ? fromYaml(text) : undefined
  if (pastedYaml?.problems.length === 0 && pastedYaml.rows.every(hasNumbers)) return pastedYaml
  const lines = text.split('\n')
  const header = headerIn(lines.slice(0, 30), /\.[ct]sv$/i.test(fileName))
  const isMarkdown = header && lines[header.line]?.startsWith('|') && !/\.[ct]sv$/i.test(fileName)
  return header && !isMarkdown ? rowsUnder(header, lines) : fromProse(text)
}

function textFrom(source: Source): Result<string> {
  const big = 'text' in source ? tooBig(source.text.length, 'pastedText') : tooBig(source.bytes.length, 'bestiaryFile')
  if (big) return fail(big)
  if ('text' in source) return ok(source.text)
  try {
    return ok(new TextDecoder('utf-8', { fatal: true }).decode(source.bytes))
  } catch {
    return fail(
      'This is not UTF-8 text. From a spreadsheet, save it as “CSV UTF-8”. From a PDF, copy the text and paste it.',
    )
  }
}

export const nothing = (problem: string): MonstersRead => ({ candidates: [], columns: [], problems: [problem] })

export function readSource(source: Source, mapping: Mapping = {}): MonstersRead {
  const text = textFrom(source)
  if (!text.ok) return nothing(text.error)
  if (text.value.trim() === '') return nothing('This is empty.')
  let taken: Taken
  try {
    taken = takeApart(
      text.value.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'),
      'fileName' in source ? source.fileName : '',
    )
  } catch (error) {
    // The JSON and YAML parsers throw on nesting or aliases without end.
    return nothing(`This could not be taken apart: ${error instanceof Error ? error.message : error}.`)
  }
  const { rows, problems, rest = '' } = taken
  const blocks = blocksIn(rest)
  const isWhole = (block: Printed): boolean => [...STRENGTH, ...DEFENCE].some((label) => label in block)
  const entries = blocks.filter(isWhole)
  for (const { name } of blocks.filter((block) => !isWhole(block)))
    problems.push(`${name || 'A block'} has no HD, hp or AC, and was left out.`)
  if (rows.length + entries.length > MOST_ENTRIES)
    return nothing('One import takes at most 250,000 monsters. Split it up.')
  const columns = columnsOf(rows, mapping)
  const usable = columns.some(({ label }) => isCore(label) || label === 'variant')
  if (rows.length > 0 && !usable)
    problems.push('No column was recognised as hit dice, hit points or AC. Say what each column holds.')
  for (const row of usable ? rows : []) {
    const printed = printedIn(row, columns)
    const hasStats = Object.entries(printed).some(
      ([label, value]) => value && !['name', 'source', 'prose', 'defences'].includes(label),
    )
    if (/^(?:sub|grand )?totals?:?$/i.test(printed.name ?? ''))
      problems.push(`${row.where} is a total, and was left out.`)
    else if (hasStats || ('variant' in printed && printed.name)) entries.push(printed)
    else
      problems.push(
        `${row.where}${printed.name ? ` (${printed.name.slice(0, 60)})` : ''} has no numbers, and was left out.`,
      )
  }
  if (entries.length === 0 && problems.length === 0)
    problems.push('No stat block was found. Sunder looks for labels such as HD and AC.')
  return { candidates: entries.map(readEntry), columns, problems }
}
