import { TURN_EVENTS } from '../fight/events'
import { sumOf } from '../rules/dice'
import { csvFrom } from '../rules/spreadsheet'
import { actorsIn, targetsIn } from './cast'
import type { Recap } from './recap'

/** One row for each action. */
export const csvOf = ({ fights }: Recap): string =>
  csvFrom([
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
        const deeds = events.filter(({ type }) => !TURN_EVENTS.has(type))
        const damage = sumOf(
          events.map((event) =>
            event.type === 'DamageDealt'
              ? event.amount * event.targets.length
              : event.type === 'PartStruck'
                ? event.amount
                : 0,
          ),
        )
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
  ])
