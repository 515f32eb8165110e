import type { FightJournal } from '../../engine/fight-log'
import type { World } from '../../engine/play'
import type { Combatant } from '../../fight/combatant'
import { hasFallen, isMaimed, whyOut } from '../../fight/health'
import { capitalised } from '../../fight/names'
import type { Patch } from '../../fight/patch'
import { find } from '../../fight/state'
import { oneTap, type Playable } from '../../games/kit/moves'
import { type Opening, type Seated, STATE_CALL } from '../../games/kit/seat'
import type { Command, Fight } from '../../games/registry'
import { seatOf } from '../../games/seats'
import { refuse } from '../../log/refusal'
import { levelOf } from '../../rules/hit-dice'
import type { Choice } from '../choice'
import { moveChosen, type Options } from '../hand'
import { playOnCard, STAND_IN } from './card'

/** What a card offers. Each target is a band of foes, and for each move has one of them to stand in for the rest. */
export interface CardOptions extends Options {
  targets: (Options['targets'][number] & { standIns: Map<string, Combatant> })[]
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

/** What has been called out about the foe: for the move with this key or, with none, for its band. */
type Called = (move?: string) => Patch

function facing({ fight, me }: Seated<Fight>, standIn: Combatant): Opening<Command> {
  // An attack that comes only in odd rounds is not one to count on.
  const seated = { fight: { ...fight, round: 2, roster: [me, standIn] }, me, onCard: true }
  return seatOf(fight).against(seated, standIn)[0] ?? { tags: [], moves: [] }
}

function movesAgainst(
  seated: Seated<Fight>,
  hd: string,
  called: Called,
): Pick<CardOptions['targets'][number], 'moves' | 'standIns'> {
  const out = whyOut(seated.me)
  const keys = facing(seated, standInWith(hd, called())).moves.map(({ key }) => key)
  const standIns = new Map(keys.map((key) => [key, standInWith(hd, called(key))]))
  const moves = [...standIns].flatMap(([key, standIn]) =>
    facing(seated, standIn).moves.filter((move) => move.key === key),
  )
  return { standIns, moves: out ? moves.map((move) => ({ ...move, closed: `You are ${out}.` })) : moves }
}

/** Asks the rules about a foe of every size, and puts together those of whom they say the same. */
function bandsFor(seated: Seated<Fight>, called: Called): CardOptions['targets'] {
  const all = hitDiceUpTo((levelOf(seated.me) ?? 0) + MOST_HD_ABOVE)
  const bands = new Map<string, [string, ...string[]]>()
  for (const hd of all) {
    const name = capitalised(facing(seated, standInWith(hd, called())).tags.join(' · '))
    const band = bands.get(name)
    if (band) band.push(hd)
    else bands.set(name, [hd])
  }
  return [...bands].map(([name, hd]) => ({
    key: name,
    name: name || (bands.size > 1 ? 'One attack' : 'A foe'),
    isUp: true,
    marks: [],
    tags: [rangeText(hd, all)],
    ...movesAgainst(seated, hd[0], called),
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

/** By the place of each of the game's calls, the place of its answer. */
export type Answers = Readonly<Record<number, number>>

export function cardOptions(card: FightJournal, me: Combatant, called: Answers): CardOptions {
  const seated = { fight: card.state, me, onCard: true }
  const seat = seatOf(card.state)
  const calls = seat.calls(seated).map(({ answers, onlyFor }, place) => ({ onlyFor, ...answers[called[place] ?? 0] }))
  const patchFor: Called = (move = '') =>
    Object.assign({}, ...calls.filter(({ onlyFor }) => onlyFor?.includes(move) ?? true).map(({ patch }) => patch))
  return {
    moment: `${card.entries.length}`,
    mayAct: !card.unreadable,
    targets: bandsFor(seated, patchFor),
    others: [...seat.others(seated), ...mending(me)],
    asked: card.state.question && seat.asked(seated),
  }
}

/** A card objects to nothing: it has said why a move is closed, and it is for the referee to allow it. */
export function chooseOnCard(card: FightJournal, options: CardOptions, choice: Choice, world: World): FightJournal {
  const move = moveChosen(options, choice) ?? refuse('That cannot be done just now.')
  const allowed = { ...move.command(choice.answers, choice.words), override: true }
  const standIn = options.asked
    ? undefined
    : options.targets.find(({ key }) => key === choice.target)?.standIns.get(move.key)
  return playOnCard(card, [allowed], world, standIn)
}

/** The foe's state once a move has been made on it: Maimed if it maimed, and that of a fresh foe if it killed. */
export function calledAfter({ state }: FightJournal, me: Combatant, called: Answers): Answers {
  const place = seatOf(state).calls({ fight: state, me, onCard: true }).indexOf(STATE_CALL)
  const foe = find(state, STAND_IN)
  if (!foe || place < 0) return called
  const isSo = ({ patch }: { patch: Patch }): boolean =>
    !patch.ruledStaggered === !foe.ruledStaggered && !!patch.injuries === isMaimed(foe)
  return { ...called, [place]: hasFallen(foe) ? 0 : STATE_CALL.answers.findIndex(isSo) }
}
