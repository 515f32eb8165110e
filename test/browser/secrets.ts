/** A test marks each secret: a word by "zz", hit points by being from 900 to 919, and XP by being 4343. */
const SECRETS = /zz\w+|(?<!\d)(?:9[01]\d|4,?343)(?!\d)/gi

// Ids are random, so now and then one holds a mark by chance.
const CONNECTION_ID = /"sid":"[\w-]{20}"/g
/** Two 32-bit numbers in base 36, each padded to seven digits. */
const SUNDER_ID = /\b(?:[01][a-z\d]{6}){2}\b/g

/** The marked secrets in what the relay has sent to a phone. */
export const secretsIn = (frames) =>
  frames.flatMap((frame) => frame.replace(CONNECTION_ID, '').replace(SUNDER_ID, '').match(SECRETS) ?? [])
