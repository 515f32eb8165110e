import type { Field, FormContext } from '../games/kit/sheet-fields'
import { allGames, type WholeGame, wholeGameOf } from '../games/whole-games'

export const gamesIn = (context: FormContext): WholeGame[] => (context.everyGame ? allGames() : [wholeGameOf(context)])

/** Everything on a sheet that is typed, in the order it is asked for. */
export function fieldsFor(context: FormContext): [string, Field][] {
  const all: [string, Field][] = []
  // A second game's own fields each go before the next field that the two share.
  for (const {
    form: { fields },
  } of gamesIn(context)) {
    let before = all.length
    for (const [key, field] of Object.entries(fields).reverse()) {
      const known = all.findIndex(([other]) => other === key)
      if (known < 0) all.splice(before, 0, [key, field])
      else before = known
    }
  }
  return all.filter(([, { roles, when }]) => (!roles || roles.includes(context.role)) && (!when || when(context)))
}
