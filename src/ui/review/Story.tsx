import './story.css'
import {
  Crosshair,
  Dices,
  Flag,
  Flame,
  Heart,
  Hourglass,
  type IconNode,
  NotebookPen,
  Sparkles,
  Swords,
  Users,
} from 'lucide'
import { createComputed, createEffect, createMemo, createSignal, Index, type JSX, on, Show } from 'solid-js'
import { KINDS, type Kind } from '../../games/kit/sentences'
import { castOf } from '../../review/cast-list'
import { flagsOf } from '../../review/flags'
import { revisionsOf } from '../../review/revisions'
import { type Passage, roundName } from '../../review/story'
import { CorrectThis } from '../correct/CorrectThis'
import { Flagged } from '../correct/Flagged'
import type { StoredFight } from '../fight/context/stored-fight'
import { Select } from '../kit/choices'
import { Button, Check, Row } from '../kit/controls'
import { Icon } from '../kit/Icon'

const ICONS: Record<Kind, IconNode> = {
  attack: Swords,
  maneuver: Crosshair,
  deed: Flame,
  healing: Heart,
  condition: Sparkles,
  morale: Flag,
  roster: Users,
  turn: Hourglass,
  dice: Dices,
  note: NotebookPen,
}

const KIND_NAMES: Record<Kind, string> = {
  attack: 'Attacks',
  maneuver: 'Maneuvers and stunts',
  deed: 'Spells and other actions',
  healing: 'Healing',
  condition: 'Conditions',
  morale: 'Morale',
  roster: 'Arrivals and edits',
  turn: 'Turns',
  dice: 'Dice',
  note: 'Notes',
}

/** A long fight is shown a page at a time. */
const PAGE = 30

interface Props {
  stored: StoredFight
  story: readonly Passage[]
  /** The passage that the replay stands at. */
  at: Passage | undefined
  onPick(passage: Passage): void
}

export function Story(props: Props): JSX.Element {
  const { stored } = props
  const [filtering, setFiltering] = createSignal(false)
  const [who, setWho] = createSignal('')
  const [kind, setKind] = createSignal('')
  const [revised, setRevised] = createSignal(false)
  const flags = createMemo(() => flagsOf(stored.journal()))
  const revisions = createMemo(() => (revised() ? revisionsOf(stored.journal()) : undefined))
  const isUndone = (passage: Passage): boolean => stored.journal().history.undone.has(passage.action)
  const isKept = ({ seq }: Passage): boolean => stored.journal().state.moments.includes(seq)
  const keep = (passage: Passage): void =>
    stored.controls.send({ type: 'KeepMoment', seq: passage.seq, kept: !isKept(passage) })
  const shown = createMemo(() => {
    const undone = revisions()?.undone
    const all = undone
      ? [...props.story, ...undone].sort((a, b) => a.seq - b.seq)
      : props.story.filter(({ corrects }) => !corrects)
    return all.filter((each) => (!who() || each.involves.includes(who())) && (!kind() || each.kind === kind()))
  })
  const [page, setPage] = createSignal(0)
  createComputed(() =>
    setPage(
      Math.floor(
        Math.max(
          0,
          shown().findLastIndex(({ seq }) => seq <= (props.at?.seq ?? 0)),
        ) / PAGE,
      ),
    ),
  )
  const onPage = createMemo(() => shown().slice(page() * PAGE, (page() + 1) * PAGE))
  let list: HTMLOListElement | undefined
  createEffect(
    on(
      () => props.at,
      () => requestAnimationFrame(() => list?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' })),
    ),
  )

  return (
    <>
      <div class="story-tools">
        <Button look="link" pressed={filtering()} onClick={() => setFiltering(!filtering())}>
          {who() || kind() ? `Filter (${shown().length} shown)` : 'Filter'}
        </Button>
        <Check checked={revised()} onChange={setRevised}>
          Undone and changed
        </Check>
      </div>
      <Show when={filtering()}>
        <Row>
          <Select
            label="Who"
            options={[['', 'Everyone'], ...castOf(props.story, stored.journal().state)]}
            value={who()}
            onChange={setWho}
          />
          <Select
            label="What"
            options={[['', 'Everything'], ...KINDS.map((each) => [each, KIND_NAMES[each]] as const)]}
            value={kind()}
            onChange={setKind}
          />
        </Row>
      </Show>
      <div class="panel">
        <Show when={page() > 0}>
          <Button look="small" onClick={() => setPage(page() - 1)}>
            Earlier
          </Button>
        </Show>
        <ol class="story" ref={list}>
          <Index each={onPage()} fallback={<li class="muted">Nothing of that kind happened.</li>}>
            {(passage, place) => {
              const current = createMemo(() => passage() === props.at)
              return (
                <li aria-current={current() || undefined} classList={{ minor: passage().kind === 'turn' }}>
                  <Show when={place === 0 || onPage()[place - 1]?.round !== passage().round}>
                    <h2 class="heading">{roundName(passage().round)}</h2>
                  </Show>
                  <div class="passage">
                    <button
                      type="button"
                      aria-expanded={current()}
                      disabled={isUndone(passage())}
                      onClick={() => props.onPick(passage())}
                    >
                      <Icon of={ICONS[passage().kind]} />
                      <span>
                        <Show when={isUndone(passage())} fallback={passage().text}>
                          Undone: <s>{passage().text}</s>
                        </Show>
                        <Show when={passage().corrected}>
                          {' '}
                          <span class="tag">Corrected</span>
                        </Show>
                        <Show when={isKept(passage())}>
                          {' '}
                          <span class="tag">Kept</span>
                        </Show>
                        <Show when={revised() && passage().overridden}>
                          {' '}
                          <span class="tag mark">Overridden</span>
                        </Show>
                      </span>
                    </button>
                    <Show when={revisions()?.asPlayed.get(passage().action)}>
                      {(was) => (
                        <p class="muted">
                          As played: <s>{was()}</s>
                        </p>
                      )}
                    </Show>
                    <Flagged reason={flags().get(passage().action)} />
                    <Show when={current()}>
                      <p class="muted">
                        {passage().details.join(' · ')} <CorrectThis stored={stored} passage={passage()} />{' '}
                        <Show when={!stored.journal().unreadable}>
                          <Button look="link" onClick={() => keep(passage())}>
                            {isKept(passage()) ? 'Let this moment go' : 'Keep this moment'}
                          </Button>
                        </Show>
                      </p>
                    </Show>
                  </div>
                </li>
              )
            }}
          </Index>
        </ol>
        <Show when={(page() + 1) * PAGE < shown().length}>
          <Button look="small" onClick={() => setPage(page() + 1)}>
            Later
          </Button>
        </Show>
      </div>
    </>
  )
}
