import { createEffect, createSignal, onCleanup } from 'solid-js'
import { Stash } from '../../storage/stash'
import { WORLD } from '../../storage/world'
import { logStore, revision, saveState, unrecorded } from './library'

const stash = new Stash(() => localStorage, `${WORLD.now()}${WORLD.newId()}`)

/** Whether everything unsaved would still be there after a reload. */
const [survivesReload, setSurvivesReload] = createSignal(true)

export { survivesReload }

const keepUnsaved = (): boolean => setSurvivesReload(stash.keep(logStore.unsaved()))

let reloading = false

/** Older iOS gets a lost connection to its storage back only this way. */
export function reloadToSave(): void {
  reloading = keepUnsaved()
  location.reload()
}

function warn(event: BeforeUnloadEvent): void {
  if (!reloading) event.preventDefault()
}

/** Sees that what has not reached the disk outlives the page. Call it before anything is read. */
export function guardUnsaved(): void {
  const left = stash.leftBehind()
  logStore.adopt(left.batches)
  if (keepUnsaved()) left.discard()
  else void logStore.flush().then(() => saveState().kind === 'saved' && left.discard())

  // An ordinary write is over in a moment, and is stashed only if the page goes away in the middle of it.
  createEffect(() => {
    revision()
    if (saveState().kind !== 'saving') keepUnsaved()
  })
  addEventListener('pagehide', keepUnsaved)
  document.addEventListener('visibilitychange', keepUnsaved)
  createEffect(() => {
    if (saveState().kind !== 'failed' && unrecorded().length === 0) return
    addEventListener('beforeunload', warn)
    onCleanup(() => removeEventListener('beforeunload', warn))
  })
}
