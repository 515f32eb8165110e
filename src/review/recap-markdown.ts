import type { Grid } from './grid'
import { type Recap, roundsIn } from './recap'

/** On one line, with nothing in it that Markdown would act on. */
const text = (words: string | number): string =>
  `${words}`
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>|#~&$@]/g, '\\$&')
    .replace(/^[-+=](?!\d)/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')
    .replace(/:(?=\/\/)|(?<=www)\./gi, '\\$&')

const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`

const table = ({ caption, head, rows }: Grid): string =>
  [
    `## ${text(caption)}`,
    '',
    row(head.map(text)),
    row(head.map(() => '---')),
    ...rows.map((cells) => row(cells.map(text))),
  ].join('\n')

export function markdownOf({ title, notes = '', fights, tables }: Recap): string {
  const several = fights.length > 1 || fights[0]?.name !== title
  const blocks = [
    `# ${text(title)}`,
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
