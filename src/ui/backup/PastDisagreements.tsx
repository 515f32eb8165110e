import { createMemo, type JSX, Show } from 'solid-js'
import type { MonsterClash } from '../../bestiary/clashes'
import { monsterClashes, taking as takingMonster } from '../../bestiary/clashes'
import { campaignClashes, taking } from '../../campaign/merging/clashes'
import { type Keyed, type MergeSide, recentClashes } from '../../log/merging/clashes'
import { campaignDisagreement, monsterDisagreement } from '../../review/devices/disagreements'
import { useMonsters } from '../bestiary/own-monsters'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { Dialog } from '../kit/Dialog'
import { Disagreements } from './Disagreements'

/** What the latest imports chose between, so that the version which was not taken can still be had. */
export default function PastDisagreements(props: { stored: StoredCampaign }): JSX.Element {
  const { stored } = props
  const own = useMonsters()
  const ofCampaign = recentClashes(stored.journal(), campaignClashes)
  const ofMonsters = createMemo((known?: ReturnType<typeof inBestiary>) => known ?? inBestiary())
  function inBestiary(): Keyed<MonsterClash>[] | undefined {
    const journal = own.journal()
    return journal && recentClashes(journal, monsterClashes)
  }
  const all = createMemo(() => [
    ...ofCampaign.map((each) => campaignDisagreement(stored.campaign(), each)),
    ...(ofMonsters() ?? []).map((each) => monsterDisagreement(own.bestiary(), each)),
  ])
  function take(key: string, side: MergeSide): void {
    const [found, monster] = [
      ofCampaign.find((each) => each.key === key),
      ofMonsters()?.find((each) => each.key === key),
    ]
    if (found) stored.record((campaign) => taking(campaign, found.clash, side))
    const command = monster && takingMonster(own.bestiary(), monster.clash, side)
    if (command) own.send(command)
  }
  return (
    <Dialog
      title="Changed on both devices"
      subtitle="From this device’s last ten merges, the newest first. Tap a version to take it now."
    >
      <Show
        when={all().length > 0}
        fallback={<p>No import here has had to choose. One on the other device may have.</p>}
      >
        <Disagreements all={all()} onTake={take} />
      </Show>
    </Dialog>
  )
}
