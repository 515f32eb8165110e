import './seat.css'
import { createComputed, createMemo, createSignal, Index, type JSX, Show } from 'solid-js'
import type { Move } from '../../games/kit/moves'
import { type Choice, type Terms, termsOf } from '../../table/choice'
import type { Hand, Target } from '../../table/hand'
import { Button } from '../kit/controls'
import type { Dialogs } from '../kit/Dialog'
import { tapTaken } from '../kit/double-tap'
import { TopBar } from '../kit/Screen'
import { TextDialog } from '../kit/TextDialog'
import { Aim, type Picking, rowOf } from './Foes'
import { MovePad } from './MovePad'

const MORE = 'More'

interface Props {
  hand: Hand
  subtitle: string
  back?: string
  actions: JSX.Element
  dialogs: Dialogs
  /** Why nothing can be entered just now. */
  instead?: JSX.Element
  anyway: string
  /** What became of their last choice, if that needs saying. */
  news?: string
  /** At a live table foes come and go, and the pad goes back to its first move once a choice is made. */
  isLive?: boolean
  onChoose(choice: Choice, terms: Terms): void
  /** All that is above the pad. */
  children(picking: Picking): JSX.Element
}

/** The one screen of a player, on a card of their own or at a live table. */
export function SeatScreen(props: Props): JSX.Element {
  const [picked, pick] = createSignal<Target>()
  const [tab, setTab] = createSignal<string>()
  const [variant, setVariant] = createSignal<string>()

  createComputed(() => {
    const { targets } = props.hand
    if (targets.length === 0 || !picked()) pick(targets.find(({ isUp }) => isUp))
  })
  /** Once the foe who was picked has gone it is the next of their group, and never some other by itself. */
  const target = createMemo(() => {
    const [{ targets }, was] = [props.hand, picked()]
    return (
      targets.find(({ key }) => key === was?.key) ??
      targets.find((each) => each.isUp && was && rowOf(each) === rowOf(was)) ??
      (props.isLive ? undefined : targets[0])
    )
  })
  const mustPick = (): boolean => !target() && props.hand.targets.length > 0
  const moves = (): Move[] => props.hand.offers[target()?.offer ?? -1] ?? []
  const tabs = createMemo(() => [
    ...new Set(moves().map(({ name }) => name)),
    ...(props.hand.others.length > 0 ? [MORE] : []),
  ])
  const openTab = (): string | undefined =>
    tabs().find((name) => name === tab()) ?? (mustPick() ? undefined : tabs()[0])
  /** With no foe and no turn, there is nothing to choose among. */
  const isIdle = (): boolean => !!props.instead && props.hand.targets.length === 0
  const named = (name: string | undefined): Move[] => moves().filter((move) => move.name === name)
  const move = createMemo(
    () => props.hand.asked ?? named(openTab()).find(({ key }) => key === variant()) ?? named(openTab())[0],
  )
  const aimedAt = (): string | undefined => (props.hand.asked ? undefined : target()?.key)
  /** Dice that are half entered belong to one move, on one foe or group, at one moment and on one set of terms. */
  const entering = createMemo(() => {
    const [shown, foe] = [move(), !props.hand.asked && target()]
    return shown && JSON.stringify([props.hand.moment, foe && rowOf(foe), shown.key, termsOf(shown)])
  })

  function choose(chosen: Move, more: Partial<Choice>): void {
    tapTaken()
    props.onChoose({ move: chosen.key, answers: [], ...more }, termsOf(chosen))
    if (props.isLive) setTab(undefined)
  }
  function chooseOther(other: Move): void {
    const { name, asksWords } = other
    if (!asksWords) return choose(other, {})
    props.dialogs.show(() => (
      <TextDialog
        mayBeBlank
        title={name}
        label={asksWords}
        kind="name"
        done="Send"
        onDone={(words) => choose(other, { words })}
      />
    ))
  }
  const picking: Picking = {
    get targets() {
      return props.hand.targets
    },
    get picked() {
      return target()
    },
    onPick: pick,
  }

  const choosing = (): JSX.Element => (
    <>
      <Show when={props.isLive && props.hand.targets.length > 0}>
        <Aim {...picking} />
      </Show>
      <fieldset class="row moves" aria-label="What to do">
        <Index each={tabs()}>
          {(name) => (
            <Button
              look={name() !== MORE && named(name()).every(({ closed }) => closed) ? 'closed' : 'quiet'}
              pressed={name() === openTab()}
              onClick={() => setTab(name())}
            >
              {name()}
            </Button>
          )}
        </Index>
      </fieldset>
      <Show when={named(openTab()).length > 1}>
        <fieldset class="strip" aria-label="How">
          <Index each={named(openTab())}>
            {(each) => (
              <Button look="small" pressed={each().key === move()?.key} onClick={() => setVariant(each().key)}>
                {each().variant}
              </Button>
            )}
          </Index>
        </fieldset>
      </Show>
    </>
  )
  const others = (): JSX.Element => (
    <Show when={!props.instead} fallback={props.instead}>
      <div class="grid roomy">
        <Index each={props.hand.others}>
          {(other) => <Button onClick={() => chooseOther(other())}>{other().name}</Button>}
        </Index>
      </div>
    </Show>
  )

  return (
    <div class="screen narrow seat">
      <TopBar title={props.hand.name} subtitle={props.subtitle} back={props.back} actions={props.actions} />
      <main class="page stack tight" tabindex="0">
        {props.children(picking)}
      </main>
      <footer class="stack tight" tabindex="0">
        <Show when={props.news}>
          <p class="warning" role="alert">
            {props.news}
          </p>
        </Show>
        <Show when={props.hand.asked} fallback={<Show when={!isIdle()}>{choosing()}</Show>}>
          {(asked) => <h2>{asked().name}</h2>}
        </Show>
        <Show when={entering()} keyed fallback={<Show when={openTab() === MORE}>{others()}</Show>}>
          {(_) => (
            <Show when={move()}>
              {(shown) => (
                <MovePad
                  move={shown()}
                  instead={props.instead}
                  anyway={props.anyway}
                  onDone={(answers) => choose(shown(), { target: aimedAt(), answers })}
                />
              )}
            </Show>
          )}
        </Show>
      </footer>
      <props.dialogs.Outlet />
    </div>
  )
}
