import { dequal } from 'dequal/lite'
import { X } from 'lucide'
import { createMemo, type JSX, lazy, Show } from 'solid-js'
import { capitalised, listOf } from '../../../fight/names'
import { idsOf } from '../../../fight/state'
import { type MoraleDue, stillDue } from '../../../games/d20/nerve'
import { useFight } from '../../fight/context/controls'
import { Button } from '../../kit/controls'
import { Icon } from '../../kit/Icon'

const MoraleDialog = lazy(async () => ({ default: (await import('./Morale')).MoraleDialog }))

/** One at a time, with any others only named, so that the board keeps its room. */
export default function MoraleBanner(props: { due: MoraleDue[] }): JSX.Element {
  const { fight, send, dialogs, beforeLastTurnOf } = useFight()
  // Looking back is slow, and what it finds changes only with the round.
  const asked = createMemo(
    () => ({ round: fight().round, units: props.due.map(({ unit }) => idsOf(unit.members)) }),
    undefined,
    { equals: dequal },
  )
  const lastTurns = createMemo(() => asked().units.map(beforeLastTurnOf))
  const due = createMemo(() => props.due.flatMap((each, place) => stillDue(each, lastTurns()[place]) ?? []))
  const others = (): string =>
    listOf(
      due()
        .slice(1)
        .map(({ unit }) => unit.name),
    )
  return (
    <Show when={due()[0]}>
      {(first) => (
        <div class="banner" role="alert">
          <p>
            <strong>Morale for {first().unit.name}?</strong> {capitalised(listOf(first().triggers))}.
            {others() && ` Also due: ${others()}.`}
          </p>
          <Button
            look="small"
            label="Check morale"
            onClick={() => {
              const { id } = first().unit
              dialogs.show(() => <MoraleDialog unit={id} />)
            }}
          >
            Check
          </Button>
          <Button
            look="icon"
            label="Dismiss the morale reminder"
            onClick={() => send({ type: 'WaiveMorale', unit: first().unit.id })}
          >
            <Icon of={X} />
          </Button>
        </div>
      )}
    </Show>
  )
}
