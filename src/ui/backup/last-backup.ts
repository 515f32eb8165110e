import { createSignal } from 'solid-js'
import type { Scope } from '../../storage/backup'

const [made, setMade] = createSignal(0)

const keyFor = ({ campaign = '', log }: Scope): string => `sunder.backup${campaign}${log ? `/${log}` : ''}`

const timeOf = (scope: Scope): number => Number(localStorage.getItem(keyFor(scope)))

/** The time up to which a backup holds this, alone or with more. 0 is never. */
export function lastBackup(scope: Scope = {}): number {
  made()
  return Math.max(...[{}, { campaign: scope.campaign }, scope].map(timeOf))
}

export function noteBackup(scope: Scope, time: number): void {
  try {
    if (time > timeOf(scope)) localStorage.setItem(keyFor(scope), `${time}`)
  } catch {
    // With no room for the note, the only harm is another reminder.
  }
  setMade(made() + 1)
}
