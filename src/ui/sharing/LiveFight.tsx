import { X } from 'lucide'
import { createEffect, type JSX, onCleanup, Show, untrack } from 'solid-js'
import { mentionAll } from '../../fight/names'
import { diceSentFor, type Judged } from '../../table/live/judge'
import type { Aimed } from '../../table/live/scene'
import { ById } from '../board/ById'
import type { StoredFight } from '../fight/context/stored-fight'
import { Button } from '../kit/controls'
import { Icon } from '../kit/Icon'
import { runTableFrom, settle } from './live-table'
import { seating, state } from './referee-link'
import { TableButton } from './TableButton'

/** Publishes the fight that is on screen, and shows the players' proposals. */
export default function LiveFight(props: { stored: StoredFight }): JSX.Element {
  const { journal, controls, store } = props.stored
  const { openPad, dialogs, over, send, askFor } = controls
  function aimed(): Aimed | undefined {
    const { actors: [attacker] = [], target, turnTo } = openPad() ?? {}
    return attacker && target && turnTo ? { attacker, target } : undefined
  }
  const { proposals, unshown, show, wouldShow } = runTableFrom({ journal, aimed, isBetweenFights: false })

  /** It is looked up again, since a number may have been asked for, or another proposal taken, since it was shown. */
  function take(id: string): void {
    const proposal = proposals().find((each) => each.id === id)
    if (!proposal || proposal.mustWait) return
    const { command, missing } = proposal
    // The proposal is judged afresh only once the tap that gives the number has been dealt with.
    if (missing) return askFor(missing, () => queueMicrotask(() => take(id)))
    const pad = openPad()
    const isOnPad = !!pad?.turnTo && pad.actors.includes(('actor' in command && command.actor) || proposal.character)
    send(command, () => {
      settle(proposal, 'taken')
      if (isOnPad) (pad.played ?? dialogs.close)()
    })
  }

  const isPlain = ({ doubt, mustWait }: Judged): boolean => !doubt && !mustWait
  const isTrusted = ({ character }: Judged): boolean =>
    seating().seats.some((seat) => seat.character === character && seat.isTrusted)
  const goesUnasked = (each: Judged): boolean => isTrusted(each) && isPlain(each) && !wouldShow(each.command)
  createEffect(() => {
    const next = state() === 'live' && proposals().find(goesUnasked)
    if (next) untrack(() => take(next.id))
  })
  function takeAll(): void {
    for (const { id } of proposals()) if (proposals().some((each) => each.id === id && isPlain(each))) take(id)
  }

  // Settling initiative for everyone who is left must not throw away the dice that players have sent.
  store.beforeCommand = (command) => {
    for (const proposal of diceSentFor(command, controls.view.rollInitiative, proposals()))
      if (store.dispatch(proposal.command).ok) settle(proposal, 'taken')
  }
  onCleanup(() => {
    store.beforeCommand = undefined
  })

  return (
    <>
      <section class="proposals" aria-label="Proposals" aria-live="polite">
        <Show when={proposals().filter(isPlain).length > 1}>
          <Button look="small" onClick={takeAll}>
            Take all {proposals().filter(isPlain).length}
          </Button>
        </Show>
        {/* The oldest is lowest, so that one which arrives moves none from under the pointer. */}
        <ById each={proposals().toReversed()}>
          {(proposal) => (
            <fieldset class="banner" aria-label={proposal().title}>
              <p>
                <strong>{proposal().title}</strong> {proposal().outcome} <span class="muted">{proposal().working}</span>{' '}
                <span class="warning">{proposal().doubt}</span>
              </p>
              <Button look="primary" disabled={proposal().mustWait} onClick={() => take(proposal().id)}>
                {proposal().doubt && !proposal().missing ? 'Allow' : 'Take'}
              </Button>
              <Button look="icon" label="Decline" onClick={() => settle(proposal(), 'declined')}>
                <Icon of={X} />
              </Button>
            </fieldset>
          )}
        </ById>
      </section>
      <div class="live-table">
        <Show when={unshown().length > 0}>
          <div class="banner">
            <p>The players do not see {mentionAll(unshown())} yet, in case you want to hide or rename any.</p>
            <Button look="small" onClick={show}>
              Show them
            </Button>
          </div>
        </Show>
        <TableButton dialogs={over} />
      </div>
    </>
  )
}
