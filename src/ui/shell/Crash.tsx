import type { JSX } from 'solid-js'
import { ExportSheet } from '../backup/sheets'
import { Button } from '../kit/controls'
import { Screen } from '../kit/Screen'
import { createSheets } from '../kit/Sheet'

export function Crash(props: { error: unknown }): JSX.Element {
  const sheets = createSheets()
  return (
    <Screen title="Something went wrong" back="">
      <p>This screen could not be shown. Nothing that was saved has been touched.</p>
      <p class="muted">{String(props.error)}</p>
      <Button onClick={() => sheets.show(() => <ExportSheet scope={{}} name="everything" />)}>Export everything</Button>
      <Button look="primary" onClick={() => location.reload()}>
        Reload
      </Button>
      <sheets.Outlet />
    </Screen>
  )
}
