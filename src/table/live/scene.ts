import type { FightJournal } from '../../engine/fight-log'
import { type Combatant, type Condition, isMonster, takesTurns } from '../../fight/combatant'
import { isWhole } from '../../fight/derived'
import { acOf } from '../../fight/effects/in-force'
import { isUp, whyOut } from '../../fight/health'
import { mentionFirst, nameOf, unitNameOf } from '../../fight/names'
import { find, isFoe } from '../../fight/state'
import { isWaiting, opponentsOf } from '../../fight/turns'
import { oneTap, type Playable } from '../../games/kit/moves'
import type { Seated } from '../../games/kit/seat'
import type { Command, Fight, FightEvent } from '../../games/registry'
import { seatOf } from '../../games/seats'
import { factsIn, type LogEntry, revisionIn } from '../../log/history'
import { actorsIn } from '../../review/cast'
import { marksOf } from '../../review/marks'
import { type PlayersFight, playersFight } from '../../review/players/projection'
import { LIMITS } from '../../rules/limits'
import type { Options } from '../hand'

/** The fight on the referee's screen, as the live table is run from it. */
export interface Scene {
  journal: FightJournal
  known: PlayersFight
  /** The same fight, in which everyone has only what is in sight and the numbers that size them up. */
  sized: Fight
}

/** The attack that the referee's pad is open on. */
export interface Aimed {
  attacker: string
  target: string
}

/** What being Prone or Blind is worth to an attacker is in the rules, for any player to read. */
function withAttackersBonus(seen: Condition, { conditions }: Combatant): Condition {
  const attackers = conditions.find(({ name }) => name === seen.name)?.does?.attackers
  return attackers ? { ...seen, does: { ...seen.does, attackers } } : seen
}

/** A part that is still guarded is not known of, and nor is which of them is vital. */
const sizedUp = (seen: Combatant, real: Combatant): Combatant => ({
  ...seen,
  hd: real.hd,
  // What is seen of a foe's effects leaves out their numbers, so those go into its own.
  ac: seen.ac ?? acOf(real),
  conditions: seen.conditions.map((condition) => withAttackersBonus(condition, real)),
  armour: real.armour,
  trained: real.trained,
  parts: real.parts
    ?.filter((part) => isWhole(part) && (!part.guard || part.exposed))
    .map(({ name, hd, maxHp, damage }) => ({ name, hd, maxHp, damage })),
})

export function sceneOf(journal: FightJournal, heldBack: readonly string[] = []): Scene {
  const known = playersFight(journal, heldBack)
  const roster = known.state.roster.map((seen) => sizedUp(seen, find(journal.state, seen.id) ?? seen))
  return { journal, known, sized: { ...journal.state, roster } }
}

/** Those whom a player can sit down as. */
export const charactersIn = ({ journal: { state } }: Scene): Combatant[] =>
  state.roster.filter((someone) => !isMonster(someone) && !isFoe(state, someone) && takesTurns(someone))

export function seatedIn(scene: Scene, character: string): Seated<Fight> | undefined {
  const me = charactersIn(scene).find(({ id }) => id === character)
  const roster = scene.sized.roster.map((someone) => (someone.id === me?.id ? me : someone))
  return me && { me, fight: { ...scene.sized, roster } }
}

const bearsOn = (event: FightEvent, id: string): boolean =>
  event.type === 'RoundBegan' ||
  actorsIn(event).includes(id) ||
  ('target' in event && event.target === id) ||
  ('slot' in event && event.slot === id)

/** What others do in the same step is not such an entry, and nor is its Undo, so several players can roll at once. */
function outdatesChoices(entry: LogEntry<FightEvent>, id: string, entries: readonly LogEntry<FightEvent>[]): boolean {
  const revised = revisionIn(entry)?.action
  const played = revised ? entries.filter(({ action }) => action === revised) : []
  return [entry, ...played].some(
    (each) =>
      each.phase?.stage ||
      each.phase?.question?.involves.includes(id) ||
      factsIn(each).some((event) => bearsOn(event, id)),
  )
}

function targetsOf(seated: Seated<Fight>): Options['targets'] {
  const { fight, me } = seated
  return opponentsOf(fight, me).flatMap((foe) =>
    seatOf(fight)
      .against(seated, foe)
      .map(({ part, tags, moves }) => ({
        key: `${foe.id} ${part ?? ''}`.slice(0, LIMITS.name),
        name: part ? `${nameOf(foe)}’s ${part}` : nameOf(foe),
        group: foe.group && {
          id: `${foe.group.id} ${part}`,
          name: unitNameOf(foe, fight.roster) + (part ? `: ${part}` : ''),
        },
        label: foe.label,
        isUp: isUp(foe),
        marks: part ? [] : [...marksOf(foe, fight), ...distanceOf(foe)],
        tags,
        moves,
      })),
  )
}

const distanceOf = ({ distance }: Combatant): Options['targets'][number]['marks'] =>
  distance && distance !== 'Near' ? [{ text: distance, tone: 'notable' }] : []

const inAnyGame = ({ id }: Combatant): Playable<Command>[] => [
  {
    key: 'deed',
    name: 'Something else',
    asksWords: 'What you do',
    prompts: [],
    command: (_, note) => ({ type: 'DoDeed', actor: id, note }),
  },
  oneTap('pass', 'End the turn', { type: 'Pass', actors: [id] }),
]

function askedOf(seated: Seated<Fight>, aimed: Aimed | undefined): Playable<Command> | undefined {
  const { fight, me } = seated
  const seat = seatOf(fight)
  if (fight.stage === 'ended') return undefined
  if (fight.question) return seat.asked(seated)
  const defence = aimed?.target === me.id && seat.defence?.(seated, aimed.attacker)
  const attacker = find(fight, aimed?.attacker)
  if (defence)
    return { ...defence, deed: defence.name, name: `${attacker ? mentionFirst(attacker) : 'Something'} attacks you` }
  // Nobody rolls for initiative until there is someone to fight.
  return fight.roster.some((someone) => someone.side === 'foes' && isUp(someone)) ? seat.asked(seated) : undefined
}

function whyNotUp({ stage, acted, question }: Fight, me: Combatant): string {
  if (stage === 'ended') return 'The fight is over.'
  if (question?.involves.includes(me.id)) return 'The referee has something to settle.'
  const out = whyOut(me)
  if (out) return `You are ${out}.`
  if (stage !== 'acting') return 'The round has not begun.'
  return acted[me.id] ? 'You have had your turn.' : 'It is not your turn.'
}

export function optionsOf({ journal }: Scene, seated: Seated<Fight>, aimed?: Aimed): Options {
  const { entries, state, unreadable } = journal
  const { fight, me } = seated
  const isOver = state.stage === 'ended' || !!unreadable
  return {
    moment: (entries.findLast((entry) => outdatesChoices(entry, me.id, entries)) ?? entries[0])?.id ?? '',
    mayAct: !isOver && isWaiting(state, me) && !state.question?.involves.includes(me.id),
    whyNot: whyNotUp(state, me),
    targets: isOver ? [] : targetsOf(seated),
    others: [...seatOf(fight).others(seated), ...inAnyGame(me)],
    asked: isOver ? undefined : askedOf(seated, aimed),
  }
}
