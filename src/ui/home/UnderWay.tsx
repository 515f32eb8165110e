import { createMemo, type JSX, lazy, Show } from 'solid-js'
import type { FightSummary } from '../../campaign/summary'
import { fightToResume } from '../../campaign/unfinished'
import { dotted } from '../../games/kit/sheet'
import { type Address, CARDS, keyOf, SAMPLES } from '../../log/entry'
import { roundName } from '../../review/story'
import { LinkCard } from '../kit/Screen'
import { Welcome } from './Welcome'

const Cards = lazy(() => import('./Cards'))

/** The player's cards, and the fight to take up again. A first visit has neither, and does not load this. */
export default function UnderWay(props: {
  logs: readonly Address[]
  campaigns: readonly { address: Address; state: { name: string } }[] | undefined
  fights: readonly FightSummary[]
}): JSX.Element {
  const hasCards = (): boolean => props.logs.some(({ campaign }) => campaign === CARDS)
  const resumable = createMemo(() =>
    fightToResume(props.fights.filter(({ address }) => !props.campaigns?.length || address.campaign !== SAMPLES)),
  )
  return (
    <>
      <Show when={hasCards()}>
        <Cards />
      </Show>
      <Show when={props.campaigns?.length === 0 && !resumable() && !hasCards()}>
        <Welcome />
      </Show>
      <Show when={resumable()}>
        {(fight) => (
          <LinkCard
            primary
            to={`fight/${keyOf(fight().address)}`}
            title={`Resume ${fight().name}`}
            note={dotted([
              props.campaigns?.find(({ address }) => address.campaign === fight().address.campaign)?.state.name,
              roundName(fight().stage === 'setup' ? undefined : fight().round),
              fight().foes,
            ])}
          />
        )}
      </Show>
    </>
  )
}
