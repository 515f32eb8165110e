import { unitIdOf } from '../../fight/names'
import type { CoreFight } from '../../fight/state'
import type { ByType, Handlers, Typed } from '../../log/by-type'
import type { Maneuver } from '../../rules/gates'
import type { Telling } from './sentences'

export const NO_COUNTS = {
  /** As rolled, whether or not the target had that many hit points left. */
  dealt: 0,
  taken: 0,
  kills: 0,
  attacks: 0,
  hits: 0,
  maneuvers: 0,
  maims: 0,
  killingBlows: 0,
  thresholdsPaid: 0,
  hpPaid: 0,
  shields: 0,
  crits: 0,
  counters: 0,
  wounds: 0,
  /** Over the rolls whose odds were known: the successes promised, and those that came. */
  promised: 0,
  succeeded: 0,
}

export type Counts = typeof NO_COUNTS

export type Scored = [id: string | undefined, counts: Partial<Counts>]

export const luck = (chance: number | undefined, succeeded: boolean | number): Partial<Counts> =>
  chance === undefined ? {} : { promised: chance, succeeded: Number(succeeded) }

export const chanceIfKnown = (figure: number | undefined, chanceOf: (figure: number) => number): number | undefined =>
  figure === undefined ? undefined : chanceOf(figure)

export const unitMember = (fight: CoreFight, unit: string): string | undefined =>
  fight.roster.find((someone) => unitIdOf(someone) === unit)?.id

export const maneuverCounts = (kind: Maneuver, worked: boolean): Partial<Counts> => ({
  maneuvers: 1,
  [kind === 'maim' ? 'maims' : 'killingBlows']: Number(worked),
})

/** What each event adds to whose figures. */
export type Scoring<Event extends Typed> = Partial<
  Handlers<ByType<Event>, [Omit<Telling<Event>, 'alongside'>], Scored[]>
>
