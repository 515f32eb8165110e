type Log = { entries: readonly { id: string }[] }

export const holds = ({ entries }: Log, id: string | undefined): boolean => entries.some((entry) => entry.id === id)

/** A fight is known by this on every device, whatever id it is kept under. */
export const openingOf = ({ entries }: Log): string => entries[0]?.id ?? ''

export const newestOf = ({ entries }: Log): string => entries.at(-1)?.id ?? ''
