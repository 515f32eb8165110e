import * as v from 'valibot'
import type { Typed } from '../log/by-type'
import { refuse } from '../log/refusal'
import { isFace } from '../rules/dice'
import { LIMITS } from '../rules/limits'
import { Settings } from '../rules/settings'
import { Combatant } from './combatant'
import type { Recruits } from './muster'
import type { Patch } from './patch'
import { Editable } from './patch'

// What the fields of a command may hold. A limit that a referee can run into has a message of its own.

const whole = (least: number, most: number, message?: string): v.GenericSchema<number> =>
  v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message))

/** Ids are the keys of records, where "constructor" is already taken. */
export const id = v.pipe(
  v.string(),
  v.maxLength(LIMITS.name),
  v.check((text) => !(text in Object.prototype)),
)
export const ids = v.array(id)
export const flag = v.optional(v.boolean())
export const amount = whole(0, LIMITS.amount, 'Enter a whole number from 0 to 99,999.')
export const xp = whole(0, LIMITS.xp, 'Enter a whole number from 0 to 9,999,999.')
export const share = v.pipe(
  v.number(),
  v.check((shares) => v.is(amount, shares * 2), 'Shares go by halves, from 0.'),
)
/** An index into a list. */
export const place = whole(0, Number.MAX_SAFE_INTEGER)
export const bonus = whole(-LIMITS.amount, LIMITS.amount)
export const successes = whole(0, 2)
export const face = (sides: number): v.GenericSchema<number> =>
  v.pipe(
    v.number(),
    v.check(
      (shown) => isFace(shown, sides),
      ({ input }) => `A d${sides} has no ${input}.`,
    ),
  )
/** From the table. Without them, Sunder rolls. */
export const faces = (sides: number): v.OptionalSchema<v.GenericSchema<number[]>, undefined> =>
  v.optional(v.array(face(sides)))

type TextKind = 'name' | 'note'

const trimmed = (kind: TextKind): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    // The first use of a locale is slow, so it is not done as the app starts.
    v.maxLength(LIMITS[kind], () => `A ${kind} is at most ${LIMITS[kind].toLocaleString('en')} characters.`),
    v.trim(),
  )

export const text = (kind: TextKind, ifBlank: string): v.GenericSchema<string> =>
  v.pipe(trimmed(kind), v.nonEmpty(ifBlank))

/** Blank text is none. */
export const optionalText = (
  kind: TextKind,
): v.OptionalSchema<v.GenericSchema<string, string | undefined>, undefined> =>
  v.optional(
    v.pipe(
      trimmed(kind),
      v.transform((written) => written || undefined),
    ),
  )

export const name = text('name', 'Give a name.')

/** The rules loop over these numbers, so an absurd one would hang the page. */
function canBeRolled({ fighting, dex, moraleDice, attacks = [], weapon, harness, spares = [] }: Patch): boolean {
  const counts = [fighting, dex, moraleDice, ...attacks.map(({ count }) => count)]
  const qualities = [weapon, harness, ...spares].map((gear) => gear?.quality)
  return (
    counts.every((count = 0) => count <= LIMITS.dice) && qualities.every((sides = 1) => isFace(sides, LIMITS.sides))
  )
}

const playable = <Sheet extends Patch>(schema: v.GenericSchema<Sheet>): v.GenericSchema<Sheet> =>
  v.pipe(
    schema,
    v.check((sheet) => canBeRolled(sheet), 'That sheet asks for dice that Sunder cannot roll.'),
  )

const editable = v.partial(Editable).entries
const group = v.optional(v.object({ id, name: v.string() }))

export const combatants = v.array(playable(v.object({ ...Combatant.entries, id, group })))

export const patch: v.GenericSchema<Patch> = v.pipe(
  playable(v.object({ ...editable, group, name: v.optional(name), note: optionalText('note') })),
  v.check((fields) => !('name' in fields) || !!fields.name, 'Give a name.'),
)
export const edits = v.record(id, patch)

export const recruits: v.GenericSchema<Recruits> = v.object({
  sheet: playable(v.object({ ...editable, name, side: Combatant.entries.side, role: Combatant.entries.role })),
  count: v.optional(whole(1, Number.MAX_SAFE_INTEGER, 'Add at least one.')),
  plural: v.optional(name),
  hp: v.optional(v.union([v.literal('roll'), v.array(v.number())])),
})

/** A fight or a campaign keeps the game that it began with. */
export const houseRules = v.partial(v.omit(Settings, ['game']))

/** The command's fields as the schema reads them, or a refusal that names the one at fault. */
export function parseFields<Fields>(schema: v.GenericSchema<unknown, Fields>, command: Typed): Fields {
  const unclear = 'Sunder did not understand that.'
  const read = v.safeParse(schema, command, { abortEarly: true, message: unclear })
  if (read.success) return read.output
  const [issue] = read.issues
  const field = issue.message === unclear && v.getDotPath(issue)
  return refuse(field ? `Sunder did not understand the ${field} of that ${command.type}.` : issue.message)
}

const Named = v.object({ type: v.string() })

/** Finds a command's definition, and checks the command against its schema. */
export function parseCommand<Definition extends { schema: v.GenericSchema<unknown, object> }>(
  command: unknown,
  definitionOf: (type: string) => Definition | undefined,
): { definition: Definition; fields: object } {
  const type = v.is(Named, command) ? command.type : ''
  const definition = definitionOf(type) ?? refuse('That cannot be done just now.')
  return { definition, fields: parseFields(definition.schema, command as Typed) }
}
