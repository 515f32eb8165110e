import { Plus, ScrollText, Sparkle, Undo2 } from 'lucide'
import { createMemo, type JSX, lazy, Match, Show, Switch } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { nameOf, unitNameOf } from '../../../fight/names'
import { whoIsNext } from '../../../fight/spotlight'
import { idsOf } from '../../../fight/state'
import { foesAreBeaten, isWaiting } from '../../../fight/turns'
import { ifLeftText } from '../../../review/left-sentences'
import { Button, Row } from '../../kit/controls'
import { Icon } from '../../kit/Icon'
import { href } from '../../kit/router'
import { useFight } from '../context/controls'
import type { StoredFight } from '../context/stored-fight'
import { AddDialog } from '../lazy-dialogs'
import { ActorStrip } from './ActorStrip'
import type { Taps } from './taps'

const LogDialog = lazy(() => import('../log/LogDialog'))
const Selecting = lazy(() => import('./Selecting'))

interface Props {
  stored: StoredFight
  taps: Taps
}

function MainButton(props: Props): JSX.Element {
  const { fight, view, send, dialogs } = useFight()
  const { stored, taps } = props
  const inTurn = (): Combatant[] => taps.up().filter((someone) => isWaiting(fight(), someone))
  function next(): void {
    dialogs.close()
    if (inTurn().length > 0) send({ type: 'Pass', actors: idsOf(inTurn()) })
    else taps.choose([])
  }
  const nextUp = createMemo(() => {
    const [first, second] = whoIsNext(fight(), inTurn())
    return first && (second ? unitNameOf(first, fight().roster) : nameOf(first))
  })
  const hasFoes = (): boolean => fight().roster.some(({ side }) => side === 'foes')
  return (
    <Switch>
      <Match when={fight().stage === 'ended'}>
        <a class="button primary" href={href(stored.parent)}>
          Done
        </a>
      </Match>
      <Match when={!!fight().question}>
        <Button look="primary" shortcut="n" hint="the question" onClick={stored.askAgain}>
          Answer
        </Button>
      </Match>
      <Match when={fight().stage === 'acting'}>
        <Button look="primary" shortcut="n" hint={nextUp() ?? 'new round'} onClick={next}>
          Next
        </Button>
      </Match>
      <Match when={fight().stage === 'setup' && !hasFoes()}>
        <Button look="primary" onClick={() => dialogs.show(() => <AddDialog stored={stored} />)}>
          Add foes
        </Button>
      </Match>
      <Match when>
        <Button look="quiet" shortcut="n" hint="initiative" onClick={() => send(view.rollInitiative)}>
          Roll
        </Button>
      </Match>
    </Switch>
  )
}

function StatusLine(props: { stored: StoredFight }): JSX.Element {
  const { latest, dialogs } = useFight()
  const { stored } = props
  function redo(): void {
    dialogs.close()
    stored.send({ type: 'Redo' })
  }
  return (
    <div class="status">
      <p role="status" classList={{ both: !!stored.undone() }}>
        <Show when={stored.undone()}>
          <span id="undone" class="muted">
            Undone: {stored.undone()}
          </span>
        </Show>
        <span id="latest">{latest()}</span>
      </p>
      <Show when={stored.undone()}>
        <button type="button" class="link" aria-describedby="undone" aria-keyshortcuts="y" onClick={redo}>
          Redo
        </button>
      </Show>
    </div>
  )
}

/** The row above the tools, which holds whatever the present stage asks for. */
function MiddleRow(props: Props & { over: boolean }): JSX.Element {
  const { fight, view, send } = useFight()
  const asksInitiative = (): boolean =>
    fight().stage !== 'acting' && fight().roster.some(({ side }) => side === 'foes') && !foesAreBeaten(fight())
  return (
    <Switch fallback={<div class="row" />}>
      <Match when={props.over}>
        <div class="row" />
      </Match>
      <Match when={fight().question?.name}>
        {(question) => (
          <Row>
            <Button look="quiet" hint={ifLeftText(fight(), question())} onClick={() => send({ type: 'LeaveQuestion' })}>
              Skip it
            </Button>
          </Row>
        )}
      </Match>
      <Match when={asksInitiative()}>
        <view.Initiative />
      </Match>
      <Match when={props.taps.up().length > 0}>
        <ActorStrip up={props.taps.up()} />
      </Match>
    </Switch>
  )
}

/** Three rows, whose height is the same at every stage. */
export function Toolbar(props: Props): JSX.Element {
  const { fight, dialogs, undo } = useFight()
  const { stored, taps } = props
  const over = createMemo(() => fight().stage === 'ended' || !!stored.journal().unreadable)
  /** On a wide screen the tools can be reached while a pad is open, and they put it away. */
  const closingPad = (then: () => void) => (): void => {
    dialogs.close()
    then()
  }
  function pickTargets(): void {
    stored.putQuestionAway()
    taps.select(new Set())
  }
  return (
    <div class="toolbar">
      <Show
        when={taps.selected()}
        fallback={
          <>
            <StatusLine stored={stored} />
            <MiddleRow stored={stored} taps={taps} over={over()} />
            <div class="tools">
              <button
                type="button"
                aria-describedby="latest"
                aria-keyshortcuts="u"
                disabled={!stored.canUndo()}
                onClick={closingPad(undo)}
              >
                <Icon of={Undo2} /> Undo
              </button>
              <button
                type="button"
                aria-keyshortcuts="a"
                disabled={over()}
                onClick={() => dialogs.show(() => <AddDialog stored={stored} />)}
              >
                <Icon of={Plus} /> Add
              </button>
              <button type="button" aria-keyshortcuts="s" disabled={over()} onClick={closingPad(pickTargets)}>
                <Icon of={Sparkle} /> Effect
              </button>
              <button
                type="button"
                aria-keyshortcuts="l"
                onClick={() => dialogs.show(() => <LogDialog stored={stored} />)}
              >
                <Icon of={ScrollText} /> Log
              </button>
              <MainButton stored={stored} taps={taps} />
            </div>
          </>
        }
      >
        {(selected) => <Selecting taps={taps} selected={selected()} />}
      </Show>
    </div>
  )
}
