import { createMemo, createSignal, type JSX, lazy, Match, Show, Switch } from 'solid-js'
import type { Affect, Amount, Change } from '../../../fight/actions/effects'
import type { Combatant } from '../../../fight/combatant'
import type { AffectKind } from '../../../fight/deeds'
import { AFFECTS, deedOf } from '../../../fight/deeds'
import { actionLike, resistancesTo } from '../../../fight/effects/aiming'
import { capitalised, mention, mentionAll } from '../../../fight/names'
import { findAll } from '../../../fight/state'
import type { Ability } from '../../../rules/abilities/ability'
import { DAMAGE_KINDS, SAVES, type SaveKind } from '../../../rules/abilities/kinds'
import { Ticks } from '../../abilities/Ticks'
import { Choices } from '../../kit/choices'
import { Button, Row } from '../../kit/controls'
import { Dialog, useClose } from '../../kit/Dialog'
import { TextField } from '../../kit/fields'
import { AmountPad } from '../../kit/pads'
import { AddOrDrop } from '../abilities/AddOrDrop'
import { EffectList } from '../abilities/EffectList'
import { Exemptions } from '../abilities/Exemptions'
import { PowerPad } from '../abilities/lazy-pads'
import { type Saves, WhoSaves } from '../abilities/WhoSaves'
import { useFight } from '../context/controls'
import { DicePicker } from '../dice/DicePicker'
import { AsPlayed, RollForMe, Still } from './AsPlayed'
import { Someone } from './Someone'

interface AffectProps {
  kind: AffectKind
  targets: string[]
  /** Whoever is up. */
  actor?: string
  /** In a correction. */
  played?: Affect
  onDone?(): void
}

const AbilityDialog = lazy(() => import('../../abilities/AbilityDialog'))

/** Damage, healing or an effect, on one target or several. */
export default function AffectDialog(props: AffectProps): JSX.Element {
  const { fight, send, correcting, dialogs, over } = useFight()
  const close = useClose()
  const { played, onDone } = props
  const was = played?.effect
  const wasDamage = was?.kind === 'damage' ? was : undefined
  const [kind, setKind] = createSignal(props.kind)
  const [ids, setIds] = createSignal(props.targets)
  /** The referee's word on whose deed it is, where '' is nobody's, and on whether it takes their turn. */
  const [by, setBy] = createSignal(played && (played.actor ?? ''))
  const [spends, setSpends] = createSignal<boolean>()
  const [note, setNote] = createSignal(played?.note ?? '')
  const [saves, setSaves] = createSignal<Saves>({ saved: played?.saved ?? [], rollSaves: false })
  const [against, setAgainst] = createSignal<SaveKind>('spells')
  const [onSave, setOnSave] = createSignal(wasDamage?.onSave ?? 'half')
  const [kinds, setKinds] = createSignal(wasDamage?.kinds)
  const [regardless, setRegardless] = createSignal(wasDamage?.regardless)
  const [rolling, setRolling] = createSignal(false)
  const targets = createMemo(() => findAll(fight(), ids()))
  const deed = createMemo(() =>
    deedOf(fight(), { kind: kind(), targets: targets(), note: note(), up: props.actor, by: by(), spends: spends() }),
  )

  function apply(effect: Change): void {
    const doer = deed().isTheirs(effect.kind === 'status' ? effect.status : undefined) ? deed().actor?.id : undefined
    const saving = effect.kind === 'healing' ? {} : { ...saves(), against: against() }
    send(
      { type: 'Affect', actor: doer, spendsTurn: deed().spendsTurn, note: note(), targets: ids(), effect, ...saving },
      () => {
        onDone?.()
        close()
      },
    )
  }
  const applyAmount = (amount: Amount): void =>
    apply(
      kind() === 'Heal'
        ? { kind: 'healing', amount }
        : { kind: 'damage', amount, onSave: onSave(), kinds: kinds(), regardless: regardless() },
    )

  /** Puts it on the actor's sheet, and goes on with it on its own pad. */
  function saveAsAction(actor: Combatant): void {
    const { abilities: others = [] } = actor
    const targetIds = ids()
    const from = actionLike({
      kind: kind(),
      name: note(),
      actor,
      targets: targets(),
      kinds: kinds(),
      save: saves().saved.length > 0 ? { against: against(), half: onSave() === 'half' } : undefined,
    })
    const keep = (power: Ability): void =>
      send({ type: 'Edit', ids: [actor.id], patch: { abilities: [...others, power] } }, () => {
        onDone?.()
        if (power.kind === 'action') dialogs.show(() => <PowerPad actor={actor.id} power={power} targets={targetIds} />)
      })
    over.show(() => <AbilityDialog from={from} others={others} done="Save it, and use it" onDone={keep} />)
  }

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
      <Show when={!correcting} fallback={<AddOrDrop ids={ids()} onChange={setIds} />}>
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
      <Show when={kind() !== 'Heal'}>
        <WhoSaves targets={targets()} save={{ against: against() }} value={saves()} onChange={setSaves}>
          <Show when={fight().settings.host === 'bx'}>
            <Button look="link" onClick={() => setAgainst(SAVES[SAVES.indexOf(against()) + 1] ?? SAVES[0])}>
              against {against()}
            </Button>
          </Show>
          <Show when={kind() === 'Damage'}>
            <Button look="link" onClick={() => setOnSave(onSave() === 'half' ? 'none' : 'half')}>
              {onSave() === 'half' ? 'for half' : 'for none'}
            </Button>
          </Show>
        </WhoSaves>
      </Show>
      <Show when={kind() === 'Damage' && (kinds() || targets().some(({ abilities }) => abilities))}>
        <Ticks
          label="Its kind, if an immunity is to count"
          options={DAMAGE_KINDS}
          value={kinds() ?? []}
          onChange={setKinds}
        />
        <Exemptions
          said={kinds()?.length ? resistancesTo({ kinds: kinds() ?? [] }, targets()).join(' ') : undefined}
          regardless={regardless()}
          onChange={setRegardless}
        />
      </Show>
      <Switch>
        <Match when={kind() === 'Effect'}>
          <EffectList
            targets={targets()}
            played={kind() === props.kind ? was : undefined}
            hintFor={(status) => deed().spendsTurn && !deed().isTheirs(status) && 'no turn is spent'}
            onPick={apply}
          />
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
      <Show when={!correcting && deed().actor}>
        {(actor) => (
          <Button look="link" onClick={() => saveAsAction(actor())}>
            Save as an action of {mention(actor())}’s…
          </Button>
        )}
      </Show>
    </Dialog>
  )
}
