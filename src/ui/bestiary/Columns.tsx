import { createEffect, Index, type JSX } from 'solid-js'
import type { Label } from '../../bestiary/read/labels'
import type { Column } from '../../bestiary/read/records'
import { Select } from '../kit/choices'

const MAPPABLE: [Label, string][] = [
  ['other', 'Left out'],
  ['name', 'Name'],
  ['hd', 'Hit dice'],
  ['level', 'Level'],
  ['hp', 'Hit points'],
  ['ac', 'AC'],
  ['ascending', 'Ascending AC'],
  ['descending', 'Descending AC'],
  ['attacks', 'Attacks'],
  ['damage', 'Damage'],
  ['toHit', 'To-hit bonus'],
  ['thac0', 'THAC0'],
  ['save', 'Save'],
  ['morale', 'Morale'],
  ['move', 'Move'],
  ['xp', 'XP'],
  ['appearing', 'Number appearing'],
  ['special', 'Special abilities'],
  ['note', 'Note'],
]

/** What each column of the files was taken for, to be put right. */
export function Columns(props: {
  columns: Column[]
  open: boolean
  onMap(column: string, label: Label): void
}): JSX.Element {
  const optionsFor = ({ label }: Column): [Label, string][] =>
    label && !MAPPABLE.some(([each]) => each === label) ? [...MAPPABLE, [label, 'As its heading says']] : MAPPABLE
  return (
    <details ref={(details) => createEffect(() => props.open && details.setAttribute('open', ''))}>
      <summary>
        Columns: {props.columns.filter(({ label }) => label).length} of {props.columns.length} are read
      </summary>
      <div class="grid roomy">
        <Index each={props.columns}>
          {(column) => (
            <div>
              <Select
                label={column().name}
                options={optionsFor(column())}
                value={column().label ?? 'other'}
                onChange={(chosen) =>
                  props.onMap(column().name, MAPPABLE.find(([label]) => label === chosen)?.[0] ?? 'other')
                }
              />
              <p class="muted">{column().sample}</p>
            </div>
          )}
        </Index>
      </div>
    </details>
  )
}
