import type { FightJournal } from '../../engine/fight-log'
import type { World } from '../../engine/play'
import type { Combatant } from '../../fight/combatant'
import { capitalised } from '../../fight/names'
import type { Patch } from '../../fight/patch'
import { oneTap, type Playable } from '../../games/kit/moves'
import type { Seated } from '../../games/kit/seat'
import type { Command, Fight } from '../../games/registry'
import { seatOf } from '../../games/seats'
import { refuse } from '../../log/refusal'
import { levelOf } from '../../rules/hit-dice'
import type { Choice } from '../choice'
import { moveChosen, type Options } from '../hand'
import { playOnCard, STAND_IN } from './card'

/** What a card offers. Each target is a band of foes, and has one of them to stand in for the rest. */
export interface CardOptions extends Options {
  targets: (Options['targets'][number] & { standIn: Combatant })[]
}

/** Far enough to reach the mightiest band, for a character whose armour counts as hit dice. */
const MOST_HD_ABOVE = 10

function hitDiceUpTo(most: number): string[] {
  return ['1/2', '1-1', ...Array.from({ length: most }, (_, place) => [`${place + 1}`, `${place + 1}+1`]).flat()]
}

const standInWith = (hd: string, called: Patch): Combatant => ({
  id: STAND_IN,
  name: 'Foe',
  common: true,
  side: 'foes',
  role: 'monster',
  hd,
  damage: 0,
  status: 'up',
  injuries: [],
  conditions: [],
  ...called,
})

function rangeText(band: readonly string[], all: readonly string[]): string {
  const [least, most] = [band[0], band.at(-1)?.replace('+1', '')]
  if (band.length === all.length) return 'any HD'
  if (band.at(-1) === all.at(-1)) return `HD ${least} or more`
  if (least === most) return `HD ${least}`
  return least === all[0] ? `up to HD ${most}` : `HD ${least} to ${most}`
}

/** Asks the rules about a foe of every size, and puts together those of whom they say the same. */
function bandsFor({ fight, me }: Seated<Fight>, called: Patch): CardOptions['targets'] {
  const all = hitDiceUpTo((levelOf(me) ?? 0) + MOST_HD_ABOVE)
  const bands = new Map<string, { hd: string[]; standIn: Combatant; moves: Playable<Command>[] }>()
  for (const hd of all) {
    const standIn = standInWith(hd, called)
    // An attack that comes only in odd rounds is not one to count on.
    const facing = { ...fight, round: 2, roster: [me, standIn] }
    const [{ tags = [], moves = [] } = {}] = seatOf(fight).against({ fight: facing, me, onCard: true }, standIn)
    const name = capitalised(tags.join(' · '))
    const band = bands.get(name) ?? { hd: [], standIn, moves }
    bands.set(name, { ...band, hd: [...band.hd, hd] })
  }
  return [...bands].map(([name, { hd, standIn, moves }]) => ({
    key: name,
    name: name || (bands.size > 1 ? 'One attack' : 'A foe'),
    isUp: true,
    marks: [],
    tags: [rangeText(hd, all)],
    standIn,
    moves,
  }))
}

function mending({ id, injuries, conditions, status }: Combatant): Playable<Command>[] {
  const rise: Command = { type: 'Affect', targets: [id], effect: { kind: 'status', status: 'up' } }
  return [
    ...(status === 'up' ? [] : [oneTap('rise', 'Back in the fight', rise)]),
    ...injuries.map(({ kind, location }, place) =>
      oneTap<Command>(`mend ${place}`, kind === 'maim' ? 'Mend the maim' : `Mend the ${location ?? `${kind} wound`}`, {
        type: 'HealInjury',
        target: id,
        place,
      }),
    ),
    ...conditions.map(({ name }, place) =>
      oneTap<Command>(`lift ${place}`, `Lift ${name}`, { type: 'LiftCondition', targets: [id], name }),
    ),
  ]
}

/** `called` has the place of the answer to each of the game's calls. */
export function cardOptions(card: FightJournal, me: Combatant, called: Readonly<Record<number, number>>): CardOptions {
  const seated = { fight: card.state, me, onCard: true }
  const seat = seatOf(card.state)
  const patches = seat.calls(seated).map(({ answers }, place) => answers[called[place] ?? 0]?.patch)
  return {
    moment: `${card.entries.length}`,
    mayAct: !card.unreadable,
    targets: bandsFor(seated, Object.assign({}, ...patches)),
    others: [...seat.others(seated), ...mending(me)],
    asked: card.state.question && seat.asked(seated),
  }
}

/** A card objects to nothing: it has said why a move is closed, and it is for the referee to allow it. */
export function chooseOnCard(card: FightJournal, options: CardOptions, choice: Choice, world: World): FightJournal {
  const move = moveChosen(options, choice) ?? refuse('That cannot be done just now.')
  const allowed = { ...move.command(choice.answers, choice.words), override: true }
  const standIn = options.asked ? undefined : options.targets.find(({ key }) => key === choice.target)?.standIn
  return playOnCard(card, [allowed], world, standIn)
}
