import { createComputed, createMemo, createSignal, For, type JSX, on, Show } from 'solid-js'
import { type Combatant, isUp } from '../../fight/core/combatant'
import { capitalised, mentionAll, nameOf } from '../../fight/core/names'
import { whoIsUp } from '../../fight/core/spotlight'
import { opponentsOf } from '../../fight/core/turns'
import { keyOf } from '../../log/entry'
import { storyOf } from '../../review/story'
import type { BoardView } from '../board/view'
import { TopBar } from '../kit/Screen'
import { stayAwake } from '../kit/wake-lock'
import { progressOf } from './FightScreen'
import type { Live } from './live'
import { OrderLine, placesOf } from './OrderStrip'
import { viewOf } from './views'
import { WithFight } from './WithFight'
import './heartbreaker/heartbreaker.css'
import './players.css'
import { Board } from '../board/Board'
import { Section } from '../kit/Screen'

/** For turning to the table: the order, bands, Staggered and the stakes, and no foe's hp, HD or notes. */
function Watching(props: { live: Live }): JSX.Element {
  const { journal, table } = props.live
  const { fight, phase } = table
  const [chosen, choose] = createSignal<string[]>([])
  createComputed(on(fight, () => choose([])))
  const up = createMemo(() => whoIsUp(fight(), chosen()))
  const seer = createMemo(() => up().find(({ side }) => side === 'party'))
  const sight = createMemo(() => {
    const actor = seer()
    return actor && viewOf(fight()).sight(fight(), actor, true)
  })
  const view: BoardView = {
    get fight() {
      return fight()
    },
    get up() {
      return up()
    },
    get sight() {
      return sight()
    },
    players: true,
    tap: ({ id, side }) => choose(side === 'party' ? [id] : []),
  }
  /** Those of a group who stand alike share a line. */
  const stakes = createMemo(() => {
    const actor = seer()
    const alike = new Map<string, { foes: Combatant[]; lines: string[] }>()
    for (const foe of actor ? opponentsOf(fight(), actor).filter(isUp) : []) {
      const lines = actor ? viewOf(fight()).stakes(fight(), actor, foe) : []
      if (lines.length > 0) alike.set(`${lines}`, { lines, foes: [...(alike.get(`${lines}`)?.foes ?? []), foe] })
    }
    return [...alike.values()]
  })
  const latest = createMemo(
    () => storyOf(journal().history.beats, { last: 5, players: true }).findLast(({ text }) => text)?.text,
  )
  stayAwake(() => phase().stage !== 'ended')
  return (
    <div class="screen wide players">
      <TopBar title={fight().name} subtitle={progressOf(fight())} back={`fight/${keyOf(journal().address)}`} />
      <main>
        <Show when={placesOf(fight()).length > 0}>
          <p class="order">
            <OrderLine unscored places={placesOf(fight())} />
          </p>
        </Show>
        <Board view={view} sections={viewOf(fight()).sections(fight())} />
      </main>
      <footer class="bottom-bar" tabindex="0">
        <Show when={phase().question === 'counter'}>
          <p class="shout" role="alert">
            COUNTER!
          </p>
        </Show>
        <p role="status" class="result">
          {latest()}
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
      </footer>
    </div>
  )
}

export default function PlayersScreen(props: { path: string[] }): JSX.Element {
  return <WithFight path={props.path}>{(live) => <Watching live={live} />}</WithFight>
}
