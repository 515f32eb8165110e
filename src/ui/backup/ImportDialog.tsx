import { createSignal, For, type JSX, Show } from 'solid-js'
import { count, listOf } from '../../fight/names'
import { keyOf } from '../../log/entry'
import { type Progress, readBackup } from '../../storage/backup'
import { tooLarge } from '../../storage/envelope'
import { type Arrival, type Planned, planRestore, restore } from '../../storage/restore'
import { WORLD } from '../../storage/world'
import { Button, Row } from '../kit/controls'
import { Dialog } from '../kit/Dialog'
import { Inbox } from '../kit/Inbox'
import { notify } from '../kit/Notice'
import { go } from '../kit/router'
import { logStore } from '../shell/library'
import { noteBackup } from './last-backup'

const ARRIVALS: Record<Arrival, string> = {
  new: 'New here',
  longer: 'Longer than ours, and extends it',
  mended: 'Has entries that ours has lost, and mends it',
  copy: 'Differs from ours, and is kept beside it as a copy',
  merged: 'Merged with ours',
  blocked: 'Left out, because ours is damaged. Start the Bestiary afresh, and import again',
  same: 'Already here, and skipped',
}
const MOST_NAMED = 6

function Plan(props: { plan: Planned[] }): JSX.Element {
  const groups = Object.entries(ARRIVALS)
    .map(([arrival, title]) => ({ title, logs: props.plan.filter((each) => each.arrival === arrival) }))
    .filter(({ logs }) => logs.length > 0)
  const counted = (logs: Planned[]): string =>
    listOf(
      (['campaign', 'fight', 'bestiary'] as const).flatMap((kind) => {
        const many = logs.filter((each) => each.kind === kind).length
        return many === 0 ? [] : kind === 'bestiary' ? 'your monsters' : count(many, kind)
      }),
    )
  return (
    <For each={groups} fallback={<p>This backup has nothing in it.</p>}>
      {({ title, logs }) => (
        <p class="card">
          <strong>{title}:</strong> {counted(logs)}
          <small class="was">
            {logs
              .slice(0, MOST_NAMED)
              .map(({ name }) => name)
              .join(', ')}
            {logs.length > MOST_NAMED ? '…' : ''}
          </small>
        </p>
      )}
    </For>
  )
}

export default function ImportDialog(): JSX.Element {
  const [error, setError] = createSignal<string>()
  const [work, setWork] = createSignal<{ doing: string; share: number }>()
  const [plan, setPlan] = createSignal<Planned[]>()
  const working =
    (doing: string): Progress =>
    (done, of) =>
      setWork({ doing, share: done / of })

  async function check(file: Blob): Promise<void> {
    if (setError(tooLarge(file.size))) return
    working('Checking')(0, 1)
    try {
      const backup = readBackup(await file.text())
      if (backup.ok) setPlan(await planRestore(logStore, backup.value.logs, WORLD, working('Checking')))
      else setError(backup.error)
    } catch {
      setError('The file, or this browser’s storage, could not be read. Nothing was imported.')
    }
    setWork(undefined)
  }

  async function bringIn(planned: Planned[]): Promise<void> {
    working('Importing')(0, 1)
    const done = await restore(logStore, planned, working('Importing'))
    setWork(undefined)
    setPlan(undefined)
    if (!done.ok) return void setError(done.error)
    void navigator.storage?.persist?.()
    for (const { address, entries } of planned) noteBackup(address, entries.at(-1)?.time ?? 0)
    const [only, more] = planned
    go(only?.kind === 'fight' && !more ? `review/${keyOf(only.address)}` : '')
    notify('Imported.')
  }

  return (
    <Dialog title="Import a backup" subtitle="Nothing here is ever overwritten.">
      <Show when={error()}>
        <p class="error" role="alert">
          {error()}
        </p>
      </Show>
      <Show when={plan()} keyed>
        {(planned) => <Plan plan={planned} />}
      </Show>
      <Show when={work()}>
        {(now) => (
          <label>
            {now().doing}… <progress value={now().share} />
          </label>
        )}
      </Show>
      <div class="stack" hidden={!!work() || !!plan()}>
        <Inbox
          label="Or paste one"
          onFiles={([file]) => file && void check(file)}
          onText={(text) => void check(new Blob([text]))}
        />
      </div>
      <Show when={!work() && plan()}>
        {(planned) => (
          <Row>
            <Button onClick={() => setPlan(undefined)}>Back</Button>
            <Button
              look="primary"
              disabled={planned().every(({ entries }) => entries.length === 0)}
              onClick={() => void bringIn(planned())}
            >
              Import
            </Button>
          </Row>
        )}
      </Show>
    </Dialog>
  )
}
