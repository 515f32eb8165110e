/** Fields that change what replay derives. A release that passed over them would show another fight. */
const DERIVING = new Set(['abilities', 'does', 'below', 'noTurns', 'inPlay', 'host', 'atZero'])

/** Whether an event holds, at any depth, something that only version 2 of the format can replay. */
export const needsVersion2 = (value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  Object.entries(value).some(([key, inner]) => (DERIVING.has(key) && inner !== undefined) || needsVersion2(inner))
