import { ArrowDownToLine } from 'lucide'
import { createMemo, type JSX, Show } from 'solid-js'
import type { Combatant } from '../../fight/combatant'
import { isUp, statusAtZero } from '../../fight/health'
import { capitalised, nameOf } from '../../fight/names'
import { dotted } from '../../games/kit/sheet'
import { Icon } from '../kit/Icon'
import { createSteady } from '../kit/steady'
import { Bar, Marks } from './parts'
import { createStanding, seenAs } from './standing'
import { useBoard } from './view'

/** The card of someone who is in no group. */
export function SingleCard(props: { someone: Combatant }): JSX.Element {
  const { view, paired } = useBoard()
  const { card, turn, marks, classes, spoken } = createStanding(() => props.someone)
  const seen = createSteady(() => seenAs(view, props.someone))
  const isFoe = createMemo(() => props.someone.side === 'foes')
  const hasWholeLine = (): boolean => isFoe() && !paired()
  /** On half a line a foe's armour goes where there is room, and only the ends of what the actor sees. */
  const guardGoesLast = (): boolean => isFoe() && paired() && marks().length === 0
  function seenInBrief(): string[] {
    if (!paired()) return seen()
    return seen().filter((_, place, all) => place === 0 || (guardGoesLast() && place === all.length - 1))
  }
  const guard = (): JSX.Element => (
    <span class="guard" classList={{ shield: props.someone.shield }}>
      {dotted(card().guard)}
    </span>
  )
  const special = (): JSX.Element => <span class="special">{card().special}</span>
  return (
    <div class={`unit single ${classes()}`}>
      <button
        type="button"
        class="face"
        aria-pressed={turn().picked}
        aria-disabled={!view.tap}
        onClick={() => view.tap?.([props.someone])}
      >
        <span class="unseen">
          {spoken([dotted(card().summary), props.someone.shield && 'shield', dotted(seen()), card().special])}
        </span>
        <span class="line first" aria-hidden="true">
          <span class="name">{props.someone.name}</span>
          <span class="label">{props.someone.label}</span>
          <span class="meta">{hasWholeLine() && dotted(card().summary)}</span>
          <span class="hp">
            {card().hp?.left ?? (card().taken || '')}
            <small>{card().hp ? `/${card().hp?.most}` : card().taken ? ' taken' : ''}</small>
          </span>
        </span>
        <Show when={!hasWholeLine()}>
          <span class="line" aria-hidden="true">
            <Show when={!guardGoesLast()}>{guard()}</Show>
            <Show when={isFoe()} fallback={<Marks marks={marks()} />}>
              {special()}
            </Show>
          </span>
        </Show>
        <Show when={isFoe()}>
          <span class="line" aria-hidden="true">
            <Show when={guardGoesLast()}>{guard()}</Show>
            <Marks marks={marks()} />
            <Show when={hasWholeLine()}>{special()}</Show>
            <span class="seen">{dotted(seenInBrief())}</span>
          </span>
        </Show>
        <Bar hp={card().hp} />
      </button>
      <Show when={view.putDown && card().taken !== undefined && isUp(props.someone)}>
        <button
          type="button"
          class="put-down"
          aria-label={`Down: ${nameOf(props.someone)}`}
          onClick={() => view.putDown?.(props.someone)}
        >
          <Icon of={ArrowDownToLine} />
          {capitalised(statusAtZero(view.fight.settings, props.someone))}?
        </button>
      </Show>
    </div>
  )
}
