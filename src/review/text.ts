/** Signs that Markdown or a chat acts on anywhere: "*bold*", "<b>", "@everyone". */
const MARKUP = /[\\`*_[\]<>|#~&$@]/g
/** What would begin a list or underline a heading: "- a", but not "-3". */
const BULLET = /^[-+=](?!\d)/
/** "1. a" */
const NUMBERED_ITEM = /^(\d+)([.)])(?= |$)/
/** The sign that makes a link of "https://a" or "www.a". */
const LINK_SIGN = /:(?=\/\/)|(?<=www)\./gi

/** On one line, with nothing in it that Markdown would act on. */
export const asMarkdown = (words: string | number): string =>
  `${words}`
    .replace(/\s+/g, ' ')
    .trim()
    .replace(MARKUP, '\\$&')
    .replace(BULLET, '\\$&')
    .replace(NUMBERED_ITEM, '$1\\$2')
    .replace(LINK_SIGN, '\\$&')

/** "5,460" */
export const inThousands = (figure: number): string => figure.toLocaleString('en')
