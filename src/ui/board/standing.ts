import type { Accessor } from 'solid-js'
import type { Combatant } from '../../fight/combatant'
import { isUp } from '../../fight/health'
import { count, nameOf } from '../../fight/names'
import { type Card, cardOf, hpText } from '../../review/cards'
import type { Mark } from '../../review/marks'
import { createSteady } from '../kit/steady'
import { type BoardView, useBoard } from './view'

/** What the actor would make of someone on the other side: "Higher", "maim 5+". */
export const seenAs = (view: BoardView, someone: Combatant): string[] =>
  (view.sight && someone.side !== view.up[0]?.side && isUp(someone) && view.sight.tags(someone)) || []

/** Someone's part in the present turn. */
interface Turn {
  up: boolean
  acted: boolean
  target: boolean
  stricken: boolean
  picked?: boolean
  /** Whether the next swing can go to them, while swings are being counted. */
  opening?: boolean
  post?: string
}

function turnOf(view: BoardView, someone: Combatant): Turn {
  const { fight, up, sight } = view
  const { id } = someone
  const isActor = up.some((each) => each.id === id)
  return {
    // A question about a group names its first member, who may be dead.
    up: isActor && !(fight.question && someone.group && !isUp(someone)),
    // While targets are being picked, a tick means only that.
    acted: fight.stage === 'acting' && !!fight.acted[id] && !isActor && !view.selected,
    target: view.target === id,
    stricken: !!view.stricken?.includes(id),
    picked: view.selected?.has(id),
    opening: someone.side === up[0]?.side || !isUp(someone) ? undefined : sight?.opening?.(someone),
    post: isUp(someone) ? view.postOf?.(fight, someone) : undefined,
  }
}

const spokenMark = ({ text, roundsLeft }: Mark): string =>
  roundsLeft ? `${text} for ${count(roundsLeft, 'round')}` : text

interface Standing {
  card: Accessor<Card>
  turn: Accessor<Turn>
  marks: Accessor<Mark[]>
  classes(): string
  /** For a screen reader, in place of the figures and colours that are drawn. */
  spoken(more: readonly (string | false | undefined)[]): string
}

/** How one combatant stands on the board. Nothing here changes on a tap that leaves them alone. */
export function createStanding(someone: Accessor<Combatant>): Standing {
  const { view, showing, gone } = useBoard()
  const card = createSteady(() => cardOf(someone(), showing()))
  const turn = createSteady(() => turnOf(view, someone()))
  function marks(): Mark[] {
    const { post } = turn()
    return post ? [...card().marks, { text: post, tone: 'notable' }] : card().marks
  }
  return {
    card,
    turn,
    marks,
    classes() {
      const { up, acted, target, stricken, picked, opening } = turn()
      const out = !isUp(someone())
      const flags = {
        up,
        acted,
        target,
        stricken,
        picked,
        opening,
        shut: opening === false,
        out,
        gone: out && gone().includes(someone().id),
      }
      return [
        someone().side,
        card().hp?.level ?? '',
        ...Object.entries(flags).flatMap(([name, on]) => (on ? name : [])),
      ].join(' ')
    },
    spoken(more) {
      const { up, acted, target, opening } = turn()
      return [
        nameOf(someone()),
        (card().hp || card().taken !== undefined) && hpText(someone()),
        ...marks().map(spokenMark),
        up && 'acting',
        acted && 'has acted',
        target && 'the target',
        opening !== undefined && (opening ? 'an opening' : 'out of reach'),
        ...more,
      ]
        .filter(Boolean)
        .join(', ')
    },
  }
}
