import type { Recruits } from '../../fight/muster'
import type { StatBlock } from '../../rules/stat-block'

export interface Sample<Command> {
  name: string
  cast: Recruits[]
  /** What has happened already. `id` finds someone by name and label. */
  played(id: (name: string, label?: number) => string): Command[]
}

export const sampleHero = (sheet: StatBlock, weapon?: [string, string]): Recruits => ({
  sheet: {
    ...sheet,
    side: 'party',
    role: 'character',
    attacks: weapon && [{ name: weapon[0], count: 1, damage: weapon[1] }],
  },
})

export const sampleFoes = (sheet: StatBlock, [name, damage]: [string, string], hp: number[]): Recruits => ({
  sheet: { ...sheet, side: 'foes', role: 'monster', common: true, attacks: [{ name, count: 1, damage }] },
  count: hp.length,
  hp,
})
