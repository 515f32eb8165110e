import { createMemo, type JSX } from 'solid-js'
import type { Combatant } from '../../fight/combatant'
import { isUp } from '../../fight/health'
import { type Members, unitNameOf } from '../../fight/names'
import { dotted } from '../../games/kit/sheet'
import { type Card, cardOf, sharedBy } from '../../review/cards'
import type { Mark } from '../../review/marks'
import { createSteady } from '../kit/steady'
import { ById } from './ById'
import { Bar, markText } from './parts'
import { createStanding, seenAs } from './standing'
import { useBoard } from './view'

const SHORT: Partial<Record<string, string>> = { Incapacitated: 'Out', Surrendered: 'Yielded', Captured: 'Captive' }

/** The longest name that fits beside two members on half a line. */
const SHORT_NAME = 9

/** The party's cards have room only for what an attacker has to get past. */
const wordsOn = (card: Card, { side }: Combatant): string[] => (side === 'party' ? card.guard : card.summary)

/** One of a group. `shared` are the words that the group's own line has said for all. */
function Chip(props: { someone: Combatant; shared: readonly string[] }): JSX.Element {
  const { view } = useBoard()
  const { card, turn, marks, classes, spoken } = createStanding(() => props.someone)
  const own = (): string[] => wordsOn(card(), props.someone).filter((word) => !props.shared.includes(word))
  const mark = createMemo((): Mark | undefined => {
    const word = own().at(-1)
    return marks()[0] ?? (word ? { text: word, tone: 'notable' } : undefined)
  })
  function word(): string {
    const first = mark()
    return first ? markText({ ...first, text: SHORT[first.text] ?? first.text }) : ''
  }
  return (
    <button
      type="button"
      class={`chip ${classes()}${mark() ? ' marked' : ''}`}
      aria-pressed={turn().picked}
      aria-disabled={!view.tap}
      onClick={() => view.tap?.([props.someone])}
    >
      <span class="unseen">{spoken(own())}</span>
      <span class="label" aria-hidden="true">
        {props.someone.label?.replace(/^\d+$/, '#$&') ?? props.someone.name}
      </span>
      <span class="hp" aria-hidden="true">
        {card().hp?.left ?? (card().taken ? `−${card().taken}` : '')}
        <small>{card().hp ? `/${card().hp?.most}` : ''}</small>
      </span>
      <b class={mark()?.tone} aria-hidden="true" data-more={marks().length > 1 && isUp(props.someone) ? '' : undefined}>
        {word()}
      </b>
      <Bar hp={card().hp} />
    </button>
  )
}

/** Like ones on one card: what they have in common, and a chip for each. */
export function GroupCard(props: { members: Members }): JSX.Element {
  const { view, showing, gone } = useBoard()
  const first = (): Combatant => props.members.find(isUp) ?? props.members[0]
  const name = createSteady(() => unitNameOf(props.members[0], view.fight.roster))
  const shared = createSteady(() => sharedBy(props.members, (each) => wordsOn(cardOf(each, showing()), each)))
  const special = createMemo(() => cardOf(first(), showing()).special)
  const seen = createSteady(() => dotted(sharedBy(props.members, (each) => seenAs(view, each))))
  const staying = createMemo(() => props.members.filter((each) => isUp(each) || !gone().includes(each.id)).length)
  const isParty = (): boolean => first().side === 'party'
  const isActing = createSteady(() => view.up[0]?.group?.id === first().group?.id)
  return (
    <div
      class="unit group"
      classList={{
        up: isActing(),
        gone: staying() === 0,
        pair: isParty() && props.members.length <= 2 && name().length <= SHORT_NAME,
      }}
    >
      <button
        type="button"
        class="face"
        style={{ '--letters': special()?.length ?? 0 }}
        aria-disabled={!view.tap}
        onClick={() => view.tap?.(props.members)}
      >
        <span class="unseen">
          {[name(), `${props.members.filter(isUp).length} standing`, dotted(shared()), seen(), special()]
            .filter(Boolean)
            .join(', ')}
        </span>
        <span class="line first" aria-hidden="true">
          <span class="name">{name()}</span>
          <span class="meta">{!isParty() && dotted(shared())}</span>
        </span>
        <span class="line" aria-hidden="true">
          <span class="special">{isParty() ? dotted(shared()) : special()}</span>
          <span class="seen">{seen()}</span>
        </span>
      </button>
      <div class="chips" style={{ '--all': props.members.length, '--staying': staying() }}>
        <ById each={props.members}>{(member) => <Chip someone={member()} shared={shared()} />}</ById>
      </div>
    </div>
  )
}
