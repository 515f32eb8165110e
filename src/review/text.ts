/** On one line, with nothing in it that Markdown would act on. */
export const asMarkdown = (words: string | number): string =>
  `${words}`
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>|#~&$@]/g, '\\$&')
    .replace(/^[-+=](?!\d)/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')
    .replace(/:(?=\/\/)|(?<=www)\./gi, '\\$&')

/** "5,460" */
export const inThousands = (figure: number): string => figure.toLocaleString('en')
