import { createMemo, For, type JSX, Show } from 'solid-js'
import type { FightSummary } from '../../campaign/summary'
import { type Address, SAMPLES } from '../../log/entry'
import { LinkCard, Section } from '../kit/Screen'

/** Fights imported without their campaign. */
export default function Strays(props: {
  campaigns: readonly { address: Address }[]
  fights: readonly FightSummary[]
}): JSX.Element {
  const strays = createMemo(() => {
    const homes = [...props.campaigns.map(({ address }) => address.campaign), SAMPLES]
    const homeless = props.fights.filter(({ address }) => !homes.includes(address.campaign))
    return [...new Map(homeless.map((fight) => [fight.address.campaign, fight])).values()]
  })
  return (
    <Show when={strays().length > 0}>
      <Section title="Other fights">
        <For each={strays()}>
          {({ address, name }) => (
            <LinkCard to={`history/${address.campaign}`} title="From another device" note={name} />
          )}
        </For>
      </Section>
    </Show>
  )
}
