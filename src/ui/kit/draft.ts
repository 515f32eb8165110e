import { createSignal, type Signal } from 'solid-js'

const drafts = new Map<string, Signal<string>>()

/** Text that is still there when its dialog is closed and opened again, until the page is reloaded. */
export function draftOf(name: string): Signal<string> {
  const draft = drafts.get(name) ?? createSignal('')
  drafts.set(name, draft)
  return draft
}
