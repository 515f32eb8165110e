import {
  createEffect,
  createMemo,
  createResource,
  createSignal,
  Index,
  type JSX,
  Match,
  onCleanup,
  Show,
  Switch,
} from 'solid-js'
import { isCalledOn } from '../../table/hand'
import { fightIn, type View } from '../../table/live/view'
import type { GameView } from '../fight/context/game-view'
import { progressOf } from '../fight/screen/progress'
import { loadForPlay } from '../games/registry'
import { Button } from '../kit/controls'
import { holdBack, rewrite } from '../kit/router'
import { Screen } from '../kit/Screen'
import { Watching } from '../players/Watching'
import { joinTable, type PlayerLink, type Trouble } from './player-link'
import { Seated } from './Seated'

const TROUBLES: Record<Trouble, string> = {
  connecting: '',
  lost: 'The connection to the referee’s computer is lost. The fight goes on there, and this page keeps trying.',
  noReferee: 'The referee’s page is not connected. This one will catch up when it is.',
  wrongCode: 'That is not this table’s code. Scan the referee’s QR code again.',
  otherVersion: 'The referee’s page is of another version of Sunder. Ask them to update it, and reload this one.',
}

function Picker(props: { link: PlayerLink; view: View; onWatch(): void }): JSX.Element {
  const mine = (): string | undefined => props.link.frame()?.character
  return (
    <Screen
      title="Who are you?"
      subtitle={props.view.title}
      footer={
        <Button hint="the players’ view, for a television" onClick={props.onWatch}>
          Just watch
        </Button>
      }
    >
      <Show when={mine()}>
        <p class="card">Your character is not in this fight. Wait here, or pick another.</p>
      </Show>
      <div class="grid roomy">
        <Index each={props.view.characters} fallback={<p class="muted">The party has nobody in it yet.</p>}>
          {(character) => (
            <Button
              disabled={character().isTaken || !!props.link.trouble()}
              hint={character().isTaken && 'taken'}
              onClick={() => props.link.claim(character().id)}
            >
              {character().name}
            </Button>
          )}
        </Index>
      </div>
      <Show when={props.view.characters.some(({ isTaken }) => isTaken)}>
        <p class="muted">If yours is taken, ask the referee to free the seat.</p>
      </Show>
    </Screen>
  )
}

interface AtTheTableProps {
  link: PlayerLink
  view: View
  game: GameView
  /** Whether this screen is for watching, and has no use for a seat. */
  isTelevision: boolean
  onTelevision(isOne: boolean): void
}

function AtTheTable(props: AtTheTableProps): JSX.Element {
  const { link, game } = props
  /** A seated player's look at the board, which Back ends. */
  const [isLooking, setLooking] = createSignal(false)
  createEffect(() => isLooking() && onCleanup(holdBack(() => setLooking(false))))
  function sitDown(): void {
    setLooking(false)
    if (props.isTelevision) props.onTelevision(false)
  }
  const fight = createMemo(() => fightIn(props.view))
  const progress = (): string => (props.view.isBetweenFights ? 'Between fights' : progressOf(fight(), game))
  const hand = createMemo(() => link.frame()?.hand)
  return (
    <Switch fallback={<Picker link={link} view={props.view} onWatch={() => props.onTelevision(true)} />}>
      <Match when={props.isTelevision || isLooking()}>
        <Watching
          game={game}
          title={props.view.title}
          subtitle={progress()}
          fight={fight()}
          chosen={props.view.up}
          played={props.view.played}
          lately={props.view.lately}
          offer={(_, foe) => {
            const { tags, stakes = [] } = props.view.offers[foe] ?? {}
            return tags && { tags, stakes: () => stakes }
          }}
          actions={
            <Button look={isCalledOn(hand()) ? 'primary' : 'link'} onClick={sitDown}>
              {!hand() ? 'Take a seat' : isCalledOn(hand()) ? 'Your turn' : 'Your seat'}
            </Button>
          }
        />
      </Match>
      <Match when={hand()}>
        {(held) => (
          <Seated
            link={link}
            hand={held()}
            view={props.view}
            progress={progress()}
            places={game.places?.(fight()) ?? []}
            onWatch={() => setLooking(true)}
          />
        )}
      </Match>
    </Switch>
  )
}

/** A player's phone, or a television, at `#/table/<code>`. It stores no fight, and needs no secure context. */
export default function TableScreen(props: { path: string[] }): JSX.Element {
  const link = joinTable(props.path[0] ?? '')
  const [isTelevision, setTelevision] = createSignal(props.path[1] === 'watch')
  function television(isOne: boolean): void {
    setTelevision(isOne)
    rewrite(`table/${props.path[0]}${isOne ? '/watch' : ''}`)
  }
  const view = createMemo(() => link.frame()?.view)
  const [game] = createResource(
    createMemo(() => view()?.board.settings.game),
    async (name) => ({ name, screens: await loadForPlay(name) }),
  )
  const screens = createMemo(() => game.latest?.name === view()?.board.settings.game && game.latest?.screens)
  const waiting = (): JSX.Element => (
    <Screen title="A live table">
      <p role="status">
        {link.trouble() === 'connecting' && 'Connecting…'}
        {!link.trouble() && !view() && 'Connected. Waiting for the referee to open a campaign or a fight.'}
      </p>
    </Screen>
  )
  return (
    <>
      <Show when={TROUBLES[link.trouble() ?? 'connecting']}>
        {(trouble) => (
          <div class="banner alarm" role="alert">
            <p>{trouble()}</p>
          </div>
        )}
      </Show>
      <Show when={screens()} keyed fallback={waiting()}>
        {(loaded) => (
          <Show when={view()}>
            {(shown) => (
              <AtTheTable
                link={link}
                view={shown()}
                game={loaded}
                isTelevision={isTelevision()}
                onTelevision={television}
              />
            )}
          </Show>
        )}
      </Show>
    </>
  )
}
