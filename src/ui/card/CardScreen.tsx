import { EllipsisVertical, Redo2, Undo2 } from 'lucide'
import { createMemo, createResource, createSignal, Index, type JSX, lazy, Show } from 'solid-js'
import type { FightJournal } from '../../engine/fight-log'
import type { Combatant } from '../../fight/combatant'
import { hpMissing } from '../../fight/health'
import type { Seated } from '../../games/kit/seat'
import { dotted } from '../../games/kit/sheet'
import type { Command, Fight } from '../../games/registry'
import { seatOf } from '../../games/seats'
import { LIMITS } from '../../rules/limits'
import { presetOf } from '../../rules/presets'
import { CardStore } from '../../stores/card-store'
import { cardStory, ownerOf } from '../../table/card/card'
import { type Answers, calledAfter, cardOptions } from '../../table/card/options'
import type { Choice } from '../../table/choice'
import { handOf } from '../../table/hand'
import { Choices } from '../kit/choices'
import { Button } from '../kit/controls'
import { createDialogs, Dialog } from '../kit/Dialog'
import { Icon } from '../kit/Icon'
import NotFound from '../kit/NotFound'
import { AmountPad } from '../kit/pads'
import { Screen, Section } from '../kit/Screen'
import type { Picking } from '../seat/Foes'
import { SeatScreen } from '../seat/SeatScreen'
import { Self } from '../seat/Self'
import { Facts } from '../sheets/Facts'
import { following, library, wentThrough, whenAnswered } from '../shell/library'
import { ReadOnly } from '../shell/ReadOnly'

const CardMenu = lazy(() => import('./CardMenu'))

const Bands = (props: Picking): JSX.Element => (
  <fieldset class="row bands" aria-label="Its band">
    <Index each={props.targets}>
      {(band) => (
        <Button
          look="small"
          pressed={band().key === props.picked?.key}
          hint={band().tags[0]}
          onClick={() => props.onPick(band())}
        >
          {band().name}
        </Button>
      )}
    </Index>
  </fieldset>
)

function Card(props: { store: CardStore; card: FightJournal; me: Combatant }): JSX.Element {
  const { store } = props
  const dialogs = createDialogs()
  const [called, setCalled] = createSignal<Answers>({})
  const seated = (): Seated<Fight> => ({ fight: props.card.state, me: props.me, onCard: true })
  const options = createMemo(() => cardOptions(props.card, props.me, called()))
  const hand = createMemo(() => handOf(seated(), options()))
  const calls = createMemo(() => seatOf(props.card.state).calls(seated()))
  const latest = createMemo(() => cardStory(props.card, 1).at(-1))
  const send = (command: Command): boolean => wentThrough(store.dispatch(command))

  /** By action, what had been called out when it was made, for Undo to put back. */
  const calledFor = new Map<string | undefined, Answers>()
  function choose(choice: Choice): void {
    if (!wentThrough(store.choose(options(), choice)) || choice.target === undefined) return
    calledFor.set(store.journal.history.undoable, called())
    setCalled(calledAfter(store.journal, props.me, called()))
  }
  function undo(): void {
    setCalled(calledFor.get(store.journal.history.undoable) ?? called())
    wentThrough(store.revise('Undo'))
  }

  function changeHp(kind: 'damage' | 'healing'): void {
    const change = (amount: number): void =>
      void (send({ type: 'Affect', targets: [props.me.id], effect: { kind, amount } }) && dialogs.close())
    const toFull = (): void => change(Math.min(LIMITS.amount, hpMissing(props.me)))
    dialogs.show(() => (
      <Dialog title={kind === 'damage' ? 'Damage' : 'Heal'}>
        <AmountPad
          label={kind === 'damage' ? 'Hit points lost' : 'Hit points regained'}
          onPick={change}
          after={kind === 'healing' && props.me.damage > 0 && <Button onClick={toFull}>Full hp</Button>}
        />
      </Dialog>
    ))
  }
  const menu = (): JSX.Element => <CardMenu card={props.card} me={props.me} dialogs={dialogs} send={send} />

  return (
    <SeatScreen
      hand={hand()}
      subtitle={dotted([hand().rank, presetOf(props.card.state.settings) ?? 'House rules'])}
      back=""
      actions={
        <>
          <Show when={props.card.history.redoable}>
            <Button look="icon" label="Redo" shortcut="y" onClick={() => wentThrough(store.revise('Redo'))}>
              <Icon of={Redo2} />
            </Button>
          </Show>
          <Button look="icon" label="Undo" shortcut="u" disabled={!props.card.history.undoable} onClick={undo}>
            <Icon of={Undo2} />
          </Button>
          <Button look="icon" label="Card menu" onClick={() => dialogs.show(menu)}>
            <Icon of={EllipsisVertical} />
          </Button>
        </>
      }
      dialogs={dialogs}
      anyway="The referee allows it"
      onChoose={choose}
    >
      {(picking) => (
        <>
          <ReadOnly what="card" damage={props.card.unreadable} />
          <Self hand={hand()}>
            <Button look="small" onClick={() => changeHp('damage')}>
              Damage
            </Button>
            <Button look="small" onClick={() => changeHp('healing')}>
              Heal
            </Button>
          </Self>
          <p class="latest" role="status">
            {latest()}
          </p>
          <Show when={!hand().asked && (picking.targets.length > 1 || calls().length > 0)}>
            <Section title="The foe, as the referee calls it">
              <div class="stack tight calls">
                <Show when={picking.targets.length > 1}>
                  <Bands {...picking} />
                </Show>
                <Index each={calls()}>
                  {(call, place) => (
                    <Choices
                      label={call().label}
                      options={call().answers.map(({ text }, answer) => [answer, text] as const)}
                      value={called()[place] ?? 0}
                      onChange={(answer) => setCalled({ ...called(), [place]: answer })}
                    />
                  )}
                </Index>
              </div>
            </Section>
          </Show>
          <Section title="Your sheet">
            <Facts block={props.me} monster={false} settings={props.card.state.settings} />
          </Section>
        </>
      )}
    </SeatScreen>
  )
}

export function CardScreen(props: { id: string }): JSX.Element {
  const [opened] = createResource(() => whenAnswered(() => CardStore.open(library, props.id)))
  return (
    <Show when={opened()} keyed>
      {(store) => {
        const card = following(store)(() => store.journal)
        const nobody = (): JSX.Element => (
          <Show when={card().unreadable} fallback={<NotFound />}>
            <Screen title="A player’s card" back="">
              <ReadOnly what="card" damage={card().unreadable} />
            </Screen>
          </Show>
        )
        return (
          <Show when={ownerOf(card().state)} fallback={nobody()}>
            {(me) => <Card store={store} card={card()} me={me()} />}
          </Show>
        )
      }}
    </Show>
  )
}
