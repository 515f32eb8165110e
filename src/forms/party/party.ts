import type { Combatant, Role } from '../../fight/combatant'
import { ifAny } from '../../fight/effects/in-force'
import type { Recruits } from '../../fight/muster'
import { listOf } from '../../fight/names'
import type { FormContext } from '../../games/kit/sheet-fields'
import { wholeGameOf } from '../../games/whole-games'
import type { Ability } from '../../rules/abilities/ability'
import { LIMITS } from '../../rules/limits'
import { fail, ok, type Result } from '../../rules/result'
import type { Settings } from '../../rules/settings'
import { parseWhole } from '../../rules/typed-text'
import { fieldsFor } from '../fields'
import { shownIn } from '../following'
import { readRecruits, usualFor } from '../sheet-form'
import type { Said } from './figures'
import { actionsSaid, FOLLOWER, saidIn } from './line'
import { type SheetRow, sheetIn } from './sheet'

/** Someone who is about to join, or several followers. */
export interface Newcomer {
  recruits: Recruits
  /** The name of a follower's employer. */
  serves?: string
  remarks: string[]
}

interface ReadParty {
  newcomers: Newcomer[]
  /** Each names a line that was left out, and says why. */
  problems: string[]
  remarks: string[]
  /** The text of those lines, to be mended and read again. */
  leftOut: string
}

const MOST_LINES = 500
const LONGEST_LINE = 2000
const SHOWN_OF_A_LINE = 24

function roleOf({ name = '', follows, serves, count = '1', hd, className, fighting }: Said, settings: Settings): Role {
  // "Torchbearer, 3 hp" is one, and "Levy, Fighter 2" is only called so.
  const goesByKind = FOLLOWER.test(name) && !className && !fighting
  if (!follows && !goesByKind && !serves && count === '1' && hd !== '0') return 'character'
  return wholeGameOf({ settings }).sheet.follower === 'Hireling' ? 'hireling' : 'retainer'
}

function labelOf(key: string, context: FormContext): string {
  const field = fieldsFor(context).find(([each]) => each === key)?.[1]
  return field?.label(context) ?? (key === 'name' ? 'Name' : key === 'count' ? 'How many' : 'Hit points')
}

/** Figures that not every sheet has a place for: how each is written, and the fields that would take it. */
const SOMETIMES_ASKED = {
  dex: ['DEX', 'dex'],
  strength: ['Strength', 'strength'],
  fighting: ['Fighting', 'fighting', 'rareFighting'],
  morale: ['morale', 'morale'],
  moraleDice: ['morale dice', 'moraleDice'],
  toHit: ['to-hit', 'toHit'],
  thac0: ['THAC0', 'toHit'],
  save: ['save', 'save'],
  saves: ['saves', 'saves'],
}

/** All that the line says and the sheet has no place for. */
function leftOver(said: Said, context: FormContext): string {
  const asked = fieldsFor(context).map(([key]) => key)
  const figures = Object.entries(SOMETIMES_ASKED).map(
    ([key, [word, ...fields]]) => said[key] && !fields.some((field) => asked.includes(field)) && `${word} ${said[key]}`,
  )
  return [...figures, said.other].filter(Boolean).join(', ')
}

function withActions(had: readonly Ability[] = [], said: Said): Ability[] | undefined {
  const named = actionsSaid(said)
  return ifAny([...had.filter(({ name }) => !named.some((action) => action.name === name)), ...named])
}

/** Fills in the sheet's own form, so that a line is checked as the form is, and what follows a class there does here. */
function newcomerFrom(said: Said, settings: Settings, room: number): Result<Newcomer> {
  const role = roleOf(said, settings)
  const context: FormContext = { role, side: 'party', settings }
  const line = wholeGameOf(context).form.fromLine?.(said, context) ?? { typed: {}, remarks: [] }
  const given = Object.entries({ ...said, ...line.typed }).filter(([, text]) => text !== undefined)
  const other = leftOver(said, context)
  const note = [said.note, other].filter(Boolean).join(', ')
  const entered = { ...usualFor(role, settings, []).typed, ...Object.fromEntries(given), note }
  const read = readRecruits(shownIn({ opened: {}, entered }, context), context, 'party', room)
  if (!read.ok)
    return fail(
      Object.entries(read.error)
        .map(([key, error]) => `${labelOf(key, context)}: ${error}`)
        .join(' '),
    )
  const { sheet, hp } = read.value
  const most = Array.isArray(hp) ? hp[0] : undefined
  const left = most === undefined ? ok(0) : parseWhole(said.hp ?? `${most}`, 0, most)
  if (!left.ok) return fail(`Hp now: ${left.error}`)
  const remarks = [...line.remarks, ...(other ? [`“${other}” is kept as a note.`] : [])]
  const whole = {
    ...sheet,
    ...line.rest?.(sheet),
    abilities: withActions(sheet.abilities, said),
    damage: (most ?? 0) - left.value,
  }
  return ok({ recruits: { ...read.value, sheet: whole }, serves: said.serves?.trim(), remarks })
}

