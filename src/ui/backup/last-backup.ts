import { createSignal } from 'solid-js'

const KEY = 'sunder.backup'

const [made, setMade] = createSignal(0)

/** When this campaign was last exported, alone or with everything. 0 is never. */
export function lastBackup(campaign = ''): number {
  made()
  return Math.max(...[KEY, `${KEY}${campaign}`].map((key) => Number(localStorage.getItem(key))))
}

export function noteBackup(campaign = ''): void {
  localStorage.setItem(`${KEY}${campaign}`, `${Date.now()}`)
  setMade(made() + 1)
}
