import { EllipsisVertical, ScrollText } from 'lucide'
import { createMemo, Index, type JSX, Show } from 'solid-js'
import { nameOf } from '../../fight/names'
import type { PlaceInOrder } from '../../fight/order'
import { dotted } from '../../games/kit/sheet'
import { cardOf } from '../../review/cards'
import { type Hand, isCalledOn } from '../../table/hand'
import type { Verdict } from '../../table/live/messages'
import type { View } from '../../table/live/view'
import { OrderLine } from '../fight/order/OrderStrip'
import { Button } from '../kit/controls'
import { createDialogs, Dialog } from '../kit/Dialog'
import { Icon } from '../kit/Icon'
import { Section } from '../kit/Screen'
import { Foes } from '../seat/Foes'
import { Lately } from '../seat/Lately'
import { SeatScreen } from '../seat/SeatScreen'
import { AllMarks, Self } from '../seat/Self'
import type { PlayerLink } from './player-link'

const BAD_NEWS: Partial<Record<Verdict, string>> = {
  declined: 'The referee did not take that.',
  stale: 'The fight moved on, so that was not played.',
}

interface Props {
  link: PlayerLink
  hand: Hand
  view: View
  /** "Round 2 · party acts" */
  progress: string
  places: PlaceInOrder[]
  onWatch(): void
}

function Comrades(props: { view: View; me: string | undefined }): JSX.Element {
  const mySide = (): string | undefined => props.view.board.roster.find(({ id }) => id === props.me)?.side
  const others = createMemo(() =>
    props.view.board.roster.filter(({ id, side }) => side === mySide() && id !== props.me),
  )
  return (
    <Show when={others().length > 0}>
      <Section title="Your side">
        <ul class="comrades">
          <Index each={others()}>
            {(someone) => {
              const card = createMemo(() => cardOf(someone(), { ...props.view.board, players: true }))
              return (
                <li>
                  {nameOf(someone())} <span class="muted">{card().hp && `${card().hp?.left}/${card().hp?.most}`}</span>
                  <AllMarks marks={card().marks} />
                </li>
              )
            }}
          </Index>
        </ul>
      </Section>
    </Show>
  )
}

/** A player in their seat at a live table. */
export function Seated(props: Props): JSX.Element {
  const { link } = props
  const dialogs = createDialogs()
  const isUp = (): boolean => isCalledOn(props.hand)
  const reason = createMemo(() => {
    if (link.trouble()) return 'offline'
    if (link.verdict() === 'waiting') return 'waiting'
    return isUp() ? undefined : 'notUp'
  })
  const instead = createMemo((): JSX.Element => {
    if (reason() === 'waiting')
      return (
        <div class="listed">
          <p class="prompt" role="status">
            Sent to the referee.
          </p>
          <Button onClick={link.withdraw}>Take it back</Button>
        </div>
      )
    return (
      reason() && (
        <p class="prompt">
          {reason() === 'offline'
            ? 'Tell the referee your dice.'
            : props.view.isBetweenFights
              ? 'No fight is under way.'
              : props.hand.whyNot}
        </p>
      )
    )
  })
  const menu = (): JSX.Element => (
    <Dialog title="At the table">
      <Button
        onClick={() => {
          dialogs.close()
          props.onWatch()
        }}
      >
        See the whole board
      </Button>
      <Button disabled={!!link.trouble()} onClick={() => link.claim(null)}>
        Leave this seat
      </Button>
    </Dialog>
  )
  return (
    <SeatScreen
      hand={props.hand}
      subtitle={dotted([props.hand.rank, isUp() ? 'at the table: your turn' : props.progress])}
      actions={
        <>
          <Button look="icon" label="Log" onClick={() => dialogs.show(() => <Lately lines={props.view.lately} />)}>
            <Icon of={ScrollText} />
          </Button>
          <Button look="icon" label="Table menu" onClick={() => dialogs.show(menu)}>
            <Icon of={EllipsisVertical} />
          </Button>
        </>
      }
      dialogs={dialogs}
      instead={instead()}
      anyway="Ask the referee to allow it"
      news={BAD_NEWS[link.verdict() ?? 'taken']}
      isLive
      onChoose={link.propose}
    >
      {(picking) => (
        <>
          <Self hand={props.hand} />
          <p class="latest" role="status">
            {props.view.lately[0]}
          </p>
          <Show when={!props.view.isBetweenFights && props.view.board.stage !== 'ended'}>
            <Section title="Foes, as you see them">
              <Foes {...picking} />
            </Section>
          </Show>
          <Show when={props.places.length > 0}>
            <p class="order">
              <OrderLine places={props.places} />
            </p>
          </Show>
          <Comrades view={props.view} me={link.frame()?.character} />
        </>
      )}
    </SeatScreen>
  )
}
