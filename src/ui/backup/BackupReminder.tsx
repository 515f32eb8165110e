import { createMemo, type JSX, Show } from 'solid-js'
import { type FightSummary, QUIET_SPELL } from '../../campaign/summary'
import { SAMPLES } from '../../log/entry'
import { Button } from '../kit/controls'
import type { Sheets } from '../kit/Sheet'
import { lastBackup } from './last-backup'
import { ExportSheet } from './sheets'

/** Shown once play has stopped with fights that no backup holds. */
export function BackupReminder(props: { fights: readonly FightSummary[]; sheets: Sheets }): JSX.Element {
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
        <Button look="small" onClick={() => props.sheets.show(() => <ExportSheet scope={{}} name="everything" />)}>
          Back up
        </Button>
      </div>
    </Show>
  )
}
