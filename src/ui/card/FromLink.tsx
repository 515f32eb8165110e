import { createResource, type JSX, Show } from 'solid-js'
import type { FightJournal } from '../../engine/fight-log'
import { parseCardCode } from '../../storage/card-link'
import { CardStore, cardsIn } from '../../stores/card-store'
import { ownerOf } from '../../table/card/card'
import { characterIn, type Handed, isSamePerson, updating } from '../../table/card/character'
import { Button } from '../kit/controls'
import { isInstalled, onIos } from '../kit/device'
import { QrLink } from '../kit/QrCode'
import { go, href } from '../kit/router'
import { Screen } from '../kit/Screen'
import { fromStorage, library, wentThrough } from '../shell/library'
import { CardPreview, makeCard } from './CardPreview'

function Offer(props: { handed: Handed; cards: readonly FightJournal[] }): JSX.Element {
  const { handed } = props
  const fresh = { ...handed, character: characterIn(handed) }
  function isTheirs({ state, unreadable }: FightJournal): boolean {
    const owner = ownerOf(state)
    return (
      !unreadable && !!owner && isSamePerson(owner, handed.character) && state.settings.game === handed.settings.game
    )
  }
  const earlier = (): FightJournal | undefined => props.cards.find(isTheirs)
  async function update(id: string): Promise<void> {
    const store = await CardStore.open(library, id)
    const owner = ownerOf(store.journal.state)
    if (owner && wentThrough(store.dispatch(...updating(owner, handed)))) go(`card/${id}`, { replace: true })
  }
  return (
    <>
      <CardPreview {...fresh} />
      <Show when={onIos && !isInstalled}>
        <p class="card lit">
          <strong>An installed Sunder cannot see a card that is made in Safari.</strong> Copy this link, open Sunder
          from your Home Screen, and paste it under Player’s card.
        </p>
        <QrLink link={location.href} label="The card’s link" isScanned={false} />
      </Show>
      <Show when={earlier()}>
        {(card) => (
          <Button
            look="primary"
            hint={handed.character.ownHp ? 'it keeps its own hit points' : 'to the referee’s sheet, hit points and all'}
            onClick={() => void update(card().address.log)}
          >
            Update my card
          </Button>
        )}
      </Show>
      <Button look={earlier() ? undefined : 'primary'} onClick={() => makeCard(fresh)}>
        {earlier() ? 'Make another card' : 'Make the card'}
      </Button>
    </>
  )
}

/** A link makes nothing until it is agreed to. */
export function FromLink(props: { code: string }): JSX.Element {
  const [read] = createResource(() => parseCardCode(props.code))
  const cards = fromStorage(() => cardsIn(library))
  return (
    <Screen title="A player’s card" subtitle="From your referee." back="">
      <Show when={cards.latest && read()} keyed>
        {(result) =>
          result.ok ? (
            <Offer handed={result.value} cards={cards.latest ?? []} />
          ) : (
            <>
              <p class="error" role="alert">
                {result.error}
              </p>
              <a class="button" href={href('card')}>
                Paste it again, or type a line
              </a>
            </>
          )
        }
      </Show>
    </Screen>
  )
}