/** "# The party", "Retainers:", or a rule. */
const isHeading = (line: string): boolean => /^#|^[^,;\d]*:$|^[^\p{L}\d]*$/u.test(line)

function rowsIn(text: string): SheetRow[] {
  let areFollowers = false
  return text.split(/\r\n|[\r\n]/).flatMap((printed, place) => {
    const line = printed
      .replace(/[\u00A0\uFEFF]/g, ' ')
      .replace(/[−–]/g, '-')
      .replace(/ +/g, ' ')
      .trim()
    if (/\p{L}/u.test(line) && isHeading(line)) areFollowers = /retainer|hench|hireling|follower/i.test(line)
    if (isHeading(line)) return []
    const said = line.length > LONGEST_LINE ? fail('It is too long for one character.') : saidIn(line)
    const inSection = said.ok && areFollowers ? ok({ follows: 'on', ...said.value }) : said
    return [{ where: `Line ${place + 1}`, text: printed, said: inSection }]
  })
}

const isBare = ({ said }: SheetRow): boolean => said.ok && Object.keys(said.value).length === 1

/** A first line with only a name, above lines that all say more. */
const titleAmong = ([first, ...rest]: readonly SheetRow[]): SheetRow | false =>
  !!first && isBare(first) && rest.length > 1 && !rest.some(isBare) && first

/** A follower serves whom their line names, or else the character above them. */
function employed(newcomer: Newcomer, characters: readonly string[], above: string | undefined): Newcomer {
  const { recruits, serves, remarks } = newcomer
  if (recruits.sheet.role === 'character') return newcomer
  if (!serves) {
    const guess = above ?? characters[0]
    const doubt = characters.length > 1 ? [`Taken to serve ${guess}. Add “serves” and a name to say otherwise.`] : []
    return { recruits, serves: guess, remarks: [...remarks, ...doubt] }
  }
  const called = (name: string): boolean => ` ${name} `.toLowerCase().includes(` ${serves.toLowerCase()} `)
  const employer = characters.find((name) => name.toLowerCase() === serves.toLowerCase()) ?? characters.find(called)
  return { recruits, serves: employer, remarks: employer ? remarks : [...remarks, `No character is called ${serves}.`] }
}

/** Typed lines, or a spreadsheet with a header. `party` are those who are in it already. */
export function readParty(text: string, settings: Settings, party: readonly Combatant[]): ReadParty {
  const refused = (problem: string): ReadParty => ({ newcomers: [], problems: [problem], remarks: [], leftOut: text })
  if (text.length > LIMITS.pastedText || text.split('\n').filter((line) => /\w/.test(line)).length > MOST_LINES)
    return refused(`A party is at most ${MOST_LINES} lines, and 1 MB.`)
  if (/[\0\uFFFD]/.test(text))
    return refused('This is not UTF-8 text. Save the spreadsheet as CSV UTF-8, or copy its cells.')
  const sheet = sheetIn(text)
  const names = new Set(party.flatMap(({ name, group }) => (group ? [] : [name.toLowerCase()])))
  let room = LIMITS.combatants - party.length
  const good: Newcomer[] = []
  const bad: (SheetRow & { error: string })[] = []
  const rows = sheet?.rows ?? rowsIn(text)
  const title = !sheet && titleAmong(rows)
  for (const row of rows.filter((each) => each !== title)) {
    const read = row.said.ok ? newcomerFrom(row.said.value, settings, room) : row.said
    const { sheet: { name = '' } = {}, count = 1 } = read.ok ? read.value.recruits : {}
    if (!read.ok) bad.push({ ...row, error: read.error })
    else if (count === 1 && names.has(name.toLowerCase()))
      bad.push({ ...row, error: `There is already someone called ${name}.` })
    else {
      good.push(read.value)
      if (count === 1) names.add(name.toLowerCase())
      room -= count
    }
  }
  const charactersIn = (some: readonly Pick<Combatant, 'name' | 'role'>[]): string[] =>
    some.filter(({ role }) => role === 'character').map(({ name }) => name)
  const sheets = good.map(({ recruits }) => recruits.sheet)
  const characters = charactersIn([...party, ...sheets])
  const shown = (line: string): string => (line.length > SHOWN_OF_A_LINE ? `${line.slice(0, SHOWN_OF_A_LINE)}…` : line)
  return {
    newcomers: good.map((each, place) => employed(each, characters, charactersIn(sheets.slice(0, place)).at(-1))),
    problems: bad.map(({ where, text, error }) => `${where} (${shown(text.trim())}): ${error}`),
    remarks: [
      ...(sheet?.unused.length ? [`Not read: ${listOf(sheet.unused)}.`] : []),
      ...(title ? [`${title.where} has only a name, and is taken for a title. Move it down if it is someone.`] : []),
    ],
    leftOut: bad.length > 0 ? [...(sheet ? [sheet.header] : []), ...bad.map((row) => row.text)].join('\n') : '',
  }
}
