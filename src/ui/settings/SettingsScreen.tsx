import { createResource, type JSX, lazy, Show } from 'solid-js'
import { ExportDialog } from '../backup/dialogs'
import { lastBackup } from '../backup/last-backup'
import { InstallFirst } from '../home/InstallFirst'
import { Button, Row } from '../kit/controls'
import { createDialogs } from '../kit/Dialog'
import { dayOf } from '../kit/dates'
import { notify } from '../kit/Notice'
import { Screen, Section } from '../kit/Screen'
import { fromStorage } from '../shell/library'
import { offlineText } from '../shell/offline'

const ImportDialog = lazy(() => import('../backup/ImportDialog'))

const megabytes = (bytes = 0): string => `${(bytes / 1e6).toLocaleString(undefined, { maximumFractionDigits: 1 })} MB`

export default function SettingsScreen(): JSX.Element {
  const dialogs = createDialogs()
  // Over plain http a browser offers neither.
  const [persistent, { refetch }] = createResource(async () => navigator.storage?.persisted?.())
  const space = fromStorage(async () => navigator.storage?.estimate?.())
  async function persist(): Promise<void> {
    if (!(await navigator.storage.persist())) notify('The browser said no. Installing Sunder often changes its mind.')
    void refetch()
  }
  return (
    <Screen
      title="Settings"
      subtitle="Backups, and how this device keeps your fights."
      back=""
      beside={
        <>
          <Section title="This device">
            <dl class="facts card">
              <dt>Last backup</dt>
              <dd>{lastBackup() ? dayOf(lastBackup()) : 'Never'}</dd>
              <dt>Storage</dt>
              <dd>
                {persistent.latest
                  ? 'Persistent: the browser will not clear it by itself.'
                  : 'Not persistent: the browser may clear it to make room.'}
              </dd>
              <dt>Space used</dt>
              <dd>
                {space.latest
                  ? `${megabytes(space.latest.usage)} of ${megabytes(space.latest.quota)}`
                  : 'The browser does not say.'}
              </dd>
              <dt>Offline</dt>
              <dd>{offlineText()}</dd>
              <dt>Version</dt>
              <dd>
                {__VERSION__}, built {new Date(__BUILT__).toLocaleString()}
              </dd>
            </dl>
            <Show when={persistent.latest === false}>
              <Button look="small" onClick={() => void persist()}>
                Ask to keep storage
              </Button>
            </Show>
          </Section>
          <InstallFirst />
        </>
      }
    >
      <Section title="Backup">
        <p>Your fights are on this device only. A backup survives losing it, and carries them to another.</p>
        <Row>
          <Button onClick={() => dialogs.show(() => <ImportDialog />)}>Import a backup</Button>
          <Button look="primary" onClick={() => dialogs.show(() => <ExportDialog scope={{}} name="everything" />)}>
            Export everything
          </Button>
        </Row>
      </Section>
      <dialogs.Outlet />
    </Screen>
  )
}
