/** Whether a value has any of these fields, at any depth. */
export const holdsAnyOf = (fields: readonly string[], value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  Object.entries(value).some(
    ([key, inner]) => (fields.includes(key) && inner !== undefined) || holdsAnyOf(fields, inner),
  )
