import { plain } from '../../log/entry'
import { FOLLOWS_HD } from '../monster'
import { blocksIn } from './blocks'
import { printedAt } from './by-hd'
import type { PrintedAc } from './grammar/armour-class'
import { readStrength } from './grammar/hit-dice'
import type { Printed } from './labels'
import { isOwn, readStats, type Stats } from './stats'
import { plainSigns } from './tidy'

/** One entry, read. Where it has a range of hit dice, its numbers are those of the lowest. */
export interface Candidate extends Stats {
  /** The AC for each choice of hit dice, where they differ. */
  acByHd?: Record<string, PrintedAc>
  /** What it was read from. */
  source: string
}

const LONGEST_SOURCE = 3000

const differ = (values: readonly unknown[]): boolean => new Set(values.map((each) => JSON.stringify(each))).size > 1

/** Reads the block once for each choice of hit dice, and keeps what differs between the readings. */
function readEachChoice(entry: Printed, hdChoices: string[], asides: string): Omit<Candidate, 'source'> | undefined {
  const readings = hdChoices.map((hd) => {
    const { printed, remarks } = printedAt(
      { ...entry, [entry.hd ? 'hd' : 'level']: `${hd} HD ${asides}` },
      hd,
      hdChoices,
    )
    const stats = readStats(printed)
    return { ...stats, hd, remarks: [...remarks, ...stats.remarks] }
  })
  const [lowest] = readings
  if (!lowest) return undefined
  const varying = FOLLOWS_HD.filter((key) => differ(readings.map(({ monster }) => monster[key])))
  const byHd = readings.map(({ hd, monster }) => [hd, Object.fromEntries(varying.map((key) => [key, monster[key]]))])
  const acs = differ(readings.map(({ ac }) => ac)) ? readings.map(({ hd, ac }) => [hd, ac]) : undefined
  const { ac, countsUp, damage, monster } = lowest
  return {
    ac,
    countsUp,
    damage,
    monster: plain({
      ...monster,
      hd: undefined,
      hdChoices,
      byHd: varying.length > 0 ? Object.fromEntries(byHd) : undefined,
    }),
    acByHd: acs && Object.fromEntries(acs),
    remarks: [...new Set(readings.flatMap(({ remarks }) => remarks))],
  }
}

export function readEntry(entry: Printed): Candidate {
  const source = entry.source?.slice(0, LONGEST_SOURCE) ?? ''
  const stats = readStats(entry)
  const { hd, hdChoices } = stats.monster
  if (isOwn(entry)) return { ...stats, source }
  const asides = readStrength(plainSigns(entry.hd || entry.level || ''))?.asides ?? ''
  const ranged = hdChoices && readEachChoice(entry, hdChoices, asides)
  const isPerHd =
    hd && /(?:per|\/) ?(?:hd|hit di)/i.test(`${entry.hd} ${entry.attacks} ${entry.damage} ${entry.special}`)
  return { ...(ranged ?? (isPerHd ? readStats(printedAt(entry, hd, []).printed) : stats)), source }
}

export const candidatesIn = (text: string): Candidate[] => blocksIn(text).map(readEntry)
