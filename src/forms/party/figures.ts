import type { FormText } from '../../games/kit/form-reading'
import { bxClassNamed } from '../../rules/bx'

/** What a line says of someone. Most of it is by the names of the sheet's own fields. */
export type Said = FormText

const CLASS_LETTERS: Partial<Record<string, string>> = {
  f: 'Fighter',
  ftr: 'Fighter',
  c: 'Cleric',
  cl: 'Cleric',
  clr: 'Cleric',
  m: 'Magic-User',
  t: 'Thief',
  th: 'Thief',
  thf: 'Thief',
  d: 'Dwarf',
  e: 'Elf',
  h: 'Halfling',
}

/** "F", "mu" and "fighter" are spelt as B/X spells them, and any other class as it was typed. */
export function classNamed(typed: string): string {
  const lower = typed.toLowerCase()
  if (Object.hasOwn(CLASS_LETTERS, lower)) return CLASS_LETTERS[lower] ?? typed
  return /^(?:mage|wizard)$/.test(lower) ? typed : (bxClassNamed(typed) ?? typed)
}

export const CLASS_WORDS =
  'fighter|fighting[- ]man|cleric|thief|magic[- ]?user|m-?u|mage|wizard|dwarf|elf|halfling|paladin|ranger|druid|monk|assassin|illusionist|bard|barbarian|knight|acrobat'
const PEOPLES = '(?:(?:human|dwarf|dwarven|elf|elven|half-elf|halfling|gnome|half-orc) )?'
const CLASS = `${PEOPLES}(${CLASS_WORDS})`
const LEVEL = String.raw`(?:level|lvl|lv|l)\.?`

const rank = (className = '', hd?: string): Said => ({ className: classNamed(className), hd })

const inThousands = (figure = ''): Said => ({ experience: `${Math.round(Number(figure) * 1000)}` })

