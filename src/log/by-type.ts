export interface Typed {
  type: string
}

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

export const allOf = <Member extends Typed, Type extends Member['type']>(
  members: readonly Member[],
  type: Type,
): Extract<Member, { type: Type }>[] =>
  members.filter((member): member is Extract<Member, { type: Type }> => member.type === type)

export const lastOf = <Member extends Typed, Type extends Member['type']>(
  members: readonly Member[],
  type: Type,
): Extract<Member, { type: Type }> | undefined =>
  members.findLast((member): member is Extract<Member, { type: Type }> => member.type === type)

export const lookUpIfAny = <Members, Type extends keyof Members, Context extends unknown[], Answer>(
  table: Partial<Handlers<Members, Context, Answer>>,
  type: Type,
  member: Members[Type],
  ...context: Context
): Answer | undefined => table[type]?.(member, ...context)
