import * as v from 'valibot'
import { joinedLines, withoutTags } from './tidy'

// An actor of Foundry's Old-School Essentials system. Later exports say `system` where earlier ones say `data`.

const value = v.fallback(v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(String))), undefined)
const part = <const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.OptionalSchema<v.ObjectSchema<Entries, undefined>, undefined> => v.optional(v.object(entries))

const ItemData = v.object({ damage: value, pattern: value, description: value, counter: part({ max: value }) })
const Item = v.object({ name: v.string(), type: v.string(), data: v.optional(ItemData), system: v.optional(ItemData) })
const ActorData = v.object({
  hp: v.object({ hd: value, max: value }),
  ac: part({ value }),
  aac: part({ value }),
  thac0: part({ value }),
  movement: part({ base: value }),
  details: part({ xp: value, morale: value, appearing: part({ d: value, w: value }) }),
})
const Actor = v.object({
  name: v.string(),
  data: v.optional(ActorData),
  system: v.optional(ActorData),
  items: v.optional(v.array(Item), []),
})

const lowerKeys = (data: unknown, depth = 0): unknown => {
  if (typeof data !== 'object' || data === null || depth > 4) return data ?? undefined
  if (Array.isArray(data)) return data.map((each) => lowerKeys(each, depth + 1))
  return Object.fromEntries(Object.entries(data).map(([key, each]) => [key.toLowerCase(), lowerKeys(each, depth + 1)]))
}

/** The actor as a flat record with the usual names, or nothing if it is not one. */
export function fromFoundry(record: Record<string, unknown>): Record<string, string | undefined> | undefined {
  if (!Object.keys(record).some((key) => /^(?:data|system)$/i.test(key))) return undefined
  const actor = v.safeParse(Actor, lowerKeys(record))
  const data = actor.success && (actor.output.system ?? actor.output.data)
  if (!actor.success || !data) return undefined
  const items = actor.output.items.map(({ name, type, system, data }) => ({ name, type, ...(system ?? data) }))
  // Weapons of one colour are used together. Another colour is another way to attack.
  const attacks = items
    .filter(({ type }) => type === 'weapon')
    .map(({ name, damage, pattern, counter }, place, all) => {
      const joint = place === 0 ? '' : pattern === all[place - 1]?.pattern && pattern !== 'transparent' ? ', ' : ' or '
      return `${joint}${Number(counter?.max) || 1} × ${name.replace(/[,()]| or /g, ' ')}${damage && damage !== '0' ? ` (${damage})` : ''}`
    })
  const { hp, ac, aac, thac0, movement, details } = data
  const { d: inDungeon, w: inWilds } = details?.appearing ?? {}
  return {
    name: actor.output.name,
    // `hd` is the formula for its hit points, so a plain number is that many of them.
    hd: hp.hd === hp.max && Number(hp.hd) <= 2 ? `${hp.hd} hp` : hp.hd,
    hp: hp.max,
    descending_ac: ac?.value,
    ascending_ac: aac?.value,
    // Foundry fills in THAC0 19 and morale 0 where nobody has typed one.
    thac0: thac0?.value === '19' ? undefined : thac0?.value,
    move: movement?.base && `${movement.base}’`,
    xp: details?.xp,
    morale: details?.morale === '0' ? undefined : details?.morale,
    appearing: inDungeon === '0' ? inWilds : inDungeon,
    attacks: attacks.join(''),
    special: joinedLines(
      items
        .filter(({ type }) => type === 'ability')
        .map(({ name, description = '' }) => `${name}: ${withoutTags(description).replace(/\s+/g, ' ').trim()}`),
    ),
  }
}
