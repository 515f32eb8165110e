/** CI sets this. Without it every test still runs, but those that repeat themselves do so less often. */
export const IS_THOROUGH = !!process.env.THOROUGH

/** How many times to repeat a check, such as a property with many seeds: in full, or the first eighth of the same runs. */
export const runs = (full) => (IS_THOROUGH ? full : Math.ceil(full / 8))
