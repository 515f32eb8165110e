import type { Grid } from './grid'
import { type Recap, roundsIn } from './recap'
import { asMarkdown as text } from './text'

const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`

const table = ({ caption, head, rows }: Grid): string =>
  [
    `## ${text(caption)}`,
    '',
    row(head.map(text)),
    row(head.map(() => '---')),
    ...rows.map((cells) => row(cells.map(text))),
  ].join('\n')

export function markdownOf({ title, lines, notes = '', fights, tables }: Recap): string {
  const several = fights.length > 1 || fights[0]?.name !== title
  const blocks = [
    `# ${text(title)}`,
    lines.map((line) => `- ${text(line.text)}`).join('\n'),
    ...notes.split('\n').map(text),
    ...fights.flatMap(({ name, outcome, story }) => [
      several ? `## ${text(name)}` : '',
      `${outcome}.`,
      ...roundsIn(story).flatMap(({ name, told }) => [
        `${several ? '###' : '##'} ${name}`,
        told.map((each) => `- ${text(each)}`).join('\n'),
      ]),
    ]),
    ...tables.map(table),
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}
