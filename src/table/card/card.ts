import { FIGHT, type FightJournal } from '../../engine/fight-log'
import { openFight, runLive, type World } from '../../engine/play'
import type { Combatant } from '../../fight/combatant'
import { parseFields } from '../../fight/inputs'
import { nameOf } from '../../fight/names'
import type { Command, Fight, FightEvent } from '../../games/registry'
import { seatOf } from '../../games/seats'
import { CARDS } from '../../log/entry'
import { unfinishedIn } from '../../log/history'
import { appendApplied, stateAfter } from '../../log/journal'
import { refuse } from '../../log/refusal'
import { storyOf } from '../../review/story'
import type { Settings } from '../../rules/settings'

// A player's own card is stored as a fight that never leaves its setup. It holds their character, and a stand-in for
// whichever foe the referee last called out. So it plays by the same rules, and has the same questions and Undo.

export const STAND_IN = 'foe'

export const ownerOf = ({ roster }: Fight): Combatant | undefined => roster.find(({ id }) => id !== STAND_IN)

export const openCard = (character: Combatant, settings: Settings, world: World): FightJournal =>
  openFight(
    { campaign: CARDS, log: world.newId() },
    { name: nameOf(character), session: '', settings },
    [{ type: 'BringFromParty', characters: [character] }],
    world,
  )

/** Plays the commands as one action, against this `standIn` if there is one. It throws its refusal. */
export function playOnCard(
  card: FightJournal,
  commands: readonly Command[],
  world: World,
  standIn?: Combatant,
): FightJournal {
  if (card.unreadable) refuse('This card can only be read.')
  const staging: FightEvent[] = standIn
    ? [
        { type: 'CombatantsRemoved', ids: [STAND_IN] },
        { type: 'CombatantsJoined', combatants: [standIn] },
      ]
    : []
  let isAnswer = false
  const progress = runLive(stateAfter(FIGHT, card.state, staging), world, (runner) => {
    function play(command: Command): void {
      const action = runner.actionFor(command)
      runner.carryOut(action, parseFields(action.schema, command))
      const aboutTheFoe = seatOf(runner.fight).answerOnCard?.(runner.fight)
      if (aboutTheFoe) play(aboutTheFoe)
    }
    isAnswer = commands.some((command) => runner.actionFor(command).answers)
    for (const command of commands) play(command)
  })
  if (progress.events.length === 0) return card
  return appendApplied(
    card,
    {
      ...progress,
      events: [...staging, ...progress.events],
      action: isAnswer ? unfinishedIn(card.history) : undefined,
      // An edit is finished even while a question is open.
      finishes: !progress.state.question || (!isAnswer && !progress.phase.question),
    },
    world,
  )
}

const isStaging = ({ type }: FightEvent): boolean => type === 'CombatantsRemoved' || type === 'CombatantsJoined'

/** A card has no turns to be out of. */
const inTurn = (event: FightEvent): FightEvent => ('outOfTurn' in event ? { ...event, outOfTurn: undefined } : event)

/** The newest few things that have happened on it, oldest first. */
export function cardStory({ history }: FightJournal, last: number): string[] {
  const effective = history.effective.map((entry) => ({ ...entry, events: entry.events.map(inTurn) }))
  return storyOf(effective, { last, untold: isStaging }).flatMap(({ seq, text }) => (seq > 0 && text) || [])
}
