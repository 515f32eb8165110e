import { createMemo, type JSX, Show } from 'solid-js'
import { type FightSummary, QUIET_SPELL } from '../../campaign/summary'
import { SAMPLES } from '../../log/entry'
import { Button } from '../kit/controls'
import type { Dialogs } from '../kit/Dialog'
import { ExportDialog } from './dialogs'
import { lastBackup } from './last-backup'

/** Shown once play has stopped with fights that no backup holds. */
export default function BackupReminder(props: { fights: readonly FightSummary[]; dialogs: Dialogs }): JSX.Element {
  const due = createMemo(() => {
    const [newest] = props.fights
      .filter(({ address, played }) => address.campaign !== SAMPLES && played > lastBackup(address))
      .sort((a, b) => b.played - a.played)
    return newest && (newest.stage === 'ended' || Date.now() - newest.played >= QUIET_SPELL)
  })
  return (
    <Show when={due()}>
      <div class="listed muted">
        <p>Your latest fights are in no backup yet.</p>
        <Button look="small" onClick={() => props.dialogs.show(() => <ExportDialog scope={{}} name="everything" />)}>
          Back up
        </Button>
      </div>
    </Show>
  )
}
