import { createMemo, createResource, createSignal, type JSX, Show } from 'solid-js'
import type { Scope } from '../../storage/backup'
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
export function Exporting(props: Props): JSX.Element {
  const [share, setShare] = createSignal(0)
  const began = WORLD.now()
  const [made] = createResource(() => exportBackup(logStore, props.scope, began, (done, of) => setShare(done / of)))
  const backup = (): ReturnType<typeof made> => (made.state === 'ready' ? made() : undefined)
  const file = createMemo(() => backup() && backupFile(props.name, backup()?.parts ?? []))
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
      <Outbox file={file()} onSent={() => backup()?.fromMemoryOnly || noteBackup(props.scope, began)} />
    </>
  )
}

export default function ExportDialog(props: Props): JSX.Element {
  return (
    <Dialog
      title={`Export ${props.name}`}
      subtitle="One file, with your notes and the foes’ numbers in it. On any device, import it from Settings."
    >
      <Exporting {...props} />
    </Dialog>
  )
}
