import Shield from 'lucide-solid/icons/shield'
import { type Accessor, createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import type { Combatant } from '../../../fight/core/combatant'
import { mention } from '../../../fight/core/names'
import {
  type Cost,
  canSunder,
  closedGate,
  costOf,
  costText,
  type Prospect,
  prospectOf,
  type Ruling,
} from '../../../fight/d20/stakes'
import type { Maneuver } from '../../../rules/gates'
import { dieChance, maneuverOdds } from '../../../rules/lethal'
import { Button, Check, percent, Row, Stepper } from '../../kit/controls'
import { TextField } from '../../kit/fields'
import { DieRow, TwoDice } from '../../kit/pads'
import { useClose } from '../../kit/Sheet'
import { ActionSheet, type Cast, Name, RollForMe, Why } from '../parts'
import { AskSheet } from '../sheets'
import { useCombatant, useTable } from '../table'
import { AttackSheet } from './AttackSheet'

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

function createAttempt(initial: Cast & { note?: string }): Attempt {
  const { fight, sheets } = useTable()
  const [cast, setCast] = createSignal<Cast>({ actor: initial.actor, target: initial.target })
  const [ruling, setRuling] = createSignal<Ruling>({})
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
    back: () => sheets.show(() => <AttackSheet {...cast()} />),
  }
}

/** The number needed and the referee's say in it. Asks for hit dice if they are not known. */
function Needed(props: {
  attempt: Attempt
  on: string
  children: (prospect: Accessor<Prospect>) => JSX.Element
  adjusting?: JSX.Element
}): JSX.Element {
  const { over } = useTable()
  const { prospect, ruling, rule, actor, target } = props.attempt
  const [adjusting, setAdjusting] = createSignal(false)
  const unknown = (): Combatant => (actor().hd === undefined ? actor() : target())
  const ask = (): void => {
    const { id } = unknown()
    over.show(() => <AskSheet missing={{ id, field: 'hd' }} onAnswered={() => {}} />)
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

function shieldText(fighter: Combatant, cost: Cost): string | undefined {
  if (!fighter.shield) return undefined
  if (!canSunder(fighter)) return 'The shield cannot be sundered again until a new day.'
  if (!cost.hp) return 'The shield can cancel one step, once today.'
  if (cost.hp.withShield === cost.hp.after) return 'Sundering the shield would save nothing.'
  return `${costText(cost)}, or ${cost.hp.withShield} with the shield.`
}

export function ManeuverSheet(props: Cast & { kind: Maneuver; note?: string }): JSX.Element {
  const { fight, send } = useTable()
  const close = useClose()
  const { kind } = props
  const attempt = createAttempt(props)
  const { cast, actor, target, ruling, note } = attempt
  const [override, setOverride] = createSignal(false)
  const cost = createMemo(() => costOf(actor(), kind))
  const roll = (dice: { faces?: number[]; successes?: 0 | 1 | 2 }): void =>
    send({ type: 'TryManeuver', kind, ...cast(), ...ruling(), note: note(), override: override(), ...dice }, close)
  const done = kind === 'maim' ? 'Maimed' : 'Felled'
  return (
    <ActionSheet
      title={kind === 'maim' ? 'Maiming Strike' : 'Killing Blow'}
      subtitle={`${Name(actor())} on ${mention(target())}${note() ? ` · “${note()}”` : ''}`}
      cast={cast()}
      onCast={attempt.setCast}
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
          const closed = (): string | undefined => closedGate(fight(), kind, actor(), target(), prospect().band)?.reason
          return (
            <>
              <ul class="stakes">
                <li>
                  <b>{percent(odds().clean)}</b> <span>{done}, at no cost</span> <b>{cost().hp?.now}</b>
                </li>
                <li>
                  <b>{percent(odds().costly)}</b>{' '}
                  <span>
                    {done}, and {mention(actor())} pays
                  </span>{' '}
                  <b class="bad">{costText(cost())}</b>
                </li>
                <li>
                  <b>{percent(odds().failed)}</b> <span>Fails, and {mention(actor())} pays</span>{' '}
                  <b class="bad">{costText(cost())}</b>
                </li>
              </ul>
              <Show when={shieldText(actor(), cost())}>
                {(text) => (
                  <p class="listed muted">
                    <Shield /> {text()}
                  </p>
                )}
              </Show>
              <Show when={closed()}>
                <p class="warning">{closed()}</p>
              </Show>
              <Show
                when={!closed() || override()}
                fallback={
                  <Row>
                    <Button onClick={attempt.back}>Back</Button>
                    <Button onClick={() => setOverride(true)}>Allow it anyway</Button>
                  </Row>
                }
              >
                <TwoDice good={(face) => face >= prospect().need} onPick={(faces) => roll({ faces })} />
                <Row>
                  <Button onClick={attempt.back}>Back</Button>
                  <RollForMe onClick={() => roll({})} />
                </Row>
              </Show>
            </>
          )
        }}
      </Needed>
    </ActionSheet>
  )
}

export function StuntSheet(props: Cast & { note?: string }): JSX.Element {
  const { fight, send } = useTable()
  const close = useClose()
  const attempt = createAttempt(props)
  const { cast, actor, target, ruling, note } = attempt
  const [staggers, setStaggers] = createSignal(true)
  const settle = (result: { worked?: boolean; faces?: number[] }): void =>
    send({ type: 'TryStunt', ...cast(), ...ruling(), note: note(), staggers: staggers(), ...result }, close)
  return (
    <ActionSheet
      title="Stunt"
      subtitle={
        <>
          {Name(actor())} on {mention(target())}. No damage. <Why topic="stunts" />
        </>
      }
      cast={cast()}
      onCast={attempt.setCast}
    >
      <TextField
        label="What is meant (optional)"
        placeholder="trip, shove, sand in the eyes"
        value={note()}
        onInput={attempt.setNote}
      />
      <Check checked={staggers()} onChange={setStaggers}>
        Leaves {mention(target())} Staggered
      </Check>
      <Show when={fight().settings.stunts === 'die'}>
        <Needed attempt={attempt} on={`on one die: ${percent(dieChance(attempt.prospect()?.need ?? 7))}`}>
          {(prospect) => (
            <>
              <DieRow
                label="The die"
                good={(face) => face >= prospect().need}
                onPick={(face) => settle({ faces: [face] })}
              />
              <RollForMe onClick={() => settle({})} />
            </>
          )}
        </Needed>
      </Show>
      <Row>
        <Button onClick={attempt.back}>Back</Button>
        <Button onClick={() => settle({ worked: false })}>It fails</Button>
        <Button onClick={() => settle({ worked: true })}>It works</Button>
      </Row>
    </ActionSheet>
  )
}
