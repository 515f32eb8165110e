import type { Typed } from './history'

export type ByType<Union extends Typed> = { [Member in Union as Member['type']]: Member }

/** A function for every member of a union: an exhaustive switch that can be put together from parts. */
export type Handlers<Members, Context extends unknown[], Answer> = {
  [Type in keyof Members]: (member: Members[Type], ...context: Context) => Answer
}

export const lookUp = <Members, Type extends keyof Members, Context extends unknown[], Answer>(
  table: Handlers<Members, Context, Answer>,
  type: Type,
  member: Members[Type],
  ...context: Context
): Answer => table[type](member, ...context)
