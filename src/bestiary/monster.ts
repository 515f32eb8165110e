import * as v from 'valibot'
import { event, plain } from '../log/entry'
import { StatBlock } from '../rules/stat-block'

/** The hit points listed for each. With none, they are rolled. */
const listedHp = v.optional(v.array(v.number()))

const AtHd = v.object({
  ...v.pick(StatBlock, ['ac', 'toHit', 'save', 'saves', 'xp', 'attacks', 'abilities', 'special']).entries,
  hp: listedHp,
})
/** What a book may print once for each choice of hit dice. */
export const FOLLOWS_HD = v.keyof(AtHd).options
export const ByHd = v.record(v.string(), AtHd)

/** A monster as a book gives it. */
export const Monster = v.object({
  ...StatBlock.entries,
  /** What tells it from others of its name: "Worker", "12 HD". */
  variant: v.optional(v.string()),
  /** The hit dice it may have, where the book gives a range and none has been chosen. */
  hdChoices: v.optional(v.array(v.string())),
  /** Where hit points are not rolled on the usual d8s. */
  hpDice: v.optional(v.string()),
  /** How many are met: a number, or dice. */
  appearing: v.optional(v.string()),
  hp: listedHp,
  /** For each of `hdChoices`, the numbers that differ between them. */
  byHd: v.optional(ByHd),
})
export type Monster = v.InferOutput<typeof Monster>

export const fullName = ({ name, variant }: Monster): string => (variant ? `${name} (${variant})` : name)

/** With its hit dice chosen, and the numbers that follow them. */
export function withHd({ hdChoices, byHd = {}, ...monster }: Monster, hd: string): Monster {
  const varying = FOLLOWS_HD.filter((key) => hd in byHd && Object.values(byHd).some((each) => key in each))
  return plain({ ...monster, ...Object.fromEntries(varying.map((key) => [key, byHd[hd]?.[key]])), hd })
}

export const OwnMonster = v.object({
  ...Monster.entries,
  id: v.string(),
  /** The import that it came with. `from` is the name of the file, and pasted text has none. */
  imported: v.optional(v.object({ id: v.string(), from: v.optional(v.string()), time: v.number() })),
  /** What the reader could not use or had to guess. An edit clears them. */
  remarks: v.optional(v.array(v.string())),
})
export type OwnMonster = v.InferOutput<typeof OwnMonster>

export const BestiaryEvent = v.variant('type', [
  event('BestiaryOpened', {}),
  event('MonstersSaved', {
    monsters: v.array(OwnMonster),
    /** A large import takes several entries, and this is how many monsters they hold in all. */
    total: v.optional(v.number()),
    /** For an edit of one monster: what it was before, so that it merges field by field. */
    was: v.optional(OwnMonster),
  }),
  event('MonstersDeleted', { ids: v.array(v.string()) }),
])
export type BestiaryEvent = v.InferOutput<typeof BestiaryEvent>

const likenesses = new WeakMap<Monster, string>()

/** The same for any two monsters whose every field is. Parsing puts the fields in one order, and drops the id. */
export function likenessOf(monster: Monster): string {
  const likeness = likenesses.get(monster) ?? JSON.stringify(v.parse(Monster, monster))
  likenesses.set(monster, likeness)
  return likeness
}
