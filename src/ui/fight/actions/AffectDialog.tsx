import { createMemo, createSignal, For, type JSX, Match, Show, Switch } from 'solid-js'
import type { Affect, Amount, Effect } from '../../../fight/actions/effects'
import { type Combatant, STATUSES, USUAL_CONDITIONS } from '../../../fight/combatant'
import type { AffectKind } from '../../../fight/deeds'
import { AFFECTS, deedOf } from '../../../fight/deeds'
import { capitalised, mention, mentionAll, nameOf } from '../../../fight/names'
import { findAll } from '../../../fight/state'
import { gameOf } from '../../../games/registry'
import { Button, Check, Choices, Row, Select, Stepper, toggled } from '../../kit/controls'
import { Dialog, useClose } from '../../kit/Dialog'
import { TextField } from '../../kit/fields'
import { AmountPad } from '../../kit/pads'
import { useFight } from '../context/controls'
import { DicePicker } from '../dice/DicePicker'
import { Someone } from './ActionDialog'
import { AsPlayed, RollForMe, Still } from './AsPlayed'

export interface AffectProps {
  kind: AffectKind
  targets: string[]
  /** Whoever is up. */
  actor?: string
  /** In a correction. */
  played?: Affect
  onDone?(): void
}

/** "Held", "Asleep", "Staggered" */
const effectName = (effect: Effect): string =>
  capitalised(effect.kind === 'status' ? effect.status : effect.kind === 'condition' ? effect.name : effect.kind)

/** Damage, healing, a status or a condition, on one target or several. */
export default function AffectDialog(props: AffectProps): JSX.Element {
  const { fight, send, correcting } = useFight()
  const close = useClose()
  const { played } = props
  const was = played?.effect
  const [kind, setKind] = createSignal(props.kind)
  const [ids, setIds] = createSignal(props.targets)
  /** The referee's word on whose deed it is, where '' is nobody's, and on whether it takes their turn. */
  const [by, setBy] = createSignal(played && (played.actor ?? ''))
  const [spends, setSpends] = createSignal<boolean>()
  const [note, setNote] = createSignal(played?.note ?? '')
  const [saved, setSaved] = createSignal(played?.saved ?? [])
  const [onSave, setOnSave] = createSignal((was?.kind === 'damage' && was.onSave) || 'half')
  const [rollSaves, setRollSaves] = createSignal(false)
  const [rounds, setRounds] = createSignal((was && 'rounds' in was && was.rounds) || 0)
  const [custom, setCustom] = createSignal('')
  const [rolling, setRolling] = createSignal(false)
  const targets = createMemo(() => findAll(fight(), ids()))
  const deed = createMemo(() =>
    deedOf(fight(), { kind: kind(), targets: targets(), note: note(), up: props.actor, by: by(), spends: spends() }),
  )
  const saveOf = (someone: Combatant): number | undefined => gameOf(fight()).saveOf(someone)

  function apply(effect: Effect): void {
    const saves = effect.kind === 'healing' ? {} : { saved: saved(), rollSaves: rollSaves() }
    const doer = deed().isTheirs(effect.kind === 'status' ? effect.status : undefined) ? deed().actor?.id : undefined
    const { onDone } = props
    send(
      { type: 'Affect', actor: doer, spendsTurn: deed().spendsTurn, note: note(), targets: ids(), effect, ...saves },
      () => {
        onDone?.()
        close()
      },
    )
  }
  const applyAmount = (amount: Amount): void =>
    apply(kind() === 'Heal' ? { kind: 'healing', amount } : { kind: 'damage', amount, onSave: onSave() })
  const lasting = (): number | undefined => rounds() || undefined
  const withRounds = (effect: Effect): Effect =>
    effect.kind === 'status' || effect.kind === 'condition' ? { ...effect, rounds: lasting() } : effect
  const duration = (): JSX.Element => (
    <>
      <Stepper
        label="Rounds it lasts"
        value={rounds()}
        shown={rounds() ? undefined : '∞'}
        least={0}
        most={99}
        onChange={setRounds}
      />
      <Show when={kind() === props.kind && was}>
        {(effect) => <Still what={effectName(effect())} onClick={() => apply(withRounds(effect()))} />}
      </Show>
    </>
  )

  return (
    <Dialog title={capitalised(mentionAll(targets()))}>
      <AsPlayed />
      <Choices
        label="What happens"
        options={AFFECTS.map((each) => [each, each] as const)}
        value={kind()}
        onChange={setKind}
      />
      <Row>
        <Someone label="By" nobody="Nobody" value={deed().actor?.id} onChange={setBy} />
        <TextField label="Spell or action" placeholder="optional" value={note()} onInput={setNote} />
      </Row>
      <Show when={!correcting}>
        <Show when={deed().hasTurn && deed().actor} fallback={<p class="caption">No turn is spent.</p>}>
          {(someone) => (
            <Choices
              label="Whether a turn is spent"
              options={[
                [true, `Takes ${mention(someone())}’s turn`],
                [false, 'No turn is spent'],
              ]}
              value={deed().spendsTurn}
              onChange={setSpends}
            />
          )}
        </Show>
      </Show>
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
          <div class="saves">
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
                <Button
                  hint={deed().spendsTurn && !deed().isTheirs(status) && 'no turn is spent'}
                  onClick={() => apply({ kind: 'status', status, rounds: lasting() })}
                >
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
              <Show
                when={was && 'amount' in was && typeof was.amount === 'number' && was.amount}
                fallback={<RollForMe onClick={() => setRolling(true)} />}
              >
                {(amount) => <Still what={amount()} onClick={() => applyAmount(amount())} />}
              </Show>
            }
          />
        </Match>
      </Switch>
    </Dialog>
  )
}
