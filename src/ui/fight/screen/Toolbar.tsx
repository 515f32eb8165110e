import ListChecks from 'lucide-solid/icons/list-checks'
import Plus from 'lucide-solid/icons/plus'
import ScrollText from 'lucide-solid/icons/scroll-text'
import Undo2 from 'lucide-solid/icons/undo-2'
import { createMemo, For, type JSX, Match, Show, Switch } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import type { Combatant } from '../../../fight/combatant'
import { AFFECTS } from '../../../fight/deeds'
import { nameOf, unitsOf } from '../../../fight/names'
import { whoIsNext } from '../../../fight/spotlight'
import { idsOf } from '../../../fight/state'
import { foesAreBeaten, isWaiting, waitingIn } from '../../../fight/turns'
import { ifLeftText } from '../../../review/left-sentences'
import { Button, Row } from '../../kit/controls'
import { href } from '../../kit/router'
import { useFight } from '../context/controls'
import type { StoredFight } from '../context/stored-fight'
import { AddDialog, AffectDialog } from '../lazy-dialogs'
import { LogDialog } from '../log/LogDialog'
import type { Taps } from './taps'

const titleOf = ([first, second]: readonly Combatant[]): string | undefined =>
  first && (second ? first.group?.name : nameOf(first))

function Selecting(props: { taps: Taps; selected: ReadonlySet<string> }): JSX.Element {
  const { dialogs } = useFight()
  const { taps } = props
  return (
    <>
      <div class="status">
        <p role="status">
          {props.selected.size > 0
            ? `${props.selected.size} picked`
            : 'Tap everyone it touches. A group’s name picks all of it.'}
        </p>
        <Button look="small" onClick={() => taps.select(undefined)}>
          Cancel
        </Button>
      </div>
      <Row>
        <For each={AFFECTS}>
          {(kind) => (
            <Button
              disabled={props.selected.size === 0}
              onClick={() => {
                const affect = {
                  kind,
                  targets: [...props.selected],
                  actor: taps.up().length === 1 ? taps.up()[0]?.id : undefined,
                }
                dialogs.show(() => <AffectDialog {...affect} onDone={() => taps.select(undefined)} />)
              }}
            >
              {kind}
            </Button>
          )}
        </For>
      </Row>
    </>
  )
}

function MainButton(props: { stored: StoredFight; taps: Taps }): JSX.Element {
  const { fight, view, send, dialogs } = useFight()
  const { stored, taps } = props
  const inTurn = (): Combatant[] => taps.up().filter((someone) => isWaiting(fight(), someone))
  const next = (): void => (inTurn().length > 0 ? send({ type: 'Pass', actors: idsOf(inTurn()) }) : taps.choose([]))
  const hasFoes = (): boolean => fight().roster.some(({ side }) => side === 'foes')
  return (
    <Switch>
      <Match when={fight().stage === 'ended'}>
        <a class="button primary" href={href(stored.parent)}>
          Done
        </a>
      </Match>
      <Match when={fight().question}>
        <Button look="primary" shortcut="n" hint="with the action" onClick={stored.askAgain}>
          Go on{' '}
        </Button>
      </Match>
      <Match when={fight().stage === 'acting'}>
        <Button look="primary" shortcut="n" hint={titleOf(whoIsNext(fight(), inTurn())) ?? 'new round'} onClick={next}>
          Next
        </Button>
      </Match>
      <Match when={fight().stage === 'setup' && !hasFoes()}>
        <Button look="primary" onClick={() => dialogs.show(() => <AddDialog stored={stored} />)}>
          Add foes
        </Button>
      </Match>
      <Match when>
        <Button look="primary" shortcut="n" hint="initiative" onClick={() => send(view.rollInitiative)}>
          Roll
        </Button>
      </Match>
    </Switch>
  )
}

function StatusLine(props: { stored: StoredFight; taps: Taps }): JSX.Element {
  const { fight, send, latest } = useFight()
  const { stored, taps } = props
  const side = createMemo(() => waitingIn(fight()).filter((someone) => someone.side === taps.up()[0]?.side))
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
        <button
          type="button"
          class="small"
          aria-describedby="undone"
          aria-keyshortcuts="y"
          onClick={() => stored.send({ type: 'Redo' })}
        >
          Redo
        </button>
      </Show>
      <Switch>
        <Match when={fight().question}>
          <Button
            look="small"
            hint={ifLeftText(fight(), fight().question?.name ?? '')}
            onClick={() => send({ type: 'LeaveQuestion' })}
          >
            Skip it
          </Button>
        </Match>
        <Match when={unitsOf(side()).length > 1 || side().length > taps.up().length}>
          <Button
            look="small"
            shortcut="e"
            hint={side()[0]?.side === 'party' ? 'whole party' : 'all foes'}
            onClick={() => send({ type: 'Pass', actors: idsOf(side()) })}
          >
            End turn
          </Button>
        </Match>
      </Switch>
    </div>
  )
}

export function Toolbar(props: { stored: StoredFight; taps: Taps }): JSX.Element {
  const { fight, view, dialogs, undo, latest } = useFight()
  const { stored, taps } = props
  const over = (): boolean => fight().stage === 'ended' || !!stored.journal().unreadable
  const asksInitiative = (): boolean =>
    !over() &&
    fight().stage !== 'acting' &&
    !fight().question &&
    fight().roster.some(({ side }) => side === 'foes') &&
    !foesAreBeaten(fight())
  return (
    <Show
      when={taps.selected()}
      fallback={
        <>
          <StatusLine stored={stored} taps={taps} />
          <Show when={asksInitiative()}>
            <Dynamic component={view.Initiative} />
          </Show>
          <div class="tools">
            <button
              type="button"
              aria-describedby="latest"
              aria-keyshortcuts="u"
              title={stored.canUndo() ? `Undo: ${latest()}` : undefined}
              disabled={!stored.canUndo()}
              onClick={undo}
            >
              <Undo2 /> Undo
            </button>
            <button
              type="button"
              aria-keyshortcuts="a"
              disabled={over()}
              onClick={() => dialogs.show(() => <AddDialog stored={stored} />)}
            >
              <Plus /> Add
            </button>
            <button type="button" aria-keyshortcuts="s" disabled={over()} onClick={() => taps.select(new Set())}>
              <ListChecks /> Several
            </button>
            <button
              type="button"
              aria-keyshortcuts="l"
              onClick={() => dialogs.show(() => <LogDialog stored={stored} />)}
            >
              <ScrollText /> Log
            </button>
            <MainButton stored={stored} taps={taps} />
          </div>
        </>
      }
    >
      {(selected) => <Selecting taps={taps} selected={selected()} />}
    </Show>
  )
}
