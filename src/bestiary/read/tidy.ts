import { type Label, labelFor } from './labels'
import { labelsFirst, withArmourLabelled, withColumnsZipped, withKindLabelled, withoutCorner } from './rearrange'

/** Stands at the start of a line that was a heading. */
export const HEADING = '\uE000'

const TEX: Record<string, string> = { half: '1/2', minus: '-', x: '×', times: '×', '?': '/', ',': ' ' }

/** "\half", "\times" */
const TEX_SIGN = /\\(?:(half|minus|times|x)\b ?|([?,]))/g
/** "2–8", "2--8" */
const DASH = /[−–‐‑]|(?<=\d)(?:--|—)(?=\d)/g
/** "ﬁ", "８" */
const LIGATURE_OR_WIDE = /[\uFB00-\uFB06\uFF01-\uFF5E]/g
/** A soft hyphen, a space of no width, a byte order mark */
const INVISIBLE = /[\u00AD\u200B\uFEFF]/g

/** One spelling for the signs that typesetters have several of. */
export const plainSigns = (text: string): string =>
  text
    .replace(TEX_SIGN, (_, word, sign) => TEX[word ?? sign] ?? '')
    .replace(/\\(?=[^\w\s])/g, '')
    .replace(/(?<=\d)~(?=\p{L})/gu, ' ')
    .replace(/(?<=\d)(?=[½¼])/g, ' ')
    .replace(DASH, '-')
    .replace(/½|1⁄2/g, '1/2')
    .replace(/¼|1⁄4/g, '1/4')
    .replace(LIGATURE_OR_WIDE, (ligatureOrWide) => ligatureOrWide.normalize('NFKD'))
    .replace(INVISIBLE, '')

const ENTITIES: Record<string, string> = {
  nbsp: ' ',
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  rsquo: '’',
  times: '×',
  frac12: '1/2',
  ndash: '-',
}

/** The tag in "HD</b>:", which must leave no space. */
const TAG_BEFORE_PUNCTUATION = /<\/(?:b|i|a|u|em|strong|span)>(?=[,.;:)])/gi
/** "</dt> <dd>" */
const TERM_TO_DEFINITION = /:?\s{0,20}<\/dt>\s{0,20}<dd(?: [^<>]{0,200})?>/gi
/** "<br>", "</p>" */
const TAG_ENDING_A_LINE = /<(?:br|hr|\/p|\/li|\/dd|\/tr|\/div|\/h\d)\s?\/?>/gi
/** "<td class=stat>" */
const ANY_OTHER_TAG =
  /<\/?(?:p|b|i|a|u|em|strong|span|div|[uod]l|li|dt|h\d|table|tbody|thead|t[rdh])(?: [^<>]{0,200})?>/gi

export const withoutTags = (text: string): string =>
  text
    .replace(TAG_BEFORE_PUNCTUATION, '')
    .replace(TERM_TO_DEFINITION, ': ')
    .replace(TAG_ENDING_A_LINE, '\n')
    .replace(ANY_OTHER_TAG, ' ')
    .replace(/&(\w{2,6});/g, (whole, name) => ENTITIES[name] ?? whole)

const BULLET = /^[-*+•▶►‣] /

/** Stands at the start of each item in a list of special abilities. */
export const ITEM = '• '

/** Headings within one monster's entry. */
const SECTION = /^(?:combat|description|tactics|stats|statistics):?$/i
const ANNOUNCED: readonly (Label | undefined)[] = ['special', 'attacks', 'damage']

/** What follows a # is no name in "# Attacks: 2" or "# HD 2, AC 7", or where it only announces attacks or abilities. */
function asHeading(words: string): string {
  if (SECTION.test(words)) return ''
  if (ANNOUNCED.includes(labelFor(words)) && !/\d/.test(words)) return `${words.replace(/:$/, '')}:`
  const label = labelFor(/^([^:]{2,24}): ?\S|^(HD|AC) -?\d/.exec(words)?.slice(1).join('') ?? '')
  return label && label !== 'name' ? words : HEADING + words
}

/** "|---|---|", "```yaml" */
const RULE_OR_FENCE = /^[\s|:=_*-]*$|^(?:```|~~~)\w*$/
/** "> > " */
export const QUOTE_MARKS = /^(?:> ?){1,3}/
/** The star in "3d6*10" */
const STAR_AS_TIMES = /(?<=d\d{1,3})\*(?=\d{2})|(?<=d\d{1,3} )\*(?= \d{2})/g
/** "[Goblin](goblin.md)" */
const LINK = /\[([^[\]]{1,80})\]\([^()\s]{1,300}\)/g
/** The marks round "**bold**", "_slanted_" and "[[a link]]", but not the one in "hit_dice". */
export const EMPHASIS = /\[\[|\]\]|\*|`|__|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu

function plainLine(line: string): string {
  if (RULE_OR_FENCE.test(line)) return ''
  const [, heading] = /^#{1,6} (.*)/.exec(line) ?? []
  const bare = (heading?.replace(/ #{1,6} ?$/, '') ?? line)
    .replace(QUOTE_MARKS, '')
    .replace(BULLET, '')
    .replace(STAR_AS_TIMES, '×')
    .replace(LINK, (whole, words) => (/\p{L}/u.test(words) ? words : whole))
    .replace(EMPHASIS, '')
  const [first = '', ...cells] = labelsFirst(withArmourLabelled(withKindLabelled(withoutCorner(bare))))
    .split('|')
    .map((cell) => cell.trim())
    .filter(Boolean)
  if (heading !== undefined) return asHeading(first)
  return cells.length > 0 && labelFor(first)
    ? `${first.replace(/:$/, '')}: ${cells.join('; ')}`
    : [first, ...cells].join('; ')
}

/** After an empty line, a short item that leads straight to hit dice or AC is the next monster's name. */
const NAME_AS_ITEM = new RegExp(
  `(?<=${ITEM}.{0,400}\\n\\n)${ITEM}(?=[^\\n:.]{1,40}\\n(?:HD|AC|Hit Dice|Armou?r Class)\\b)`,
  'gi',
)

/** Text as copied from a PDF, a web page or Markdown, without its markup and with its lines as they were. */
export function plainText(text: string): string {
  const marked = text.replace(/<h\d(?: [^<>]{0,200})?>/gi, '\n# ').replace(/<li(?: [^<>]{0,200})?>/gi, '\n- ')
  const lines: string[] = []
  let listing = false
  for (const printed of plainSigns(withoutTags(marked)).split(/\r\n|[\r\n\f\u2028\u2029]/)) {
    const spaced = printed.replace(/\s+/g, ' ').trim()
    const line = plainLine(spaced)
    const isItem: boolean = listing && BULLET.test(spaced) && !labelFor(line.replace(/ ?[:\d].*/, ''))
    lines.push(isItem ? ITEM + line : line)
    if (line) listing = isItem || (line.length < 24 && labelFor(line) === 'special')
  }
  return withColumnsZipped(lines)
    .join('\n')
    .replace(NAME_AS_ITEM, '')
    .replaceAll(new RegExp(`\\n{2,9}${ITEM}`, 'g'), `\n${ITEM}`)
}

/** The ways a book says that there is nothing to say. */
export const isNothing = (value: string): boolean => /^(?:none|nil|n\/a|standard|[—-]{0,3})\.?$/i.test(value)

export const joinedLines = (lines: readonly (string | undefined)[]): string | undefined =>
  lines.filter(Boolean).join('\n') || undefined
