import type { Campaign } from '../../campaign/campaign'
import { nameOf } from '../../fight/names'
import type { Grid } from '../grid'

/** What the campaign's nights have put on the sheets, or undefined before the first award. */
export function awardedTable({ nights, party }: Campaign): Grid | undefined {
  const earned = new Map<string, [name: string, xp: number]>()
  for (const { given, terms } of Object.values(nights))
    for (const [id, xp] of Object.entries(given)) {
      const member = party.find((each) => each.id === id)
      earned.set(id, [member ? nameOf(member) : (terms[id]?.name ?? ''), xp + (earned.get(id)?.[1] ?? 0)])
    }
  const rows = [...earned.values()].filter(([, xp]) => xp > 0)
  return rows.length > 0 ? { caption: 'Experience awarded', head: ['Who', 'XP'], rows } : undefined
}
