/** How each file that Sunder writes begins. A spreadsheet may have saved one again with other separators or quotes. */
const OPENINGS = {
  backup: /^\s*\{[^[]*"format":\s*"sunder-backup"/,
  encounters: /^\s*\{[^[]*"format":\s*"sunder-encounters"/,
  monsters: /^\W*Name\W+Variant\W+Hit dice\W+Ascending AC\W/i,
  recap: new RegExp(
    [
      /^\W*Fight\W+Round\W+Time\W+Kind\W+Who\W+Whom\W/,
      /^<!doctype html>[\s\S]*default-src 'none'; style-src 'unsafe-inline'/,
      // The short one: a title, and then only a list, which tells how the party fared.
      /^.+\r?\n\r?\n(?:- .+\r?\n)*- The party (?:beat|broke|lost|fought|is still|won|earned) .+(?:\r?\n- .+)*\s*$/,
      // "Won in 3 rounds.", and then the heading of a round.
      /^# [\s\S]*\n(?:(?:Won|Lost|Broken off) (?:in|before) [\w ]+|Unfinished)\.\s+#/,
    ]
      .map(({ source }) => source)
      .join('|'),
    'i',
  ),
}
export type SunderFile = keyof typeof OPENINGS

/** How much of a file is enough to tell. */
const HEAD = 20_000

const KINDS = Object.keys(OPENINGS).filter((kind): kind is SunderFile => kind in OPENINGS)

export const kindOfText = (text: string): SunderFile | undefined =>
  KINDS.find((kind) => OPENINGS[kind].test(text.slice(0, HEAD)))

/** One that cannot be read, such as a folder, is of no kind. */
export const kindOfFile = (file: Blob): Promise<SunderFile | undefined> =>
  file
    .slice(0, HEAD)
    .text()
    .then(kindOfText, () => undefined)
