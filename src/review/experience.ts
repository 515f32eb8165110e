import type { Combatant, Role, Status } from '../fight/combatant'
import { statusOf } from '../fight/derived'
import { mayRise } from '../fight/effects/abilities'
import { effectThat } from '../fight/effects/in-force'
import { hasFallen, isUp } from '../fight/health'
import { nameOf } from '../fight/names'
import { type CoreFight, foesMet, isFoe } from '../fight/state'
import { sumOf } from '../rules/dice'

type Fate = 'killed' | 'captured' | 'fled'

const FATES: Record<Status, Fate | undefined> = {
  up: undefined,
  dead: 'killed',
  down: 'killed',
  incapacitated: 'captured',
  asleep: 'captured',
  surrendered: 'captured',
  captured: 'captured',
  fled: 'fled',
}

/** Like foes who were overcome. */
export interface Overcome extends Record<Fate, number> {
  name: string
  hd?: string
  /** For each; absent when nobody has given it. */
  xp?: number
}

export interface Experience {
  foes: Overcome[]
  treasure: number
  total: number
  /** Each one's part, rounded down. */
  parts: { id: string; name: string; xp: number }[]
}

export const USUAL_SHARES: Record<Role, number> = { character: 1, retainer: 0.5, hireling: 0, monster: 0 }

export const shareOf = ({ shares }: CoreFight, someone: Combatant): number =>
  shares[someone.id] ?? (someone.status === 'dead' ? 0 : USUAL_SHARES[someone.role])

/** Those who can be given a share, whichever side they ended on. */
export const sharersIn = (fight: CoreFight): Combatant[] => fight.roster.filter((someone) => !isFoe(fight, someone))

export const isOfKind = (foe: Pick<Combatant, 'name' | 'hd' | 'xp'>, kind: Overcome): boolean =>
  foe.name === kind.name && foe.hd === kind.hd && foe.xp === kind.xp

export const numberOf = ({ killed, captured, fled }: Overcome): number => killed + captured + fled

function byKind(all: readonly Overcome[]): Overcome[] {
  const kinds = new Map<string, Overcome>()
  for (const each of all) {
    const key = JSON.stringify([each.name, each.hd, each.xp])
    const { killed = 0, captured = 0, fled = 0 } = kinds.get(key) ?? {}
    kinds.set(key, {
      ...each,
      killed: killed + each.killed,
      captured: captured + each.captured,
      fled: fled + each.fled,
    })
  }
  return [...kinds.values()]
}

function fateOf({ felledByFoe }: CoreFight, foe: Combatant): Fate | undefined {
  if (mayRise(foe) || (hasFallen(foe) && felledByFoe.includes(foe.id))) return undefined
  // One that has been won over, or lies helpless, is as good as captured.
  const isTaken = foe.side === 'party' || !isUp(foe)
  return FATES[statusOf(foe)] ?? (isTaken ? 'captured' : effectThat('cannotAttack', foe) && 'fled')
}

export function experienceOf(fight: CoreFight): Experience {
  const foes = byKind(
    foesMet(fight).flatMap((someone) => {
      const { name, hd, xp } = someone
      const fate = fateOf(fight, someone)
      return fate ? [{ name, hd, xp, killed: 0, captured: 0, fled: 0, [fate]: 1 }] : []
    }),
  )
  const total = fight.treasure + sumOf(foes.map((kind) => (kind.xp ?? 0) * numberOf(kind)))
  const sharers = sharersIn(fight).filter((someone) => shareOf(fight, someone) > 0)
  const shares = sumOf(sharers.map((someone) => shareOf(fight, someone)))
  const parts = sharers.map((someone) => ({
    id: someone.id,
    name: nameOf(someone),
    xp: Math.floor((total * shareOf(fight, someone)) / shares),
  }))
  return { foes, treasure: fight.treasure, total, parts }
}

/** Each fight is divided among those who were in it, and the parts are added up. */
export function totalExperience(all: readonly Experience[]): Experience {
  const parts = new Map<string, Experience['parts'][number]>()
  for (const part of all.flatMap((each) => each.parts))
    parts.set(part.id, { ...part, xp: part.xp + (parts.get(part.id)?.xp ?? 0) })
  return {
    foes: byKind(all.flatMap(({ foes }) => foes)),
    treasure: sumOf(all.map(({ treasure }) => treasure)),
    total: sumOf(all.map(({ total }) => total)),
    parts: [...parts.values()],
  }
}
