import { X } from 'lucide'
import { createMemo, createSignal, type JSX, Show } from 'solid-js'
import { mayRise, regenerationOf } from '../../../fight/effects/abilities'
import { charmedAlone } from '../../../fight/effects/charms'
import { oldEffectsIn } from '../../../fight/effects/lingering'
import { capitalised, listOf, mentionAll } from '../../../fight/names'
import { idsOf } from '../../../fight/state'
import { Button } from '../../kit/controls'
import { Icon } from '../../kit/Icon'
import { useFight } from '../context/controls'

/** The offers to end what is left from the last fight and a charm that nobody holds, and the way to finish one who will rise. */
export default function EffectReminders(): JSX.Element {
  const { fight, send } = useFight()
  const [kept, setKept] = createSignal(false)
  const old = createMemo(() =>
    fight().stage === 'setup' && !kept() ? [...new Set(oldEffectsIn(fight()).map(({ name }) => name))] : [],
  )
  const rising = createMemo(() => fight().roster.filter(mayRise))
  const charmed = createMemo(() => charmedAlone(fight()))
  const charm = (): string => charmed()[0]?.conditions.find(({ from }) => from)?.name ?? ''
  return (
    <>
      <Show when={charmed().length > 0}>
        <div class="banner">
          <p>
            Only {mentionAll(charmed())} {charmed().length > 1 ? 'fight' : 'fights'} on, {charm()}.
          </p>
          <Button
            look="small"
            onClick={() => send({ type: 'LiftCondition', targets: idsOf(charmed()), name: charm() })}
          >
            Lift it
          </Button>
        </div>
      </Show>
      <Show when={old().length > 0}>
        <div class="banner">
          <p>Still on the party: {listOf(old())}.</p>
          <Button look="small" onClick={() => send({ type: 'EndOldEffects' })}>
            End them
          </Button>
          <Button look="icon" label="Let them run on" onClick={() => setKept(true)}>
            <Icon of={X} />
          </Button>
        </div>
      </Show>
      <Show when={rising()[0]}>
        {(first) => (
          <div class="banner">
            <p>
              {capitalised(mentionAll(rising()))} will rise
              {regenerationOf(first())?.except.length
                ? `, unless ${regenerationOf(first())?.except.join(' or ')} is put to it`
                : ''}
              .
            </p>
            <Button
              look="small"
              onClick={() =>
                send({ type: 'Affect', targets: idsOf(rising()), effect: { kind: 'status', status: 'dead' } })
              }
            >
              Dead for good
            </Button>
          </div>
        )}
      </Show>
    </>
  )
}
