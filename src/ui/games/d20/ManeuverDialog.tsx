import { Shield } from 'lucide'
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { mention, mentionFirst } from '../../../fight/names'
import type { Arms } from '../../../games/d20/aim'
import type { D20 } from '../../../games/d20/events'
import { explain } from '../../../games/d20/objections'
import { shieldText } from '../../../games/d20/price-words'
import { closedGate, priceOf, priceText } from '../../../games/d20/stakes'
import { meets } from '../../../rules/d20'
import { percent } from '../../../rules/dice'
import type { Maneuver } from '../../../rules/gates'
import { maneuverOdds } from '../../../rules/lethal'
import { ActionDialog, type Cast } from '../../fight/actions/ActionDialog'
import { RollForMe } from '../../fight/actions/AsPlayed'
import { useFight } from '../../fight/context/controls'
import { Button, Row } from '../../kit/controls'
import { useClose } from '../../kit/Dialog'
import { TwoDice } from '../../kit/dice'
import { TextField } from '../../kit/fields'
import { Icon } from '../../kit/Icon'
import { type AttemptProps, createAttempt, Needed } from './attempt'

export default function ManeuverDialog(
  props: AttemptProps & { kind: Maneuver; played?: D20<'ManeuverRolled'> },
): JSX.Element {
  const { fight, send } = useFight()
  const close = useClose()
  const { kind, played } = props
  const attempt = createAttempt(props)
  const { cast, actor, target, ruling, note } = attempt
  const [override, setOverride] = createSignal(!!(played?.setAside || played?.overrode))
  const cost = createMemo(() => priceOf(actor(), kind))
  const arms = (): Arms =>
    cast().actor === props.actor
      ? {
          weapon: props.stance?.weapon,
          missile: props.stance?.missile,
          kinds: props.stance?.kinds,
          regardless: props.stance?.regardless,
        }
      : {}
  const roll = (dice: { faces?: number[]; successes?: number }): void =>
    send(
      { type: 'TryManeuver', kind, ...cast(), ...arms(), ...ruling(), note: note(), override: override(), ...dice },
      close,
    )
  function closed(): string | undefined {
    const band = attempt.prospect()?.band
    return band && explain(closedGate(fight(), kind, actor(), target(), band, arms()), fight())?.reason
  }
  function recast(next: Cast): void {
    setOverride(false)
    attempt.setCast(next)
  }
  const done = kind === 'maim' ? 'Maimed' : 'Felled'
  return (
    <ActionDialog
      title={kind === 'maim' ? 'Maiming Strike' : 'Killing Blow'}
      subtitle={`${mentionFirst(actor())} on ${mention(target())}${note() ? ` · “${note()}”` : ''}`}
      cast={cast()}
      onCast={recast}
      keys={
        <Show when={attempt.prospect()}>
          <Show
            when={!closed() || override()}
            fallback={
              <Row>
                <Button onClick={attempt.back}>Back</Button>
                <Button onClick={() => setOverride(true)}>Allow it anyway</Button>
              </Row>
            }
          >
            <TwoDice good={(face) => meets(face, attempt.prospect()?.need)} onPick={(faces) => roll({ faces })} />
            <Row>
              <Button onClick={attempt.back}>Back</Button>
              <RollForMe
                onClick={() => roll({})}
                onSame={
                  played && (() => roll(played.roll ? { faces: played.roll.faces } : { successes: played.successes }))
                }
              />
            </Row>
          </Show>
        </Show>
      }
    >
      <Needed
        attempt={attempt}
        on="on each of two dice"
        adjusting={
          <>
            <TextField label="What is meant" placeholder="hamstring" value={note()} onInput={attempt.setNote} />
            <Row>
              <For each={[0, 1, 2] as const}>
                {(successes) => (
                  <Button look="small" onClick={() => roll({ successes })}>
                    {successes} {successes === 1 ? 'success' : 'successes'}
                  </Button>
                )}
              </For>
            </Row>
          </>
        }
      >
        {(prospect) => {
          const odds = createMemo(() => maneuverOdds(prospect().need))
          return (
            <>
              <ul class="stakes">
                <li>
                  <b>{percent(odds().clean)}</b> <span>{done}, at no cost</span>{' '}
                  <b>{cost().hp && `stays at ${cost().hp?.now}`}</b>
                </li>
                <li>
                  <b>{percent(odds().costly)}</b>{' '}
                  <span>
                    {done}, and {mention(actor())} pays
                  </span>{' '}
                  <b class="bad">{priceText(cost())}</b>
                </li>
                <li>
                  <b>{percent(odds().failed)}</b> <span>Fails, and {mention(actor())} pays</span>{' '}
                  <b class="bad">{priceText(cost())}</b>
                </li>
              </ul>
              <Show when={shieldText(actor(), cost())}>
                {(text) => (
                  <p class="listed muted">
                    <Icon of={Shield} /> {text()}
                  </p>
                )}
              </Show>
              <Show when={closed()}>
                <p class="warning">{closed()}</p>
              </Show>
            </>
          )
        }}
      </Needed>
    </ActionDialog>
  )
}
