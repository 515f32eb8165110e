import { dequal } from 'dequal'
import ArrowDownToLine from 'lucide-solid/icons/arrow-down-to-line'
import Check from 'lucide-solid/icons/check'
import Shield from 'lucide-solid/icons/shield'
import { createMemo, For, Index, type JSX, Show } from 'solid-js'
import { type Combatant, isVeiled } from '../../fight/combatant'
import { fallenStatus, hpOf } from '../../fight/derived'
import { isUp } from '../../fight/health'
import { capitalised, nameOf, type Unit } from '../../fight/names'
import { hpText, marksOf, metaOf, statusText } from '../sheets/describe'
import { spanOf } from './fold'
import { type BoardView, useView } from './view'

const isSecret = (view: BoardView, someone: Combatant): boolean => !!view.players && isVeiled(someone)

export const seenAs = (view: BoardView, someone: Combatant): string[] =>
  (view.sight && someone.side !== view.up[0]?.side && isUp(someone) && view.sight.tags(someone)) || []

/** How one combatant stands on the board, shared by their row and their chip. */
function standing(someone: () => Combatant): {
  classes(): Record<string, boolean | undefined>
  spoken(): string
  pressed(): boolean | undefined
  acted(): boolean
} {
  const view = useView()
  const isActor = createMemo(() => view.up.some(({ id }) => id === someone().id))
  const acted = createMemo(() => view.fight.stage === 'acting' && !!view.fight.acted[someone().id] && !isActor())
  const opening = createMemo(() =>
    someone().side === view.up[0]?.side || !isUp(someone()) ? undefined : view.sight?.opening?.(someone()),
  )
  return {
    acted,
    pressed: () => view.selected?.has(someone().id),
    classes: () => ({
      [someone().side]: true,
      [someone().side === 'foes' ? 'party' : 'foes']: false,
      up: isActor(),
      marked: isUp(someone()) && marksOf(someone(), view.fight.settings).length > 0,
      acted: acted(),
      out: !isUp(someone()),
      opening: opening(),
      shut: opening() === false,
    }),
    spoken: () =>
      [
        nameOf(someone()),
        !isSecret(view, someone()) && hpText(someone()),
        statusText(someone()),
        ...marksOf(someone(), view.fight.settings),
        isActor() && 'acting',
        acted() && 'has acted',
        opening() !== undefined && (opening() ? 'an opening' : 'out of reach'),
      ]
        .filter(Boolean)
        .join(', '),
  }
}

/** A screen reader hears this, in words, in place of the figures and colours that are drawn. */
const Spoken = (props: { parts: (string | false | undefined)[] }): JSX.Element => (
  <span class="unseen">{props.parts.filter(Boolean).join(', ')}</span>
)

const Tags = (props: { marks?: string[]; seen: string[] }): JSX.Element => (
  <Show when={props.marks?.length || props.seen.length}>
    <span class="tags" aria-hidden="true">
      <For each={props.marks}>{(mark) => <span class="tag mark">{mark}</span>}</For>
      <Index each={props.seen}>{(tag) => <span class="tag">{tag()}</span>}</Index>
    </span>
  </Show>
)

export function SingleRow(props: { someone: Combatant }): JSX.Element {
  const view = useView()
  const { classes, spoken, pressed, acted } = standing(() => props.someone)
  const hp = (): number | undefined => (isSecret(view, props.someone) ? undefined : hpOf(props.someone))
  const meta = createMemo(() => (isSecret(view, props.someone) ? '' : metaOf(props.someone, view.fight.settings)))
  const seen = createMemo(() => seenAs(view, props.someone))
  const marks = createMemo(() => [statusText(props.someone) ?? [], marksOf(props.someone, view.fight.settings)].flat())
  const untracked = (): boolean => hpOf(props.someone) === undefined && !isSecret(view, props.someone)
  return (
    <div class="unit single" classList={classes()}>
      <button
        type="button"
        class="face"
        aria-pressed={pressed()}
        aria-disabled={!view.tap}
        onClick={() => view.tap?.(props.someone)}
      >
        <Spoken parts={[spoken(), meta(), props.someone.shield && 'shield', ...seen()]} />
        <span class="line" aria-hidden="true">
          <Show when={acted() || pressed()}>
            <Check />
          </Show>
          <span class="name">{nameOf(props.someone)}</span>
          <span class="meta">{meta()}</span>
          <Show when={props.someone.shield}>
            <Shield />
          </Show>
          <span class="hp">
            <Show when={hp() !== undefined}>
              {hp()}
              <small>/{props.someone.maxHp}</small>
            </Show>
            <Show when={untracked() && props.someone.damage > 0}>
              {props.someone.damage}
              <small> taken</small>
            </Show>
          </span>
        </span>
        <Tags marks={marks()} seen={seen()} />
        <Show when={hp() !== undefined}>
          <span class="bar" style={{ '--left': (hp() ?? 0) / (props.someone.maxHp ?? 1) }} />
        </Show>
      </button>
      <Show when={view.putDown && untracked() && isUp(props.someone)}>
        <button
          type="button"
          class="small"
          aria-label={`Down: ${nameOf(props.someone)}`}
          onClick={() => view.putDown?.(props.someone)}
        >
          <ArrowDownToLine />
          {capitalised(fallenStatus(props.someone))}
        </button>
      </Show>
    </div>
  )
}

