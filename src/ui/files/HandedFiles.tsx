import { createResource, createSignal, type JSX, lazy, Match, Show, Switch } from 'solid-js'
import { kindOfFile } from '../../storage/file-kinds'
import { Button } from '../kit/controls'
import { ClosedBy, Dialog, DialogComing } from '../kit/Dialog'
import { handOver } from '../kit/handed-files'
import { route } from '../kit/router'

const ImportDialog = lazy(() => import('../backup/ImportDialog'))
const HandedEncounters = lazy(() => import('./HandedEncounters'))
const HandedMonsters = lazy(() => import('./HandedMonsters'))

/** Gives dropped files to the open dialog, if it has a place for them. */
function passToDialog(files: File[]): boolean {
  const input = [...document.querySelectorAll<HTMLInputElement>('dialog[open] input[type=file]')].at(-1)
  if (!input) return false
  const transfer = new DataTransfer()
  for (const file of files) transfer.items.add(file)
  input.files = transfer.files
  input.dispatchEvent(new Event('change'))
  return true
}

/** Opens each of Sunder's own files in turn, as what it is. */
export default function HandedFiles(props: { files: File[] }): JSX.Element {
  const { files } = props
  const [areMonsters, setAreMonsters] = createSignal(route()[0] === 'bestiary')
  const [first] = createResource(async () => {
    const kinds = await Promise.all(files.map(kindOfFile))
    const file = files[Math.max(0, kinds.findIndex(Boolean))]
    const kind = kinds.find(Boolean)
    if (!file || (!kind && passToDialog(files))) return void handOver(undefined)
    return { file, kind, rest: kind ? files.filter((each) => each !== file) : [] }
  })
  const next = (rest: File[] = []): void => void handOver(rest.length > 0 ? rest : undefined)
  return (
    <ClosedBy close={() => next(first()?.rest)}>
      <DialogComing />
      <Show when={first()} keyed>
        {({ file, kind }) => (
          <Switch>
            <Match when={kind === 'backup'}>
              <ImportDialog file={file} />
            </Match>
            <Match when={kind === 'encounters'}>
              <HandedEncounters file={file} />
            </Match>
            <Match when={kind === 'recap'}>
              <Dialog title="A recap">
                <p>
                  {file.name} is a recap, which is for reading and holds no fight. To bring a fight here, use Send to
                  another device on its campaign, or Export on the fight.
                </p>
              </Dialog>
            </Match>
            <Match when={kind === 'monsters' || areMonsters()}>
              <HandedMonsters files={kind ? [file] : files} />
            </Match>
            <Match when={!kind}>
              <Dialog title="Not a Sunder file">
                <p>
                  {file.name}{' '}
                  {file.size === 0 ? 'is empty.' : 'is not a backup, nor any other file that Sunder writes.'}
                </p>
                <Show when={file.size > 0}>
                  <p class="muted">
                    For a party or a dungeon’s key, first open Paste the party or Paste a key on a campaign.
                  </p>
                  <Button onClick={() => setAreMonsters(true)}>Look for monsters in it</Button>
                </Show>
              </Dialog>
            </Match>
          </Switch>
        )}
      </Show>
    </ClosedBy>
  )
}
