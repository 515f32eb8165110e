import { For, type JSX, Show } from 'solid-js'
import type { NamesakeChoice, Planned } from '../../bestiary/importing'
import { fullName } from '../../bestiary/monster'
import { changesFrom, readingOf } from '../../bestiary/reading'
import { Choices } from '../kit/choices'
import { Button, Row } from '../kit/controls'
import { originOf } from './origin'
import { HdQuestion } from './questions'

const LONGEST_SHOWN = 200
const shortened = (text = 'none'): string => (text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text)

export const Source = (props: { text: string }): JSX.Element => (
  <figure class="source" aria-label="As printed" tabindex="0">
    {props.text}
  </figure>
)

interface Props {
  planned: Planned
  isMended: boolean
  hd?: string
  onHd(hd: string): void
  onMend(): void
  onLeaveOut(leftOut: boolean): void
  onNamesake(choice: NamesakeChoice): void
}

const CHOICE_FOR = { replaces: 'replace', added: 'both', 'left out': 'mine', 'already here': undefined } as const

/** One monster of an import: what was printed, beside what was read from it. */
export function PreviewEntry(props: Props): JSX.Element {
  const name = (): string => fullName(props.planned.monster)
  const isOut = (): boolean => props.planned.fate === 'left out'
  const tags = (): (string | false)[] => [
    props.planned.fate === 'already here' && 'Already here',
    isOut() && 'Left out',
    props.isMended && 'Mended',
  ]
  // Once one is picked, the other choices are still on offer.
  const asked = (): Planned['monster'] => (props.hd ? props.planned.candidate.monster : props.planned.monster)
  return (
    <li class="card stack tight" aria-label={name()}>
      <p>
        <strong>{name()}</strong> <For each={tags().filter(Boolean)}>{(tag) => <em class="muted"> · {tag}</em>}</For>
      </p>
      <div class="beside">
        <Source text={props.planned.candidate.source} />
        <dl class="reading" aria-label="As read">
          <For each={[...readingOf(props.planned.monster)]}>
            {([label, value]) => (
              <div>
                <dt>{label}</dt> <dd>{label === 'Special' ? shortened(value) : value}</dd>
              </div>
            )}
          </For>
        </dl>
      </div>
      <For each={props.planned.remarks}>{(remark) => <p class="warning">{remark}</p>}</For>
      <HdQuestion monster={asked()} value={props.hd} onPick={props.onHd} />
      <Show when={props.planned.namesake}>
        {(mine) => (
          <div class="namesake stack tight">
            <p>You have one of this name ({originOf(mine())}). Replacing it changes:</p>
            <ul>
              <For each={changesFrom(mine(), props.planned.monster)} fallback={<li>Nothing that is shown here</li>}>
                {({ label, was, now }) => (
                  <li>
                    {label}: <del>{shortened(was)}</del> to <ins>{shortened(now)}</ins>
                  </li>
                )}
              </For>
            </ul>
            <Choices
              label={`Your ${name()}`}
              options={[
                ['replace', 'Replace'],
                ['both', 'Keep both'],
                ['mine', 'Keep mine'],
              ]}
              value={CHOICE_FOR[props.planned.fate]}
              onChange={props.onNamesake}
            />
          </div>
        )}
      </Show>
      <Row>
        <Show when={props.planned.fate !== 'already here' && !props.planned.namesake}>
          <Button
            look="small"
            label={`${isOut() ? 'Put back' : 'Leave out'} ${name()}`}
            onClick={() => props.onLeaveOut(!isOut())}
          >
            {isOut() ? 'Put back' : 'Leave out'}
          </Button>
        </Show>
        <Button look="small" label={`Mend ${name()}`} onClick={props.onMend}>
          Mend
        </Button>
      </Row>
    </li>
  )
}
