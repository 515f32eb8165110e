/**
 * How many times a check that repeats itself, such as a property with many seeds, is to run. With THOROUGH set, as it is
 * in CI, that is the full number. Otherwise it is the first quarter of the same runs.
 */
export const runs = (full) => (process.env.THOROUGH ? full : Math.ceil(full / 4))
