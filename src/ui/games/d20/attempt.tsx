import type { Component } from 'solid-js'
import { type Accessor, createMemo, createSignal, type JSX, Show } from 'solid-js'
import { whoLacksHd } from '../../../fight/checks'
import type { Combatant } from '../../../fight/combatant'
import { mention } from '../../../fight/names'
import type { Stance } from '../../../games/d20/aim'
import { type Prospect, prospectOf, type Ruling, workingOf } from '../../../games/d20/stakes'
import type { Cast } from '../../fight/actions/ActionDialog'
import { Figure } from '../../fight/actions/Figure'
import { useCombatant, useFight } from '../../fight/context/controls'
import { Stepper } from '../../kit/choices'
import { Button, Check, Row } from '../../kit/controls'
import { Why } from './Why'

interface Attempt {
  cast: Accessor<Cast>
  setCast(cast: Cast): void
  actor: Accessor<Combatant>
  target: Accessor<Combatant>
  ruling: Accessor<Ruling>
  rule(ruling: Ruling): void
  note: Accessor<string>
  setNote(note: string): void
  prospect: Accessor<Prospect | undefined>
  back(): void
}

export interface AttemptProps extends Cast {
  /** The attack's dialog, and the stance as it was there. */
  backTo: Component<Cast & { stance?: Stance }>
  stance?: Stance
  // As they were played, in a correction.
  note?: string
  ruling?: Ruling
}

export function createAttempt(initial: AttemptProps): Attempt {
  const { fight, dialogs } = useFight()
  const [cast, setCast] = createSignal<Cast>({ actor: initial.actor, target: initial.target })
  const [ruling, setRuling] = createSignal(initial.ruling ?? {})
  const [note, setNote] = createSignal(initial.note ?? '')
  const actor = useCombatant(() => cast().actor)
  const target = useCombatant(() => cast().target)
  return {
    cast,
    setCast(next) {
      // What was ruled of one foe is not so of another.
      if (next.target !== cast().target) setRuling({})
      setCast(next)
    },
    actor,
    target,
    ruling,
    rule: (more) => setRuling({ ...ruling(), ...more }),
    note,
    setNote,
    prospect: createMemo(() => prospectOf(fight(), actor(), target(), ruling())),
    back: () =>
      dialogs.show(() => (
        <initial.backTo {...cast()} stance={cast().actor === initial.actor ? initial.stance : undefined} />
      )),
  }
}

/** The number needed and the referee's say in it. Asks for hit dice if they are not known. */
export function Needed(props: {
  attempt: Attempt
  on: string
  children: (prospect: Accessor<Prospect>) => JSX.Element
  adjusting?: JSX.Element
}): JSX.Element {
  const { askFor } = useFight()
  const { prospect, ruling, rule, actor, target } = props.attempt
  const [adjusting, setAdjusting] = createSignal(false)
  const unknown = (): Combatant => whoLacksHd(actor(), target())
  const ask = (): void => askFor({ id: unknown().id, field: 'hd' })
  return (
    <Show
      when={prospect()}
      fallback={
        <Button look="primary" onClick={ask}>
          Give {mention(unknown())}’s hit dice
        </Button>
      }
    >
      {(known) => (
        <>
          <Figure value={`${known().need}+`}>
            {props.on}
            <span class="muted">
              {workingOf(known().terms, known().need)} ·{' '}
              <Button look="link" onClick={() => setAdjusting(!adjusting())}>
                adjust
              </Button>{' '}
              · <Why topic="maneuvers" />
            </span>
          </Figure>
          <Show when={adjusting()}>
            <Row>
              <Check checked={!!ruling().vulnerable} onChange={(vulnerable) => rule({ vulnerable })}>
                Vulnerable
              </Check>
              <Check checked={!!ruling().resistant} onChange={(resistant) => rule({ resistant })}>
                Resistant
              </Check>
            </Row>
            <Stepper
              label="Number needed"
              value={known().need}
              least={2}
              most={6}
              onChange={(need) => rule({ need })}
            />
            {props.adjusting}
          </Show>
          {props.children(known)}
        </>
      )}
    </Show>
  )
}
