import { X } from 'lucide'
import { createMemo, createSignal, type JSX, Show } from 'solid-js'
import { hasFallen } from '../../../fight/health'
import { capitalised, mentionAll, mentionFirst } from '../../../fight/names'
import { idsOf } from '../../../fight/state'
import { boundToFlee } from '../../../games/heartbreaker/hirelings'
import { useFight } from '../../fight/context/controls'
import { Button } from '../../kit/controls'
import { Icon } from '../../kit/Icon'

export default function HeartbreakerReminders(): JSX.Element {
  const { fight, send } = useFight()
  const [seen, setSeen] = createSignal<string[]>([])
  const emblem = createMemo(() =>
    fight().roster.find((each) => each.cause && hasFallen(each) && !seen().includes(each.id)),
  )
  const fleeing = createMemo(() => boundToFlee(fight()))
  return (
    <>
      <Show when={emblem()}>
        {(monster) => (
          <div class="banner" role="alert">
            <p>
              <strong>{mentionFirst(monster())} will return</strong> unless its cause is mended: {monster().cause}
            </p>
            <Button look="icon" label="Dismiss the cause" onClick={() => setSeen([...seen(), monster().id])}>
              <Icon of={X} />
            </Button>
          </div>
        )}
      </Show>
      <Show when={fleeing().length > 0}>
        <div class="banner">
          <p>{capitalised(mentionAll(fleeing()))} will flee once it is done.</p>
          <Button
            look="small"
            onClick={() =>
              send({ type: 'Affect', targets: idsOf(fleeing()), effect: { kind: 'status', status: 'fled' } })
            }
          >
            It is done
          </Button>
        </div>
      </Show>
    </>
  )
}
