import '../../games/whole-games'
import { For, type JSX } from 'solid-js'
import { nameOf } from '../../fight/names'
import { isCopy } from '../../log/entry'
import { cardsIn } from '../../stores/card-store'
import { ownerOf } from '../../table/card/card'
import { LinkCard, Section } from '../kit/Screen'
import { conditionOf } from '../sheets/describe'
import { fromStorage, library } from '../shell/library'

export default function Cards(): JSX.Element {
  const cards = fromStorage(() => cardsIn(library))
  return (
    <Section title="Your cards">
      <For each={cards.latest}>
        {({ address, entries, state }) => {
          const owner = ownerOf(state)
          return (
            <LinkCard
              primary
              to={`card/${address.log}`}
              title={`${owner ? nameOf(owner) : 'Unreadable card'}${isCopy(address.log, entries) ? ' (copy)' : ''}`}
              note={owner && conditionOf(owner, state.settings)}
            />
          )
        }}
      </For>
    </Section>
  )
}
