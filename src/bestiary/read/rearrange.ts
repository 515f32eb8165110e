import { showAc } from '../../rules/d20'
import { ARMOUR } from '../../rules/heartbreaker'
import { ARMOURS } from '../../rules/stat-block'
import { labelFor } from './labels'

// Layouts in which a value does not follow its label are rewritten so that it does.

/** "Grik: 3 HD, 12 hp," is turned to "Grik: HD 3, hp 12,", and a block in square brackets gets round ones. */
export const labelsFirst = (line: string): string =>
  line
    .replace(
      /(?<=[:;,] |\()(\d{1,3}(?:[+/-]\d)?) ?(HD|hp)(?=[,;] (?:AC|HD|\d{1,3} ?(?:HD|hp)|\p{L}{2,12} [\d+])\b|[,;] \p{L}{2,12} \d)/giu,
      '$2 $1',
    )
    .replace(/\[((?:AL|AC|HD) [^[\]]{10,300})\]/g, '($1)')

/** "Medium Undead—Sentient—Chaotic" stands between a name and its numbers, with no label. */
export const withKindLabelled = (line: string): string =>
  line.replace(
    /^(?:small|medium|large) \p{L}+—[\p{L} -]{1,24}—(?:lawful|neutral|chaotic|any)[\p{L} ]{0,20}$/iu,
    'Type: $&',
  )

/** A table's corner says nothing about a monster: "| Statistic | Mire hag |". */
export const withoutCorner = (line: string): string =>
  line.replace(/^\| ?(?:stat(?:istic)?s?|attribute|property|field) ?\|(?: ?value ?\|$)?/i, '')

const FEWEST_IN_COLUMN = 4
const isLoneLabel = (line = ''): boolean => line.endsWith(':') && !!labelFor(line)

/** Copied from a PDF, a column of labels may come whole before its column of values. */
export function withColumnsZipped(printed: readonly string[]): string[] {
  const lines = [...printed]
  for (let start = 0; start < lines.length; start++) {
    let end = start
    while (isLoneLabel(lines[end])) end++
    const from = lines[end] === '' ? end + 1 : end
    const values = lines.slice(from, from + end - start)
    // With a value more or fewer than there are labels, nothing says which goes with which.
    const fits = values.length === end - start && values.every(Boolean) && !lines[from + values.length]
    if (fits && values.length >= FEWEST_IN_COLUMN)
      for (const [place, value] of values.entries()) {
        lines[start + place] += ` ${value}`
        lines[from + place] = ''
      }
    start = end
  }
  return lines
}

const UNARMOURED_AC = 10

/** The AC from which a d20 monster is taken to wear that armour, written both ways. */
function acFor(worn: string): string {
  const armour = ARMOURS.find((each) => each === worn.toLowerCase())
  return showAc(armour ? ARMOUR[armour].fromAc : UNARMOURED_AC, 'both')
}

/** A piece of its own on the line: ", maille," */
const WORN = /(?<=[,;] )(?:no armour|gambeson|maille|plate)(?=[,;.]|$)/i
/** ", 2 attacks" */
const BARE_ATTACKS = /(?<=[,;] )(\d) attacks?(?=[,;.]|$)/i

/** "Bog knight: HD 5, maille, 2 attacks" is in the Heartbreaker's words, which have no labels. */
export function withArmourLabelled(line: string): string {
  if (!/\bHD:? \d|\d HD\b/i.test(line) || /\b(?:a?ac|armou?r class)\b/i.test(line)) return line
  return WORN.test(line) ? line.replace(WORN, (worn) => `AC ${acFor(worn)}`).replace(BARE_ATTACKS, 'Att $1') : line
}
