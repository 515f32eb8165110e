/** Text as a search compares it: without case, accents or punctuation. */
export const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()

/** From 1. */
export const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ')

/** "Six" becomes "6", and any other word stays as it is. */
export const inDigits = (word: string): string => `${NUMBER_WORDS.indexOf(word.toLowerCase()) + 1 || word}`
