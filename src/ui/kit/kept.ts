import * as v from 'valibot'

/** One value in `localStorage`. Where the browser refuses it, the page goes on without. */
export function kept<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
): { read(): Value | undefined; write(value: Value): Value } {
  return {
    read() {
      try {
        return v.parse(schema, JSON.parse(localStorage.getItem(name) ?? ''))
      } catch {
        return undefined
      }
    },
    write(value) {
      try {
        localStorage.setItem(name, JSON.stringify(value))
      } catch {}
      return value
    },
  }
}
