import { type JSX, lazy, Show } from 'solid-js'
import { NOT_ANSWERING } from '../../storage/writer'
import { ExportDialog, UnrecordedDialog } from '../backup/dialogs'
import { Button } from '../kit/controls'
import { createDialogs } from '../kit/Dialog'
import { isWaiting, logStore, saveState, setWasCleared, unrecorded, wasCleared } from './library'
import { canReload, updateReady } from './offline'
import { reloadToSave, survivesReload } from './unsaved'

const UpdateOffer = lazy(() => import('./UpdateOffer'))

/** What goes above every screen: trouble with saving, and the offer of an update. */
export function Alerts(): JSX.Element {
  const dialogs = createDialogs()
  const failure = (): string | undefined => {
    const state = saveState()
    return state.kind === 'failed' ? state.cause : undefined
  }
  const mayReload = (): boolean => failure() === NOT_ANSWERING && survivesReload() && canReload()
  return (
    <>
      <Show when={failure()}>
        <div class="banner alarm" role="alert">
          <p>
            <strong>Not saved.</strong> {failure()}{' '}
            {mayReload() ? 'A reload may wake it, and loses nothing.' : 'Keep this page open.'}
          </p>
          <Show when={mayReload()}>
            <Button look="small" onClick={reloadToSave}>
              Reload
            </Button>
          </Show>
          <Button look="small" onClick={() => void logStore.flush()}>
            Retry
          </Button>
          <Button look="small" onClick={() => dialogs.show(() => <ExportDialog scope={{}} name="everything" />)}>
            Export
          </Button>
        </div>
      </Show>
      <Show when={isWaiting() && !failure()}>
        <div class="banner alarm" role="alert">
          <p>{NOT_ANSWERING} Sunder is waiting for it. Closing its other pages may help.</p>
        </div>
      </Show>
      <Show when={wasCleared()}>
        <div class="banner alarm" role="alert">
          <p>
            <strong>The browser’s storage was cleared.</strong> What this page had open is saved again. Import a backup
            for the rest.
          </p>
          <Button look="small" onClick={() => setWasCleared(false)}>
            Dismiss
          </Button>
        </div>
      </Show>
      <Show when={unrecorded().length > 0}>
        <div class="banner alarm" role="alert">
          <p>
            <strong>Not recorded.</strong> Another tab wrote first.
          </p>
          <Button look="small" onClick={() => dialogs.show(() => <UnrecordedDialog />)}>
            See what
          </Button>
        </div>
      </Show>
      <Show when={updateReady()}>
        <UpdateOffer />
      </Show>
      <dialogs.Outlet />
    </>
  )
}
