import type { JSX } from 'solid-js'
import { ExportDialog } from '../backup/dialogs'
import { Button } from '../kit/controls'
import { createDialogs } from '../kit/Dialog'
import { Screen } from '../kit/Screen'

export function Crash(props: { error: unknown }): JSX.Element {
  const dialogs = createDialogs()
  return (
    <Screen title="Something went wrong" back="">
      <p>This screen could not be shown. Nothing that was saved has been touched.</p>
      <p class="muted">{String(props.error)}</p>
      <Button onClick={() => dialogs.show(() => <ExportDialog scope={{}} name="everything" />)}>
        Export everything
      </Button>
      <Button look="primary" onClick={() => location.reload()}>
        Reload
      </Button>
      <dialogs.Outlet />
    </Screen>
  )
}
