import type { FightJournal } from '../../engine/fight-log'
import { act, type World } from '../../engine/play'
import { actionOf } from '../../engine/runner'
import { type Missing, MissingNumber } from '../../fight/checks'
import { mention, nameOf } from '../../fight/names'
import { find } from '../../fight/state'
import type { Move } from '../../games/kit/moves'
import { type Command, gameOf } from '../../games/registry'
import type { Typed } from '../../log/by-type'
import { storyOf } from '../../review/story'
import { type Choice, termsHold } from '../choice'
import { moveChosen, type Options } from '../hand'
import type { Proposal } from './messages'

/** A proposal as the referee sees it, and the ordinary command that taking it sends. */
export interface Judged {
  character: string
  id: string
  command: Command
  /** "Morgan: Kill, on the troll" */
  title: string
  /** What would come of it, and the dice behind that. */
  outcome: string
  working?: string
  /** A rule to be set aside, a number yet to be given, or a roll that cannot be. It never goes through unasked. */
  doubt?: string
  missing?: Missing
  /** Taking it now would leave someone else's question unanswered. */
  mustWait: boolean
}

type Rehearsed = Omit<Judged, 'character' | 'id' | 'title' | 'mustWait'>

/** What the command's own entry says. The ticks of a round that it begins are rolled only when it is taken. */
function told(after: FightJournal): Pick<Judged, 'outcome' | 'working'> {
  const { effective } = after.history
  const own = effective
    .slice(-1)
    .map((entry) => ({ ...entry, events: entry.events.filter(({ automatic }) => !automatic) }))
  const { text = '', details = [] } = storyOf([...effective.slice(0, -1), ...own], { last: 1 }).at(-1) ?? {}
  return { outcome: text, working: details.join('. ') || undefined }
}

function leftToSunder({ prompts }: Move, { answers }: Choice): string {
  const faces = answers.filter((_, place) => prompts[place]?.kind === 'die')
  return faces.length > 0 ? `Rolled ${faces.join(' and ')}. Sunder rolls the rest.` : 'Sunder rolls the dice.'
}

/** Plays the command on a scratch copy, and nothing is kept. `ifRolled` is its outcome if that rests on Sunder's dice. */
function rehearse(
  journal: FightJournal,
  { command, ifRolled }: { command: Command; ifRolled: string },
  world: World,
): Rehearsed {
  let isRolled = false
  function roll(sides: number): number {
    isRolled = true
    return world.roll(sides)
  }
  const scratch = { ...world, roll, rollUnseen: world.roll }
  const plain = act(journal, command, scratch)
  const overridden = { ...command, override: true }
  const played = plain.ok ? plain : act(journal, overridden, scratch)
  const doubt = plain.ok ? undefined : plain.error.message
  const missing = !played.ok && played.error instanceof MissingNumber ? played.error.missing : undefined
  const outcome = isRolled ? { outcome: ifRolled } : played.ok ? told(played.value) : { outcome: '' }
  return { command: plain.ok ? command : overridden, doubt, missing, ...outcome }
}

/** Undefined for one that is stale: the fight has moved on, or it was never on offer. `options` are the seat's own. */
export function judge(
  journal: FightJournal,
  options: Options,
  { character, proposal: { id, moment, terms, choice } }: { character: string; proposal: Proposal },
  world: World,
): Judged | undefined {
  const { state } = journal
  const [move, me] = [moveChosen(options, choice), find(state, character)]
  if (!move || !me || moment !== options.moment || !termsHold(terms, choice, move)) return undefined
  const command = move.command(choice.answers, choice.words)
  const target = 'target' in command && command.target !== character ? find(state, command.target) : undefined
  const part = 'part' in command && command.part ? `’s ${command.part}` : ''
  const title = `${nameOf(me)}: ${move.deed ?? move.name}${target ? `, on ${mention(target)}${part}` : ''}`
  const mustWait = !!state.question && !actionOf(gameOf(state), command.type)?.answers
  const seen: Rehearsed = mustWait
    ? { command, outcome: 'It waits for the open question.' }
    : rehearse(journal, { command, ifRolled: leftToSunder(move, choice) }, world)
  return { character, id, title, mustWait, ...seen, doubt: seen.doubt ?? move.doubtAbout?.(choice.answers) }
}

/** If the command is the game's `initiative` for all who are left: the players' own rolls, but for any whom it names. */
export function diceSentFor(command: Typed, initiative: Command, waiting: readonly Judged[]): Judged[] {
  if (command.type !== initiative.type || ('slot' in command && command.slot)) return []
  const named: unknown[] = 'passed' in command && Array.isArray(command.passed) ? command.passed : []
  return waiting.filter(
    (each) => each.command.type === initiative.type && !each.doubt && !named.includes(each.character),
  )
}
