import { type JSX, Show } from 'solid-js'
import type { Monster } from '../../bestiary/monster'
import { type Direction, hdQuestion, likelyDirection, loneAcQuestion } from '../../bestiary/read/batch'
import type { Candidate } from '../../bestiary/read/entry'
import { Choices } from '../kit/choices'
import { Pad } from '../kit/pads'

export function AcQuestion(props: {
  candidates: readonly Candidate[]
  value?: Direction
  onChange(direction: Direction): void
}): JSX.Element {
  return (
    <Show when={loneAcQuestion(props.candidates)}>
      {(question) => (
        <div class="card lit stack tight">
          <p>{question()}</p>
          <Choices
            label="Which way AC runs"
            options={[
              ['descending', 'Good: descending'],
              ['ascending', 'Bad: ascending'],
            ]}
            value={props.value ?? likelyDirection(props.candidates)}
            onChange={props.onChange}
          />
        </div>
      )}
    </Show>
  )
}

export const HdQuestion = (props: { monster: Monster; value?: string; onPick(hd: string): void }): JSX.Element => (
  <Show when={hdQuestion(props.monster)}>
    {(question) => (
      <Pad label={question()} values={props.monster.hdChoices ?? []} picked={props.value} onPick={props.onPick} />
    )}
  </Show>
)
