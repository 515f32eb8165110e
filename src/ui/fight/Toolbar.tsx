import ListChecks from 'lucide-solid/icons/list-checks'
import Plus from 'lucide-solid/icons/plus'
import ScrollText from 'lucide-solid/icons/scroll-text'
import Undo2 from 'lucide-solid/icons/undo-2'
import { createMemo, For, type JSX, Match, Show, Switch } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import type { Combatant } from '../../fight/core/combatant'
import { nameOf, unitsOf } from '../../fight/core/names'
import { whoIsNext } from '../../fight/core/spotlight'
import { idsOf } from '../../fight/core/state'
import { foesAreBeaten, isWaiting, waitingIn } from '../../fight/core/turns'
import { ifLeftText } from '../../review/left-sentences'
import { Button, Row } from '../kit/controls'
import { href } from '../kit/router'
import { LogSheet } from './LogSheet'
import type { Live } from './live'
import { AddSheet, AFFECTS, AffectSheet } from './sheets'
import { useTable } from './table'
import type { Taps } from './taps'
import { viewOf } from './views'

const titleOf = ([first, second]: readonly Combatant[]): string | undefined =>
  first && (second ? first.group?.name : nameOf(first))

function Selecting(props: { taps: Taps; selected: ReadonlySet<string> }): JSX.Element {
  const { sheets } = useTable()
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
                sheets.show(() => <AffectSheet {...affect} onDone={() => taps.select(undefined)} />)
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

function MainButton(props: { live: Live; taps: Taps }): JSX.Element {
  const { fight, phase, send, sheets } = useTable()
  const { live, taps } = props
  const inTurn = (): Combatant[] => taps.up().filter((someone) => isWaiting(fight(), someone))
  const next = (): void => (inTurn().length > 0 ? send({ type: 'Pass', actors: idsOf(inTurn()) }) : taps.choose([]))
  const hasFoes = (): boolean => fight().roster.some(({ side }) => side === 'foes')
  return (
    <Switch>
      <Match when={phase().stage === 'ended'}>
        <a class="button primary" href={href(live.parent)}>
          Done
        </a>
      </Match>
      <Match when={phase().question}>
        <Button look="primary" shortcut="n" hint="with the action" onClick={live.askAgain}>
          Go on{' '}
        </Button>
      </Match>
      <Match when={phase().stage === 'acting'}>
        <Button look="primary" shortcut="n" hint={titleOf(whoIsNext(fight(), inTurn())) ?? 'new round'} onClick={next}>
          Next
        </Button>
      </Match>
      <Match when={phase().stage === 'setup' && !hasFoes()}>
        <Button look="primary" onClick={() => sheets.show(() => <AddSheet live={live} />)}>
          Add foes
        </Button>
      </Match>
      <Match when>
        <Button look="primary" shortcut="n" hint="initiative" onClick={() => send(viewOf(fight()).rollInitiative)}>
          Roll
        </Button>
      </Match>
    </Switch>
  )
}

function StatusLine(props: { live: Live; taps: Taps }): JSX.Element {
  const { fight, phase, send, latest } = useTable()
  const { live, taps } = props
  const side = createMemo(() => waitingIn(fight()).filter((someone) => someone.side === taps.up()[0]?.side))
  return (
    <div class="status">
      <p role="status" classList={{ both: !!live.undone() }}>
        <Show when={live.undone()}>
          <span id="undone" class="muted">
            Undone: {live.undone()}
          </span>
        </Show>
        <span id="latest">{latest()}</span>
      </p>
      <Show when={live.undone()}>
        <button type="button" class="small" aria-describedby="undone" aria-keyshortcuts="y" onClick={live.redo}>
          Redo
        </button>
      </Show>
      <Switch>
        <Match when={phase().question}>
          <Button look="small" hint={ifLeftText(phase().question ?? '')} onClick={() => send({ type: 'Abandon' })}>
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

export function Toolbar(props: { live: Live; taps: Taps }): JSX.Element {
  const { fight, phase, sheets, undo, latest } = useTable()
  const { live, taps } = props
  const over = (): boolean => phase().stage === 'ended' || !!live.journal().unreadable
  const asksInitiative = (): boolean =>
    !over() &&
    phase().stage !== 'acting' &&
    !phase().question &&
    fight().roster.some(({ side }) => side === 'foes') &&
    !foesAreBeaten(fight())
  return (
    <Show
      when={taps.selected()}
      fallback={
        <>
          <StatusLine live={live} taps={taps} />
          <Show when={asksInitiative()}>
            <Dynamic component={viewOf(fight()).Initiative} />
          </Show>
          <div class="tools">
            <button
              type="button"
              aria-describedby="latest"
              aria-keyshortcuts="u"
              title={live.canUndo() ? `Undo: ${latest()}` : undefined}
              disabled={!live.canUndo()}
              onClick={undo}
            >
              <Undo2 /> Undo
            </button>
            <button
              type="button"
              aria-keyshortcuts="a"
              disabled={over()}
              onClick={() => sheets.show(() => <AddSheet live={live} />)}
            >
              <Plus /> Add
            </button>
            <button type="button" aria-keyshortcuts="s" disabled={over()} onClick={() => taps.select(new Set())}>
              <ListChecks /> Several
            </button>
            <button type="button" aria-keyshortcuts="l" onClick={() => sheets.show(() => <LogSheet live={live} />)}>
              <ScrollText /> Log
            </button>
            <MainButton live={live} taps={taps} />
          </div>
        </>
      }
    >
      {(selected) => <Selecting taps={taps} selected={selected()} />}
    </Show>
  )
}
