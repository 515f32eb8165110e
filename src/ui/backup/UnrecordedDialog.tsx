// Imported for its effect, which is to load every game: what an earlier page left unsaved may be of any.
import '../../games/whole-games'
import { createResource, For, type JSX } from 'solid-js'
import { FIGHT } from '../../engine/fight-log'
import { CAMPAIGN_LOG, isFightLog, keyOf } from '../../log/entry'
import { openJournal } from '../../log/journal'
import { storyOf } from '../../review/story'
import { seal } from '../../storage/envelope'
import type { Unrecorded } from '../../storage/log-store'
import { WORLD } from '../../storage/world'
import { Button } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { Outbox } from '../kit/Outbox'
import { setUnrecorded, unrecorded } from '../shell/library'
import { backupFile } from './ExportDialog'

/** The actions in words, where they are a fight's. */
function told({ address, entries, from }: Unrecorded): string[] {
  if (!isFightLog(address))
    return [address.log === CAMPAIGN_LOG ? 'A change to the campaign.' : 'A change to your monsters.']
  const { history } = openJournal(FIGHT, address, entries)
  const lost = new Set(history.effective.filter(({ seq }) => seq >= from).map(({ action }) => action))
  const texts = storyOf(history.effective)
    .filter(({ action }) => lost.has(action))
    .map(({ text }) => text)
  return texts.length > 0 ? texts : ['An Undo or a Redo.']
}

export default function UnrecordedDialog(): JSX.Element {
  const close = useClose()
  const logs = unrecorded()
  // A log refused twice is exported as it first went astray; the list has the rest.
  const firsts = logs.filter(
    (log, place) => logs.findIndex(({ address }) => keyOf(address) === keyOf(log.address)) === place,
  )
  const [parts] = createResource(() =>
    seal(
      'sunder-backup',
      firsts.map(({ entries }) => entries),
      WORLD.now(),
    ),
  )
  function dismiss(): void {
    setUnrecorded((all) => all.slice(logs.length))
    close()
  }
  return (
    <Dialog
      title="Not recorded"
      subtitle="Another tab or window wrote first. Enter these again, or export this tab’s version, which imports as a copy."
    >
      <For each={logs.flatMap(told)}>{(text) => <p class="card">{text}</p>}</For>
      <Outbox file={parts.latest && backupFile('not recorded', parts.latest)} />
      <Button onClick={dismiss}>Dismiss</Button>
    </Dialog>
  )
}
