import { type Accessor, createMemo, createResource, createSignal, onCleanup, type Resource, untrack } from 'solid-js'
import type { Refusal } from '../../log/refusal'
import type { Result } from '../../rules/result'
import { Database } from '../../storage/database'
import { NotAnswering } from '../../storage/deadline'
import { LogStore, type Unrecorded } from '../../storage/log-store'
import { WORLD } from '../../storage/world'
import { NOT_ANSWERING, type SaveState } from '../../storage/writer'
import { Library } from '../../stores/library'
import { afterPaint } from '../kit/after-paint'
import { tapTaken } from '../kit/double-tap'
import { notify } from '../kit/Notice'
import { checkOffline } from './offline'

const RETRY_EVERY = 5000
const ASK_EVERY = 1000
const SEARCH_AFTER = 1500

const [saveState, setSaveState] = createSignal<SaveState>({ kind: 'saved' })
/** Counts changes to any log. Read it to follow them. */
const [revision, setRevision] = createSignal(0)

const [unrecorded, setUnrecorded] = createSignal<Unrecorded[]>([])
/** Whether the browser's storage was cleared while this page was open. */
const [wasCleared, setWasCleared] = createSignal(false)
/** Whether a screen is waiting for storage that is not answering. */
const [isWaiting, setIsWaiting] = createSignal(false)

export { isWaiting, revision, saveState, setUnrecorded, setWasCleared, unrecorded, wasCleared }

const channel = new BroadcastChannel('sunder')
let retry: ReturnType<typeof setTimeout> | undefined

export const logStore = new LogStore(
  new Database(),
  {
    saveStateChanged(state) {
      setSaveState(state)
      clearTimeout(retry)
      if (state.kind === 'failed') retry = setTimeout(() => void logStore.flush(), RETRY_EVERY)
    },
    whenFree: afterPaint,
    unrecorded: (log) => setUnrecorded((logs) => [...logs, log]),
    cleared() {
      setWasCleared(true)
      checkOffline()
    },
  },
  {
    post: (logs) => channel.postMessage(logs),
    listen: (hear) => channel.addEventListener('message', ({ data }) => hear(data)),
  },
)

logStore.subscribe(() => setRevision((count) => count + 1))

export const library = new Library(logStore, WORLD, __BUILT__)

// A tab in the background may have been frozen while another was writing.
document.addEventListener('visibilitychange', () => document.hidden || void logStore.catchUp())

// A log that has lost its first entry is rare, and the search for one should not hold up the first screen.
setTimeout(() => logStore.searchDisk().catch(() => {}), SEARCH_AFTER)

/** Waits for storage that is not answering. Going on with half of what is stored would show the party as they were. */
export async function whenAnswered<Value>(load: () => Promise<Value>): Promise<Value> {
  for (;;)
    try {
      const value = await load()
      setIsWaiting(false)
      return value
    } catch (error) {
      const state = untrack(saveState)
      if (!(error instanceof NotAnswering || (state.kind === 'failed' && state.cause === NOT_ANSWERING))) throw error
      setIsWaiting(true)
      await new Promise((later) => setTimeout(later, ASK_EVERY))
    }
}

/** Loads something from storage, and again whenever a log changes. The old value stays until the new one is in. */
export const fromStorage = <Value>(load: () => Promise<Value>): Resource<Value> =>
  createResource(
    () => revision() + 1,
    () => whenAnswered(load),
  )[0]

/** Returns a way to read from a store, so that what is read follows it for as long as the caller is on screen. */
export function following(store: {
  subscribe(hear: () => void): () => void
}): <Value>(read: () => Value) => Accessor<Value> {
  const [changed, change] = createSignal(undefined, { equals: false })
  onCleanup(store.subscribe(() => change()))
  return (read) =>
    createMemo(() => {
      changed()
      return read()
    })
}

/** Shows a refusal, and says whether the command went through. */
export function wentThrough(result: Result<unknown, Refusal>): boolean {
  if (result.ok) tapTaken()
  else notify(result.error.message)
  return result.ok
}
