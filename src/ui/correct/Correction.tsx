import { batch, createMemo, createResource, createSignal, type JSX, Match, Show, Switch } from 'solid-js'
import { deedsOf } from '../../engine/correct'
import { act } from '../../engine/play'
import { answerAsPlayed, entriesBefore, rehearsalFor, rehearsed, withoutDice } from '../../engine/rehearsal'
import type { Command } from '../../games/registry'
import type { Refusal } from '../../log/refusal'
import { type Passage, storyOf, textOfAction } from '../../review/story'
import type { Result } from '../../rules/result'
import { WORLD } from '../../storage/world'
import { OpenQuestion } from '../fight/actions/OpenQuestion'
import { FightContext } from '../fight/context/controls'
import { createFightControls } from '../fight/context/create-controls'
import type { Corrections } from '../fight/context/game-view'
import type { StoredFight } from '../fight/context/stored-fight'
import { Button, Row } from '../kit/controls'
import { ClosedBy, Dialog } from '../kit/Dialog'
import { affectDialogFor } from './affect-dialog'
import { Preview } from './Preview'

/** Plays an action again on a scratch fight, with the dialogs it was first played on, and offers the result. */
function Rehearsal(props: { stored: StoredFight; passage: Passage; game: Corrections }): JSX.Element {
  const { stored, passage, game } = props
  const journal = stored.journal()
  const start = rehearsalFor(journal, passage.action)
  const deeds = deedsOf(journal, passage.action)
  const dialog = game.dialogFor(start.state, deeds) ?? affectDialogFor(start.state, deeds)
  const told = textOfAction(storyOf(journal.history.effective), passage.action)
  const [rehearsal, setRehearsal] = createSignal(start)
  const [struck, setStruck] = createSignal(false)
  const restart = (): void =>
    batch(() => {
      setRehearsal(start)
      setStruck(false)
      controls.dialogs.close()
    })
  function dispatch(command: Command, chosen: string[]): Result<unknown, Refusal> {
    const result = act(rehearsal(), command, withoutDice(WORLD), chosen)
    if (result.ok) setRehearsal(result.value)
    return result
  }
  const controls = createFightControls(rehearsal, dispatch, {
    view: stored.controls.view,
    correcting: [told, ...passage.details].join(' · '),
    latest: () =>
      storyOf([...entriesBefore(journal, passage.action), ...rehearsal().history.effective], { last: 1 }).at(-1)?.text,
    answered: () => answerAsPlayed(game.answers, rehearsal(), deeds),
    undo: restart,
  })
  const replacement = createMemo(() => (struck() ? [] : rehearsed(rehearsal())))

  return (
    <FightContext.Provider value={controls}>
      <Switch>
        <Match when={replacement()}>
          {(events) => (
            <Preview stored={stored} action={passage.action} told={told} replacement={events()} onBack={restart} />
          )}
        </Match>
        <Match when={controls.fight().question}>
          <ClosedBy close={restart}>
            <OpenQuestion />
          </ClosedBy>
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

export default function Correction(props: { stored: StoredFight; passage: Passage }): JSX.Element {
  const [game] = createResource(() => props.stored.controls.view.loadCorrections())
  return (
    <Show when={game()} keyed>
      {(loaded) => <Rehearsal {...props} game={loaded} />}
    </Show>
  )
}
