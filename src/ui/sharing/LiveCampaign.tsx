import { createMemo, type JSX } from 'solid-js'
import { startFight } from '../../campaign/start-fight'
import { WORLD } from '../../storage/world'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { runTableFrom } from './live-table'
import { TableButton } from './TableButton'

/** Between fights the players see the party as it would enter one, so that they can sit down before the first. */
export default function LiveCampaign(props: { stored: StoredCampaign }): JSX.Element {
  const { id, campaign, dialogs } = props.stored
  const journal = createMemo(() =>
    startFight({ id, campaign: campaign(), fights: [] }, { name: campaign().name }, WORLD),
  )
  runTableFrom({ journal, isBetweenFights: true })
  return (
    <div class="live-table">
      <TableButton dialogs={dialogs} />
    </div>
  )
}
