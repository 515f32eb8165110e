import { batch, type Component, createMemo, createSignal, type JSX, Match, Show, Switch } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { answerAsPlayed } from '../../fight/as-played'
import { beatsBefore, deedsOf, rehearsalFor, rehearsed } from '../../fight/correct'
import { factsIn } from '../../log/history'
import { type Passage, storyOf, textOfAction } from '../../review/story'
import type { Live } from '../fight/live'
import { AtTable, createTable } from '../fight/table'
import { viewOf } from '../fight/views'
import { Button, Row } from '../kit/controls'
import { ClosedBy, Sheet } from '../kit/Sheet'
import { Preview } from './Preview'
import { sheetFor } from './sheet-for'

/** Plays an action again on a scratch fight, with the sheets it was first played on, and offers the result. */
export default function Correction(props: { live: Live; passage: Passage }): JSX.Element {
  const { live, passage } = props
  const journal = live.journal()
  const start = rehearsalFor(journal, passage.action)
  const deeds = deedsOf(journal, passage.action)
  const sheet = sheetFor(start.journal.state, deeds)
  const told = textOfAction(storyOf(journal.history.beats), passage.action)
  const [play, setPlay] = createSignal(start)
  const [struck, setStruck] = createSignal(false)
  const restart = (): void =>
    batch(() => {
      setPlay(start)
      setStruck(false)
      table.sheets.close()
    })
  const table = createTable(play, setPlay, {
    correcting: [told, ...passage.details].join(' · '),
    latest: () =>
      storyOf([...beatsBefore(journal, passage.action), ...play().journal.history.beats], { last: 1 }).at(-1)?.text,
    answered: () => answerAsPlayed(play().journal.state, deeds, play().journal.entries.flatMap(factsIn)),
    undo: restart,
  })
  const replacement = createMemo(() => (struck() ? [] : rehearsed(play())))
  const question = (): Component | undefined => {
    const step = table.phase().question
    return step && viewOf(table.fight()).questions[step]
  }
  return (
    <AtTable.Provider value={table}>
      <Switch>
        <Match when={replacement()}>
          {(events) => (
            <Preview live={live} action={passage.action} told={told} replacement={events()} onBack={restart} />
          )}
        </Match>
        <Match when={question()}>
          {(asked) => (
            <ClosedBy close={restart}>
              <Dynamic component={asked()} />
            </ClosedBy>
          )}
        </Match>
        <Match when={table.sheets.isOpen()}>
          <table.sheets.Outlet />
        </Match>
        <Match when>
          <Sheet title="Correct this" subtitle="What followed stays as played, and nothing is rerolled.">
            <p>{told}</p>
            <p class="muted">{passage.details.join(' · ')}</p>
            <Row>
              <Button look="danger" onClick={() => setStruck(true)}>
                Strike it
              </Button>
              <Show when={sheet}>
                {(known) => (
                  <Button look="primary" onClick={() => table.sheets.show(known())}>
                    Change it
                  </Button>
                )}
              </Show>
            </Row>
          </Sheet>
        </Match>
      </Switch>
      <table.over.Outlet />
    </AtTable.Provider>
  )
}
