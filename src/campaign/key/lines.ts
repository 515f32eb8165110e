import { EMPHASIS, plainSigns, QUOTE_MARKS, withoutTags } from '../../bestiary/read/tidy'

/** One line of a key, without its markup. */
export interface Line {
  /** Counting from 1. */
  number: number
  text: string
  /** How it was set off from the lines round it. */
  look: 'heading' | 'bold' | 'plain'
  indent: number
  /** The words in bold that it opens with. */
  opening?: string
}

/** "[Moon pool](#moon-pool)", "![a map](map.png)" */
const LINK = /!?\[([^[\]]{0,200})\]\([^()\s]{0,300}\)/g
/** The 19 of a link to "19 Priests" counts nobody. */
const LINK_TO_ROOM = /^\d{1,3} \p{Lu}{2}/u
const BOLD_OPENING = /^(?:\w{1,4}[.):]? )?(?:\*\*|__)(.{1,120}?)(?:\*\*|__)/

const unmarked = (text: string): string =>
  text
    .replace(LINK, (_, words: string) => (LINK_TO_ROOM.test(words) ? `room ${words}` : words))
    .replace(EMPHASIS, '')
    .replace(/ +/g, ' ')
    .trim()

function lineFrom(printed: string, place: number): Line {
  const bare = printed
    .trim()
    .replace(QUOTE_MARKS, '')
    .replace(/^[-*+•] +/, '')
  const [, heading] = /^#{1,6} ?([^#].*)/.exec(bare) ?? []
  const opening = BOLD_OPENING.exec(heading ?? bare)?.[1]
  const isRule = /^[\s|:=_*-]*$/.test(bare)
  return {
    number: place + 1,
    text: isRule ? '' : unmarked((heading?.replace(/ #{1,6}$/, '') ?? bare).replace(/^\| ?| ?\|$/g, '')),
    look: heading ? 'heading' : opening ? 'bold' : 'plain',
    indent: printed.length - printed.trimStart().length,
    opening: opening && unmarked(opening),
  }
}

/** Text as it is copied from a PDF, a web page or Markdown. */
export const linesOf = (text: string): Line[] =>
  plainSigns(withoutTags(text.replace(/<h\d(?: [^<>]{0,200})?>/gi, '\n# ')))
    .replace(/\u00A0/g, ' ')
    .split(/\r\n|[\r\n\f]/)
    .map(lineFrom)
