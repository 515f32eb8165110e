import { keepsRoundMoving } from '../fight/events'
import type { FightEvent } from '../games/registry'
import { reviewOf } from '../games/whole-games'
import { sumOf } from '../rules/dice'
import { csvFrom } from '../rules/spreadsheet'
import { actorsIn, targetsIn } from './cast'
import type { Grid } from './grid'
import type { Recap } from './recap'

const damageIn = (event: FightEvent): number =>
  event.type === 'DamageDealt' ? event.amount * event.targets.length : (reviewOf(event)?.damageIn?.(event) ?? 0)

/** A header, and one row for each action. */
export const rowsOf = ({ fights }: Recap): Grid['rows'] => [
  [
    'Fight',
    'Round',
    'Time',
    'Kind',
    'Who',
    'Whom',
    'Damage',
    'What happened',
    'Dice and arithmetic',
    'Corrected',
    'Overridden',
  ],
  ...fights.flatMap(({ name, story, cast }) =>
    story.map(({ round, time, kind, text, details, events, corrected, overridden }) => {
      const names = (ids: string[]): string => [...new Set(ids)].map((id) => cast.get(id) ?? '').join(', ')
      const deeds = events.filter((event) => !keepsRoundMoving(event))
      const damage = sumOf(events.map(damageIn))
      return [
        name,
        round ?? '',
        new Date(time).toISOString(),
        kind,
        names(deeds.flatMap(actorsIn)),
        names(deeds.flatMap(targetsIn)),
        damage || '',
        text,
        details.join('; '),
        corrected ? 'yes' : '',
        overridden ? 'yes' : '',
      ]
    }),
  ),
]

export const csvOf = (recap: Recap): string => csvFrom(rowsOf(recap))
