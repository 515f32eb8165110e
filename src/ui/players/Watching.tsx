import { createComputed, createMemo, createSignal, For, Index, type JSX, on, Show } from 'solid-js'
import type { Combatant } from '../../fight/combatant'
import { isUp } from '../../fight/health'
import { capitalised, mentionAll, nameOf } from '../../fight/names'
import { whoIsUp } from '../../fight/spotlight'
import { opponentsOf } from '../../fight/turns'
import type { Offer } from '../../games/kit/review'
import type { Fight } from '../../games/registry'
import type { PlayersFight } from '../../review/players/projection'
import { createMoments } from '../board/Moment'
import type { BoardView } from '../board/view'
import type { GameView } from '../fight/context/game-view'
import { OrderLine } from '../fight/order/OrderStrip'
import { Section, TopBar } from '../kit/Screen'
import { stayAwake } from '../kit/wake-lock'

import './players.css'
import { Board } from '../board/Board'

const EARLIER_LINES = 6

interface Props {
  game: GameView
  title: string
  subtitle: string
  back?: string
  actions?: JSX.Element
  fight: Fight
  chosen: string[]
  played: boolean
  /** The newest first. */
  lately: readonly string[]
  offer: PlayersFight['offer']
  /** Whether a tap on another of the party shows their stakes. */
  canPick?: boolean
}

/** For turning to the table. It is handed only what the players may know. */
export function Watching(props: Props): JSX.Element {
  const { game } = props
  const fight = (): Fight => props.fight
  const places = createMemo(() => game.places?.(fight()) ?? [])
  const [picked, pick] = createSignal<string[]>()
  createComputed(on(fight, () => pick(undefined)))
  const up = createMemo(() => whoIsUp(fight(), picked() ?? props.chosen))
  const seer = createMemo(() => up().find(({ side }) => side === 'party'))
  const offerOn = (foe: Combatant): Offer | undefined => props.offer(seer()?.id ?? '', foe.id)
  const moments = createMoments(fight, () => props.played)
  const view: BoardView = {
    get fight() {
      return fight()
    },
    get up() {
      return up()
    },
    sight: { tags: (foe) => offerOn(foe)?.tags ?? [] },
    players: true,
    get stricken() {
      return moments.who()
    },
    postOf: game.postOf,
    tap: props.canPick ? ([someone]) => pick(someone?.side === 'party' ? [someone.id] : undefined) : undefined,
  }
  /** Those of a group who stand alike share a line. */
  const stakes = createMemo(() => {
    const actor = seer()
    const alike = new Map<string, { foes: Combatant[]; lines: string[] }>()
    for (const foe of actor ? opponentsOf(fight(), actor).filter(isUp) : []) {
      const lines = offerOn(foe)?.stakes() ?? []
      if (lines.length > 0) alike.set(`${lines}`, { lines, foes: [...(alike.get(`${lines}`)?.foes ?? []), foe] })
    }
    return [...alike.values()]
  })
  stayAwake(() => fight().stage !== 'ended')
  return (
    <div class="screen players">
      <TopBar title={props.title} subtitle={props.subtitle} back={props.back} actions={props.actions} />
      <main class="holds-board">
        <Show when={places().length > 0}>
          <p class="order">
            <OrderLine places={places()} />
          </p>
        </Show>
        <Board view={view} />
      </main>
      <moments.Banner />
      <footer class="bottom-bar" tabindex="0">
        <Show when={game.shouts?.[fight().question?.name ?? '']}>
          {(shout) => (
            <p class="shout" role="alert">
              {shout()}
            </p>
          )}
        </Show>
        <p role="status" class="result">
          {props.lately[0]}
        </p>
        <Show when={stakes().length > 0 && seer()}>
          {(actor) => (
            <Section title={`At stake for ${nameOf(actor())}`}>
              <For each={stakes()}>
                {({ foes, lines }) => (
                  <p class="card notes">
                    <strong>{capitalised(mentionAll(foes))}</strong>
                    {`\n${lines.join('\n').replaceAll(' → ', '\u00A0→\u00A0')}`}
                  </p>
                )}
              </For>
            </Section>
          )}
        </Show>
        <ol class="earlier muted" aria-label="Before that">
          <Index each={props.lately.slice(1, EARLIER_LINES + 1)}>{(line) => <li>{line()}</li>}</Index>
        </ol>
      </footer>
    </div>
  )
}
