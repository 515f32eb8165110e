import { createMemo, createSignal, For, type JSX, Match, Show, Switch } from 'solid-js'
import { type Combatant, STATUSES, type Status } from '../../fight/core/combatant'
import type { Amount, Effect } from '../../fight/core/effects'
import { capitalised, mentionAll, nameOf } from '../../fight/core/names'
import { findAll } from '../../fight/core/state'
import { gameOf } from '../../fight/games'
import { Button, Check, Choices, Row, Select, Stepper, toggled } from '../kit/controls'
import { TextField } from '../kit/fields'
import { AmountPad } from '../kit/pads'
import { Sheet, useClose } from '../kit/Sheet'
import { DicePicker } from './DicePicker'
import { AsPlayed, RollForMe, Someone } from './parts'
import { AFFECTS, type AffectKind } from './sheets'
import { useTable } from './table'

const USUAL_CONDITIONS = [
  'Blessed',
  'Blind',
  'Charmed',
  'Held',
  'Hasted',
  'Slowed',
  'Invisible',
  'Poisoned',
  'Prone',
  'Afraid',
]
/** These are done to someone. The rest they do, or the referee records, so nobody's turn is spent. */
const INFLICTED: Status[] = ['asleep', 'incapacitated']

export interface AffectProps {
  kind: AffectKind
  targets: string[]
  actor?: string
  note?: string
  saved?: string[]
  /** As they were played, in a correction. */
  amount?: number
  onSave?: 'half' | 'none'
  onDone?(): void
}

/** Damage, healing, a status or a condition, on one target or several. */
export default function AffectSheet(props: AffectProps): JSX.Element {
  const { fight, send, correcting } = useTable()
  const close = useClose()
  const [kind, setKind] = createSignal(props.kind)
  const [ids, setIds] = createSignal(props.targets)
  const [actor, setActor] = createSignal(props.actor)
  const [note, setNote] = createSignal(props.note ?? '')
  const [saved, setSaved] = createSignal(props.saved ?? [])
  const [onSave, setOnSave] = createSignal(props.onSave ?? 'half')
  const [rollSaves, setRollSaves] = createSignal(false)
  const [rounds, setRounds] = createSignal(0)
  const [custom, setCustom] = createSignal('')
  const [rolling, setRolling] = createSignal(false)
  const targets = createMemo(() => findAll(fight(), ids()))
  const saveOf = (someone: Combatant): number | undefined => gameOf(fight()).saveOf(someone)

  function apply(effect: Effect): void {
    const saves = effect.kind === 'healing' ? {} : { saved: saved(), rollSaves: rollSaves() }
    const isDeed = effect.kind !== 'status' || INFLICTED.includes(effect.status) || note() !== ''
    const { onDone } = props
    send(
      { type: 'Affect', actor: isDeed ? actor() : undefined, note: note(), targets: ids(), effect, ...saves },
      () => {
        onDone?.()
        close()
      },
    )
  }
  const applyAmount = (amount: Amount): void =>
    apply(kind() === 'Heal' ? { kind: 'healing', amount } : { kind: 'damage', amount, onSave: onSave() })
  const lasting = (): number | undefined => rounds() || undefined
  const duration = (): JSX.Element => (
    <Stepper
      label="Rounds it lasts"
      value={rounds()}
      shown={rounds() ? undefined : '∞'}
      least={0}
      most={99}
      onChange={setRounds}
    />
  )

  return (
    <Sheet title={capitalised(mentionAll(targets()))}>
      <AsPlayed />
      <Choices
        label="What happens"
        options={AFFECTS.map((each) => [each, each] as const)}
        value={kind()}
        onChange={setKind}
      />
      <Row>
        <Someone label="By" nobody="Nobody" value={actor()} onChange={(id) => setActor(id || undefined)} />
        <TextField label="Spell or deed" placeholder="optional" value={note()} onInput={setNote} />
      </Row>
      <Show when={correcting}>
        <Select
          label="Add or drop a target"
          value=""
          options={[
            ['', '—'],
            ...fight().roster.map(
              (each) => [each.id, `${ids().includes(each.id) ? 'Drop' : 'Add'} ${nameOf(each)}`] as const,
            ),
          ]}
          onChange={(id) => id && setIds(toggled(ids(), id))}
        />
      </Show>
      <Show when={kind() !== 'Heal'}>
        <fieldset class="stack tight" aria-label="Who saves">
          <div class="listed">
            <p class="caption">Tap each who saves</p>
            <Show when={kind() === 'Damage'}>
              <Button look="link" onClick={() => setOnSave(onSave() === 'half' ? 'none' : 'half')}>
                {onSave() === 'half' ? 'for half' : 'for none'}
              </Button>
            </Show>
          </div>
          <div class="grid saves">
            <For each={targets()}>
              {(someone) => (
                <Button
                  look="small"
                  pressed={saved().includes(someone.id)}
                  hint={saved().includes(someone.id) ? 'saved' : saveOf(someone) && `on ${saveOf(someone)}+`}
                  onClick={() => setSaved(toggled(saved(), someone.id))}
                >
                  {nameOf(someone)}
                </Button>
              )}
            </For>
          </div>
          <Show when={!correcting && targets().some(saveOf)}>
            <Check checked={rollSaves()} onChange={setRollSaves}>
              Roll the saves for me
            </Check>
          </Show>
        </fieldset>
      </Show>
      <Switch>
        <Match when={kind() === 'Status'}>
          {duration()}
          <div class="grid roomy">
            <For each={STATUSES}>
              {(status) => (
                <Button onClick={() => apply({ kind: 'status', status, rounds: lasting() })}>
                  {status === 'up' ? 'Back in the fight' : capitalised(status)}
                </Button>
              )}
            </For>
          </div>
        </Match>
        <Match when={kind() === 'Condition'}>
          {duration()}
          <div class="grid">
            <For each={USUAL_CONDITIONS}>
              {(name) => (
                <Button look="small" onClick={() => apply({ kind: 'condition', name, rounds: lasting() })}>
                  {name}
                </Button>
              )}
            </For>
            <Button look="small" onClick={() => apply({ kind: 'staggered' })}>
              Staggered
            </Button>
            <Button look="small" onClick={() => apply({ kind: 'maimed' })}>
              Maimed
            </Button>
          </div>
          <div class="row with-field">
            <TextField
              label="Another condition"
              value={custom()}
              onInput={setCustom}
              onEnter={() => apply({ kind: 'condition', name: custom(), rounds: lasting() })}
            />
            <Button look="small" onClick={() => apply({ kind: 'condition', name: custom(), rounds: lasting() })}>
              Apply
            </Button>
          </div>
        </Match>
        <Match when={rolling()}>
          <DicePicker
            onRoll={(dice) => applyAmount({ dice })}
            before={<Button onClick={() => setRolling(false)}>Back</Button>}
          />
        </Match>
        <Match when>
          <AmountPad
            label={kind() === 'Heal' ? 'Hit points healed' : 'Damage dealt'}
            onPick={applyAmount}
            after={
              <Show when={props.amount} fallback={<RollForMe onClick={() => setRolling(true)} />}>
                {(amount) => (
                  <Button look="primary" onClick={() => applyAmount(amount())}>
                    Still {amount()}
                  </Button>
                )}
              </Show>
            }
          />
        </Match>
      </Switch>
    </Sheet>
  )
}
