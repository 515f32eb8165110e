import { type Accessor, createMemo, createSignal, type JSX, Show } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { mention } from '../../../fight/names'
import type { Stance } from '../../../games/d20/aim'
import { type Prospect, prospectOf, type Ruling } from '../../../games/d20/stakes'
import { type Cast, Why } from '../../fight/actions/parts'
import { useCombatant, useFight } from '../../fight/context/controls'
import { MissingNumberDialog } from '../../fight/screen/dialogs'
import { Button, Check, Row, Stepper } from '../../kit/controls'
import { AttackDialog } from './AttackDialog'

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
  /** As it was on the attack sheet, which Back returns to. */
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
    setCast,
    actor,
    target,
    ruling,
    rule: (more) => setRuling({ ...ruling(), ...more }),
    note,
    setNote,
    prospect: createMemo(() => prospectOf(fight(), actor(), target(), ruling())),
    back: () =>
      dialogs.show(() => (
        <AttackDialog {...cast()} stance={cast().actor === initial.actor ? initial.stance : undefined} />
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
  const { over } = useFight()
  const { prospect, ruling, rule, actor, target } = props.attempt
  const [adjusting, setAdjusting] = createSignal(false)
  const unknown = (): Combatant => (actor().hd === undefined ? actor() : target())
  const ask = (): void => {
    const { id } = unknown()
    over.show(() => <MissingNumberDialog missing={{ id, field: 'hd' }} onAnswered={() => {}} />)
  }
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
          <div class="figure">
            <strong>{known().need}+</strong>
            <p>
              {props.on}
              <span class="muted">
                {known().working} ·{' '}
                <Button look="link" onClick={() => setAdjusting(!adjusting())}>
                  adjust
                </Button>{' '}
                · <Why topic="maneuvers" />
              </span>
            </p>
          </div>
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
