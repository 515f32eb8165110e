import { createSignal, For, type JSX, Show } from 'solid-js'
import type { FightSummary } from '../../campaign/summary'
import { keyOf } from '../../log/entry'
import { type KeyMoment, withClosestCall } from '../../review/night/key-moments'
import { FightCard, FiguresOver } from '../history/lists'
import { href } from '../kit/router'
import { Section } from '../kit/Screen'
import type { Tonight } from './tonight'

/** A night's fights, each with its moments, and its stats a tap deeper. */
export function Replays(props: { tonight: Tonight; fights: FightSummary[] }): JSX.Element {
  const { stored, fought } = props.tonight
  const [showsStats, setShowsStats] = createSignal(false)
  const momentsOf = ({ address }: FightSummary): KeyMoment[] =>
    withClosestCall(fought().find(({ account }) => account.log === address.log)?.account.moments ?? [])
  return (
    <Show when={props.fights.length > 0}>
      <Section title="Replay a fight">
        <For each={props.fights}>
          {(fight) => (
            <>
              <FightCard fight={fight} among={props.fights} />
              <For each={momentsOf(fight)}>
                {({ seq, text }) => (
                  <a class="moment-link" href={href(`review/${keyOf(fight.address)}/${seq}`)}>
                    {text}
                  </a>
                )}
              </For>
            </>
          )}
        </For>
      </Section>
      <details onToggle={({ currentTarget }) => setShowsStats(currentTarget.open)}>
        <summary>The night’s stats</summary>
        <div class="stack">
          <Show when={showsStats()}>
            <FiguresOver campaign={stored.id} fights={props.fights} withoutExperience />
          </Show>
        </div>
      </details>
    </Show>
  )
}
