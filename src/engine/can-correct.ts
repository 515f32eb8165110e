import { unfinishedIn } from '../log/history'
import { entriesOfAction, isDeed, isFixed } from './correct'
import type { FightJournal } from './fight-log'

export function canCorrect(journal: FightJournal, action: string): boolean {
  const effective = entriesOfAction(journal, action)
  const [first] = effective
  const deeds = effective.flatMap(({ events }) => events.filter(isDeed))
  const isOpen = !!journal.state.question && unfinishedIn(journal.history) === action
  return !journal.unreadable && !first?.corrects && !isOpen && deeds.length > 0 && !deeds.some(isFixed)
}
