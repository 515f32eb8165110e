import { batch, type Component, createMemo, createSignal, type JSX, Match, Show, Switch } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { deedsOf, entriesBefore, rehearsalFor, rehearsed } from '../../engine/correct'
import { answerAsPlayed } from '../../games/kit/as-played'
import { factsIn } from '../../log/history'
import { type Passage, storyOf, textOfAction } from '../../review/story'
import { createFightControls, FightContext } from '../fight/context/controls'
import type { StoredFight } from '../fight/context/stored-fight'
import { viewOf } from '../games/registry'
import { Button, Row } from '../kit/controls'
import { ClosedBy, Dialog } from '../kit/Dialog'
import { dialogFor } from './dialog-for'
import { Preview } from './Preview'

/** Plays an action again on a scratch fight, with the sheets it was first played on, and offers the result. */
export default function Correction(props: { stored: StoredFight; passage: Passage }): JSX.Element {
  const { stored, passage } = props
  const journal = stored.journal()
  const start = rehearsalFor(journal, passage.action)
  const deeds = deedsOf(journal, passage.action)
  const dialog = dialogFor(start.journal.state, deeds)
  const told = textOfAction(storyOf(journal.history.effective), passage.action)
  const [play, setPlay] = createSignal(start)
  const [struck, setStruck] = createSignal(false)
  const restart = (): void =>
    batch(() => {
      setPlay(start)
      setStruck(false)
      controls.dialogs.close()
    })
  const controls = createFightControls(play, setPlay, {
    correcting: [told, ...passage.details].join(' · '),
    latest: () =>
      storyOf([...entriesBefore(journal, passage.action), ...play().journal.history.effective], { last: 1 }).at(-1)
        ?.text,
    answered: () => answerAsPlayed(play().journal.state, deeds, play().journal.entries.flatMap(factsIn)),
    undo: restart,
  })
  const replacement = createMemo(() => (struck() ? [] : rehearsed(play())))
  const question = (): Component | undefined => {
    const step = controls.phase().question
    return step && viewOf(controls.fight()).questions[step]
  }
  return (
    <FightContext.Provider value={controls}>
      <Switch>
        <Match when={replacement()}>
          {(events) => (
            <Preview stored={stored} action={passage.action} told={told} replacement={events()} onBack={restart} />
          )}
        </Match>
        <Match when={question()}>
          {(asked) => (
            <ClosedBy close={restart}>
              <Dynamic component={asked()} />
            </ClosedBy>
          )}
        </Match>
        <Match when={controls.dialogs.isOpen()}>
          <controls.dialogs.Outlet />
        </Match>
        <Match when>
          <Dialog title="Correct this" subtitle="What followed stays as played, and nothing is rerolled.">
            <p>{told}</p>
            <p class="muted">{passage.details.join(' · ')}</p>
            <Row>
              <Button look="danger" onClick={() => setStruck(true)}>
                Strike it
              </Button>
              <Show when={dialog}>
                {(known) => (
                  <Button look="primary" onClick={() => controls.dialogs.show(known())}>
                    Change it
                  </Button>
                )}
              </Show>
            </Row>
          </Dialog>
        </Match>
      </Switch>
      <controls.over.Outlet />
    </FightContext.Provider>
  )
}
