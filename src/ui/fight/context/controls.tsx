import { type Accessor, batch, createContext, createMemo, createSignal, useContext } from 'solid-js'
import { chosenIn } from '../../../engine/chosen'
import { withoutDice } from '../../../engine/correct'
import { type Phase, phaseOf } from '../../../engine/machine'
import { act, type Play } from '../../../engine/play'
import type { Combatant } from '../../../fight/combatant'
import { find } from '../../../fight/state'
import type { Command, Fight } from '../../../games/registry'
import { WORLD } from '../../../storage/world'
import { createDialogs, type Dialogs } from '../../kit/Dialog'
import { tapTaken } from '../../kit/double-tap'
import { notify } from '../../kit/Notice'
import { MissingNumberDialog } from '../screen/dialogs'

/** What a sheet needs of the fight in front of it: the live one, or a rehearsal of a correction. */
export interface FightControls {
  fight: Accessor<Fight>
  phase: Accessor<Phase>
  /** `then` runs once the command has gone through, which may be after a missing number has been asked for. */
  send(command: Command, then?: () => void): void
  /** Those whom the referee has picked to act, in place of whoever is next. */
  chosen: Accessor<string[]>
  choose(ids: string[]): void
  dialogs: Dialogs
  /** For a sheet on top of another. */
  over: Dialogs
  /** The newest action, in words. */
  latest: Accessor<string | undefined>
  undo(): void
  /** The action being corrected, in words. A correction rerolls nothing, so Sunder's dice are not offered. */
  correcting?: string
  /** In a correction, the answer that the open question was given when it was played. */
  answered?: Accessor<Command | undefined>
}

export const FightContext = createContext<FightControls>()

export function useFight(): FightControls {
  const controls = useContext(FightContext)
  if (!controls) throw new Error('A sheet must be at a table.')
  return controls
}

export function createFightControls(
  play: Accessor<Play>,
  advanced: (next: Play) => void,
  rest: Pick<FightControls, 'latest' | 'undo' | 'correcting' | 'answered'>,
): FightControls {
  const over = createDialogs()
  const fight = createMemo(() => play().journal.state)
  // A pick is good until the log moves on, and from then the log remembers it.
  const [pick, setPick] = createSignal<{ ids: string[]; at: Play['journal'] }>()
  const chosen = createMemo(() => {
    const { journal } = play()
    const picked = pick()
    return picked?.at === journal ? picked.ids : chosenIn(journal)
  })
  const choose = (ids: string[]): void => void setPick({ ids, at: play().journal })
  const send: FightControls['send'] = (command, then) => {
    const result = act(play(), command, rest.correcting ? withoutDice(WORLD) : WORLD, chosen())
    if (result.ok) {
      tapTaken()
      batch(() => {
        advanced(result.value)
        then?.()
      })
      return
    }
    const { missing, message } = result.error
    if (missing && !rest.correcting)
      over.show(() => <MissingNumberDialog missing={missing} onAnswered={() => send(command, then)} />)
    else notify(message)
  }
  return {
    ...rest,
    fight,
    phase: createMemo(() => phaseOf(play().turn)),
    send,
    chosen,
    choose,
    dialogs: createDialogs(),
    over,
  }
}

/** Follows one combatant. If they leave the fight while a sheet is open, it keeps showing them as they were. */
export function useCombatant(id: Accessor<string>): Accessor<Combatant> {
  const { fight } = useFight()
  const absent: Combatant = {
    id: '',
    name: 'Someone',
    side: 'foes',
    role: 'monster',
    damage: 0,
    status: 'up',
    injuries: [],
    conditions: [],
  }
  return createMemo((last) => find(fight(), id()) ?? last, absent)
}
