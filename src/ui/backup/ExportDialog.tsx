import { createMemo, createResource, createSignal, type JSX, Show } from 'solid-js'
import type { Parcel, Scope } from '../../storage/backup'
import { exportBackup } from '../../storage/backup'
import { WORLD } from '../../storage/world'
import { causeOf } from '../../storage/writer'
import { Dialog } from '../kit/Dialog'
import { Outbox, type Outgoing } from '../kit/Outbox'
import { logStore } from '../shell/library'
import { noteBackup } from './last-backup'

export const backupFile = (name: string, parts: string[]): Outgoing => ({
  name: `Sunder ${name} ${new Date().toLocaleDateString('sv')}`,
  ending: 'json',
  parts,
})

interface Props {
  scope: Scope
  name: string
}

/** Makes the backup, and offers the ways to take it away. */
export function Exporting(props: { scope: Scope | Parcel; name: string; atOnce?: boolean }): JSX.Element {
  const [share, setShare] = createSignal(0)
  const began = WORLD.now()
  const [made] = createResource(() => exportBackup(logStore, props.scope, began, (done, of) => setShare(done / of)))
  const backup = (): ReturnType<typeof made> => (made.state === 'ready' ? made() : undefined)
  const file = createMemo(() => backup() && backupFile(props.name, backup()?.parts ?? []))
  function sent(): void {
    const { scope } = props
    if (backup()?.fromMemoryOnly) return
    if (!('fights' in scope) || scope.fights === 'all') noteBackup(scope, began)
    else for (const log of scope.fights) noteBackup({ campaign: scope.campaign, log }, began)
  }
  return (
    <>
      <Show when={made.loading}>
        <progress aria-label="Making the backup" value={share()} />
      </Show>
      <Show when={made.error}>
        <p class="error" role="alert">
          The backup could not be made. {causeOf(made.error)}
        </p>
      </Show>
      <Show when={backup()?.fromMemoryOnly}>
        <p class="warning" role="alert">
          Storage is not answering, so this holds only what this page has open.
        </p>
      </Show>
      <Outbox atOnce={props.atOnce} file={file()} onSent={sent} />
    </>
  )
}

export default function ExportDialog(props: Props): JSX.Element {
  return (
    <Dialog
      title={`Export ${props.name}`}
      subtitle="One file, with your notes and the foes’ numbers in it. On any device, bring it in with Open a file."
    >
      <Exporting {...props} />
    </Dialog>
  )
}