/** Each is an example, the pattern that finds it, and what it says. The first to match a stretch of text takes it. */
const FIGURES: [example: string, pattern: string, said: (...found: string[]) => Said][] = [
  ['+10% XP', String.raw`(?:xp )?(?:bonus:? )?([+-]?\d{1,3}) ?%(?: xp)?(?: bonus)?`, (xpBonus) => ({ xpBonus })],
  ['XP 17.5k', String.raw`xp:? ?(\d+(?:\.\d+)?)k`, inThousands],
  ['250k XP', String.raw`(\d+(?:\.\d+)?)k ?xp`, inThousands],
  ['XP 32,410', String.raw`(?:xp|exp|experience):? ?(\d+(?:,\d{3})*)`, (experience) => ({ experience })],
  ['24/31 hp', String.raw`(\d+) ?(?:/|of) ?(\d+) ?(?:hp|hit points)`, (hp, maxHp) => ({ hp, maxHp })],
  ['hp 24/31', String.raw`(?:hp|hit points):? ?(\d+) ?(?:/|of) ?(\d+)`, (hp, maxHp) => ({ hp, maxHp })],
  [
    'AC 2 [17]',
    String.raw`a?ac:? ?(-?\d+) ?[[(/] ?(-?\d+)[\])]?`,
    (one, other) => ({ ascending: `${Math.max(+one, +other)}` }),
  ],
  ['AAC 17', String.raw`aac:? ?(\d+)`, (ascending) => ({ ascending })],
  ['AC 17', String.raw`(?:ac|armou?r class):? ?(-?\d+)`, (ac) => ({ ac })],
  ['THAC0 17 [+2]', String.raw`thac[0o]:? ?(\d+)(?: ?\[[+-]?\d+\])?`, (thac0) => ({ thac0 })],
  ['to-hit +2', String.raw`(?:to[- ]hit|attack bonus|ab|bab):? ?([+-]?\d+)`, (toHit) => ({ toHit })],
  [
    'saves 12 13 14 15 16',
    String.raw`(?:saves?|sv):? ?((?:[a-z]?\d{1,2}[ /]){4}[a-z]?\d{1,2})`,
    (saves) => ({ saves }),
  ],
  ['save 12', String.raw`(?:saving throw|save|sv):? ?(\d+)\+?`, (save) => ({ save })],
  ['Str 16', String.raw`(?:strength|str):? ?(\d+)(?: ?\([+-]\d\))?`, (strength) => ({ strength })],
  ['morale 2d6', String.raw`(?:morale|ml):? ?(\d+)d6`, (moraleDice) => ({ moraleDice })],
  ['morale dice 2', String.raw`morale dice:? ?(\d+)(?:d6)?`, (moraleDice) => ({ moraleDice })],
  ['morale 8', String.raw`(?:morale|ml):? ?(\d+)`, (morale) => ({ morale })],
  ['Fighting 3', String.raw`fighting:? ?(\d+)`, (fighting) => ({ fighting })],
  ['DEX 2', String.raw`dex(?: dice)?:? ?(\d+)`, (dex) => ({ dex })],
  ['move 120′', String.raw`(?:move|mv):? ?(\d+['′’]?(?: ?\(\d+['′’]?\))?)`, (move) => ({ move })],
  ['5th-level Fighter', String.raw`(\d+)(?:st|nd|rd|th)[- ](?:level|lvl) ${CLASS}`, (hd, name) => rank(name, hd)],
  ['level 5 Fighter', String.raw`${LEVEL} ?(\d+) ${CLASS}`, (hd, name) => rank(name, hd)],
  ['Fighter 5', String.raw`${CLASS}(?:[ :-]*(?:${LEVEL} ?)?(\d{1,3})(?![\d/]| ?(?:hp|xp)(?!:? ?\d)))`, rank],
  ['F5', String.raw`(f|ftr|c|cl|clr|m|t|th|thf|e|h)(\d{1,2})`, rank],
  ['level 5', String.raw`(?:${LEVEL}|hd):? ?(\d+)`, (hd) => ({ hd })],
  ['hp 31', String.raw`(?:max hp|hp|hit points):? ?(\d+)(?! ?(?:ac|xp)\b(?!:? ?-?\d))`, (maxHp) => ({ maxHp })],
  ['31 hp', String.raw`(\d+) ?(?:hp|hit points)(?: each)?`, (maxHp) => ({ maxHp })],
  ['32,410 XP', String.raw`(\d+(?:,\d{3})*) ?xp`, (experience) => ({ experience })],
  ['17 AC', String.raw`(-?\d+) ?ac`, (ac) => ({ ac })],
  ['3 HD', String.raw`(\d+) ?hd`, (hd) => ({ hd })],
  ['+2 to hit', String.raw`(?<=^|[,;] ?)([+-]\d+) to[- ]hit`, (toHit) => ({ toHit })],
  ['serves Morgan', '(?:serves|serving|employer:?|hired by|works for) ([^,;()]+)', (serves) => ({ serves })],
  ['retainer of Morgan', '(?:retainer|henchman|hireling) (?:of|to) ([^,;()]+)', (serves) => ({ serves })],
]

// A figure is whole words, and never the start of dice.
const PATTERNS = FIGURES.map(
  ([, pattern, said]) => [new RegExp(String.raw`(?<![\p{L}\d])${pattern}(?![\p{L}\d]|\.\d)`, 'iu'), said] as const,
)

/** Where the first figure in a line begins. */
export const firstFigureIn = (line: string): number =>
  Math.min(line.length, ...PATTERNS.map(([pattern]) => pattern.exec(line)?.index ?? line.length))

/** The figures in some text, and the text with a comma in the place of each. A second of one kind is left there. */
export function takeFigures(text: string): { said: Said; left: string } {
  const said: Said = {}
  let left = text
  for (const [pattern, read] of PATTERNS) {
    const [, ...found] = pattern.exec(left) ?? []
    const figures = found.length > 0 && read(...found)
    if (!figures || Object.keys(figures).some((key) => said[key] !== undefined)) continue
    Object.assign(said, figures)
    left = left.replace(pattern, ',')
  }
  return { said, left }
}
