import type { Accessor } from 'solid-js'
import { batch, createMemo, createSignal, lazy, onCleanup, untrack } from 'solid-js'
import { chosenIn } from '../../../engine/chosen'
import type { FightJournal } from '../../../engine/fight-log'
import { beforeLastTurnOf } from '../../../engine/last-turn'
import { MissingNumber } from '../../../fight/checks'
import type { Command } from '../../../games/registry'
import type { Refusal } from '../../../log/refusal'
import type { Result } from '../../../rules/result'
import { createDialogs } from '../../kit/Dialog'
import { wentThrough } from '../../shell/library'
import type { FightControls, OpenPad } from './controls'

const MissingNumberDialog = lazy(() => import('./MissingNumberDialog'))

/** `dispatch` is a stored fight's, or a rehearsal's. */
export function createFightControls(
  journal: Accessor<FightJournal>,
  dispatch: (command: Command, chosen: string[]) => Result<unknown, Refusal>,
  rest: Pick<FightControls, 'view' | 'latest' | 'undo' | 'putQuestionAway' | 'correcting' | 'answered'>,
): FightControls {
  const over = createDialogs()
  // A pick is good until the log moves on, and from then the log remembers it.
  const [pick, setPick] = createSignal<{ ids: string[]; at: FightJournal }>()
  const chosen = createMemo(() => {
    const picked = pick()
    return picked?.at === journal() ? picked.ids : chosenIn(journal())
  })
  const askFor: FightControls['askFor'] = (missing, then) =>
    over.show(() => <MissingNumberDialog missing={missing} onAnswered={then} />)

  const send: FightControls['send'] = (command, then) =>
    batch(() => {
      const result = dispatch(command, chosen())
      if (!result.ok && result.error instanceof MissingNumber && !rest.correcting)
        askFor(result.error.missing, () => send(command, then))
      else if (wentThrough(result)) then?.()
    })

  const [openPad, setOpenPad] = createSignal<OpenPad>()
  function showOnBoard(own: OpenPad): void {
    setOpenPad(own)
    onCleanup(() => setOpenPad((now) => (now === own ? undefined : now)))
  }

  return {
    ...rest,
    openPad,
    showOnBoard,
    beforeLastTurnOf: (ids) => beforeLastTurnOf(untrack(journal), ids),
    fight: createMemo(() => journal().state),
    send,
    askFor,
    chosen,
    choose: (ids) => void setPick({ ids, at: journal() }),
    dialogs: createDialogs(),
    over,
  }
}