const SHORT: Partial<Record<string, string>> = { Incapacitated: 'Out', Surrendered: 'Yields', Captured: 'Held' }

/** One of a group by its label, or someone alone, folded small, by name. */
export function Chip(props: { someone: Combatant }): JSX.Element {
  const view = useView()
  const { classes, spoken, pressed, acted } = standing(() => props.someone)
  const figure = (): string | number => {
    if (isSecret(view, props.someone)) return ''
    return hpOf(props.someone) ?? (props.someone.damage > 0 ? `−${props.someone.damage}` : '–')
  }
  const inPlaceOfHp = (): string | undefined =>
    isSecret(view, props.someone) && !props.someone.group
      ? (marksOf(props.someone, view.fight.settings)[0] ?? seenAs(view, props.someone)[0])
      : undefined
  const title = (): string => {
    const { group, label } = props.someone
    return group && label ? (/^\d+$/.test(label) ? `#${label}` : label) : nameOf(props.someone)
  }
  return (
    <button
      type="button"
      class="chip"
      classList={classes()}
      style={{ 'grid-column': props.someone.group ? undefined : `span ${spanOf(title())}` }}
      aria-pressed={pressed()}
      aria-disabled={!view.tap}
      onClick={() => view.tap?.(props.someone)}
    >
      <Spoken parts={[spoken(), ...(props.someone.group ? [] : seenAs(view, props.someone))]} />
      <small aria-hidden="true">
        {acted() || pressed() ? '✓' : ''}
        {title()}
      </small>
      <Show when={statusText(props.someone) ?? inPlaceOfHp()} fallback={<span aria-hidden="true">{figure()}</span>}>
        {(status) => <b aria-hidden="true">{SHORT[status()] ?? status()}</b>}
      </Show>
    </button>
  )
}

/** Keyed by id, so that a blow to one of twenty redraws one chip. */
export function Chips(props: { members: readonly Combatant[] }): JSX.Element {
  const byId = createMemo(() => new Map(props.members.map((member) => [member.id, member])))
  return (
    <For each={[...byId().keys()]}>
      {(id) => {
        // After an undo or a jump everyone is a new object, and most have not changed.
        const member = createMemo(() => byId().get(id), undefined, { equals: dequal })
        return <Show when={member()}>{(someone) => <Chip someone={someone()} />}</Show>
      }}
    </For>
  )
}

export function GroupName(props: { unit: Unit; folded?: boolean }): JSX.Element {
  const view = useView()
  const typical = (): Combatant => props.unit.members.find(isUp) ?? props.unit.members[0]
  const meta = (): string => (isSecret(view, typical()) ? '' : metaOf(typical(), view.fight.settings))
  const seen = createMemo(() => seenAs(view, typical()))
  return (
    <button
      type="button"
      class={props.folded ? 'chip title' : 'face'}
      style={{ 'grid-column': `span ${spanOf(props.unit.name)}` }}
      aria-disabled={!view.tapGroup}
      onClick={() => view.tapGroup?.(props.unit)}
    >
      <Spoken parts={[props.unit.name, `${props.unit.members.filter(isUp).length} standing`, meta(), ...seen()]} />
      <Show
        when={!props.folded}
        fallback={
          <>
            <b aria-hidden="true">{props.unit.name}</b> <small aria-hidden="true">{seen()[0] ?? meta()}</small>
          </>
        }
      >
        <span class="line" aria-hidden="true">
          <span class="name">{props.unit.name}</span>
          <span class="meta">{meta()}</span>
          <Tags seen={seen()} />
        </span>
      </Show>
    </button>
  )
}

export function GroupRow(props: { unit: Unit }): JSX.Element {
  const view = useView()
  return (
    <div class="unit group" classList={{ up: view.up[0]?.group?.id === props.unit.id }}>
      <GroupName unit={props.unit} />
      <div class="chips">
        <Chips members={props.unit.members} />
      </div>
    </div>
  )
}
