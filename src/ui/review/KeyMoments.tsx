import { For, type JSX } from 'solid-js'
import type { KeyMoment } from '../../review/night/key-moments'
import { type Passage, roundName } from '../../review/story'
import { LineItem } from '../kit/LineItem'

export const KeyMoments = (props: {
  moments: readonly Pick<KeyMoment, 'seq' | 'text'>[]
  story: readonly Passage[]
  onPick(seq: number): void
}): JSX.Element => (
  <div class="panel stack tight key-moments">
    <For each={props.moments} fallback={<p class="muted">Nothing stands out in this fight.</p>}>
      {({ seq, text }) => (
        <LineItem
          label={text}
          note={roundName(props.story.find((passage) => passage.seq === seq)?.round)}
          figure="›"
          onClick={() => props.onPick(seq)}
        />
      )}
    </For>
  </div>
)
