import { dequal } from 'dequal/lite'
import type { Combatant } from '../fight/combatant'
import { applyChanges, changesFor, type Patch } from '../fight/patch'
import { goesItemByItem, rebased } from '../log/merging/rebase'
import type { Carried } from './campaign'
import { damageAfter, patchIn } from './changes'

/** What a return says that each field now is. */
const saidIn = ({ character, changes }: Carried): Record<string, unknown> => character ?? patchIn(changes)

function patchFor(member: Combatant, now: Carried, landed: Carried): Patch {
  const [said, saidBefore] = [saidIn(now), saidIn(landed)]
  const has: Record<string, unknown> = member
  const had: Record<string, unknown> = { ...landed.handed }
  const known: Record<string, unknown> = { ...now.handed, ...saidBefore }
  const takenBack = Object.keys(patchIn(landed.changes))
    .filter((key) => !(key in said) && (dequal(has[key], saidBefore[key]) || goesItemByItem(key)))
    .map((key) => [key, rebased(key, saidBefore[key], had[key], has[key])])
  const news = Object.entries(said).map(([key, value]) => [key, rebased(key, known[key], value, has[key])])
  return Object.fromEntries([...takenBack, ...news])
}

/**
 * A fight's return replaces its earlier one: what it no longer says is taken back, and what it has already said is
 * not applied again. So whatever has happened to them in the campaign since then stands. It gives what to remember of it.
 */
export function landReturn(member: Combatant, now: Carried, earlier: Carried | undefined, isDeclined = false): Carried {
  const landed: Carried = earlier?.times === now.times ? earlier : { times: now.times }
  const [before, after] = [landed, now].map((each) => now.handed && { ...now.handed, ...saidIn(each) })
  const had = member.damage
  const wounds = before && after && { damage: damageAfter(member, before, after, landed) }
  const changes = changesFor(member, { ...patchFor(member, now, landed), ...wounds })
  if (changes && !isDeclined) applyChanges(member, changes)
  const spared = before && after ? (landed.spared ?? 0) + (after.damage - before.damage) - (member.damage - had) : 0
  return spared > 0 ? { ...now, spared } : now
}
