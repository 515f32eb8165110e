import { dequal } from 'dequal/lite'
import * as v from 'valibot'
import { Combatant } from './combatant'
import { BLEEDING, hpOf, hurt, loseEffects } from './derived'

export const Editable = v.omit(Combatant, ['id'])
const REQUIRED = ['name', 'side', 'role', 'damage', 'status', 'injuries', 'conditions'] as const
const Clearable = v.keyof(v.omit(Editable, REQUIRED))

/** Only what an edit touched, so that it never overwrites a correction made to an earlier action. */
export const Changes = v.object({ set: v.partial(Editable), cleared: v.optional(v.array(v.string())) })
export type Changes = v.InferOutput<typeof Changes>

/** What an edit asks for, whether or not it is so already. A key whose value is undefined is cleared. */
export type Patch = Partial<Omit<Combatant, 'id'>>

/** An edit of one or several, by id. */
export type Edits = Record<string, Patch>

export function changesFor(someone: Combatant, patch: Patch): Changes | undefined {
  const had: Record<string, unknown> = someone
  const changed = Object.entries(patch).filter(([key, value]) => !dequal(had[key], value))
  if (changed.length === 0) return undefined
  const cleared = changed.filter(([, value]) => value === undefined).map(([key]) => key)
  return v.parse(Changes, {
    set: Object.fromEntries(changed.filter(([, value]) => value !== undefined)),
    cleared: cleared.length > 0 ? cleared : undefined,
  })
}

export function applyChanges(someone: Combatant, { set, cleared = [] }: Changes): void {
  const wasAtZero = hpOf(someone) === 0
  Object.assign(someone, set)
  // A later release may clear a field that this one has never heard of.
  for (const key of cleared) if (v.is(Clearable, key)) delete someone[key]
  hurt(someone, 0)
  if (someone.regrowth && someone.regrowth.burnt > someone.damage)
    someone.regrowth = { ...someone.regrowth, burnt: someone.damage }
  if (hpOf(someone) === 0) return
  if (someone.below) delete someone.below
  if (wasAtZero) loseEffects(someone, ({ name, does }) => name === BLEEDING && does)
}
