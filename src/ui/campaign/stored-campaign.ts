import type { Accessor } from 'solid-js'
import { createMemo } from 'solid-js'
import type { Campaign, CampaignJournal } from '../../campaign/campaign'
import { blankToReuse, type Opening } from '../../campaign/start-fight'
import type { FightSummary } from '../../campaign/summary'
import type { FightJournal } from '../../engine/fight-log'
import { keyOf } from '../../log/entry'
import type { Change } from '../../storage/log-store'
import { WORLD } from '../../storage/world'
import type { CampaignNow, CampaignStore, CampaignStoreCommand } from '../../stores/campaign-store'
import type { Dialogs } from '../kit/Dialog'
import { createDialogs } from '../kit/Dialog'
import { go } from '../kit/router'
import { wentThrough } from '../shell/library'

/** A campaign's store, as its screens see it. */
export interface StoredCampaign {
  id: string
  journal: Accessor<CampaignJournal>
  campaign: Accessor<Campaign>
  fights: Accessor<FightSummary[]>
  disputed: Accessor<FightJournal[]>
  dialogs: Dialogs
  /** Returns whether it went through. If not, the referee has been told why. */
  send(command: CampaignStoreCommand, along?: Change[]): boolean
  record(edit: Parameters<CampaignStore['record']>[0]): boolean
  startFight(from: Opening): void
}

export function followCampaign(store: CampaignStore, now: Accessor<CampaignNow>): StoredCampaign {
  const send: StoredCampaign['send'] = (command, along) => wentThrough(store.dispatch(command, along))
  return {
    id: store.id,
    journal: createMemo(() => now().journal),
    campaign: createMemo(() => now().campaign),
    fights: createMemo(() => now().fights),
    disputed: createMemo(() => now().disputed()),
    dialogs: createDialogs(),
    send,
    record: (edit) => wentThrough(store.record(edit)),
    startFight(from) {
      const blank = !from.encounter && !from.wanderers && blankToReuse(now().journal, now().fights, WORLD.now())
      if (blank) return go(`fight/${keyOf(blank.address)}`)
      const log = WORLD.newId()
      if (send({ type: 'StartFight', log, ...from })) go(`fight/${store.id}/${log}`)
    },
  }
}
