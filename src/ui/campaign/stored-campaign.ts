import { type Accessor, createMemo } from 'solid-js'
import { isDisputed, partyAway } from '../../campaign/away'
import type { Campaign, CampaignEvent, CampaignJournal, Encounter } from '../../campaign/campaign'
import { gathered } from '../../campaign/carry'
import { startFight } from '../../campaign/start-fight'
import type { FightSummary } from '../../campaign/summary'
import { act, type FightJournal, resume } from '../../engine/play'
import { Refusal } from '../../fight/checks'
import { append } from '../../log/journal'
import type { Change, OpenLog } from '../../storage/log-store'
import { WORLD } from '../../storage/world'
import { createDialogs, type Dialogs } from '../kit/Dialog'
import { tapTaken } from '../kit/double-tap'
import { notify } from '../kit/Notice'
import { go } from '../kit/router'
import { fights as fightSection, follow, logStore, type OpenCampaign, revision } from '../shell/library'

/** A campaign between fights. */
export interface StoredCampaign {
  id: string
  journal: Accessor<CampaignJournal>
  /** With the party as its paused fights have left it. */
  campaign: Accessor<Campaign>
  fights: Accessor<FightSummary[]>
  /** Ended elsewhere, and at odds with what has happened to the party here. The referee has to choose. */
  disputed: Accessor<FightJournal[]>
  dialogs: Dialogs
  /** `along` are changes to other logs, which are written with these or not at all. */
  record(events: CampaignEvent[], along?: Change[]): boolean
  /** For anything that needs the party: what paused fights have done to it is carried first. */
  withParty(decide: (campaign: Campaign) => CampaignEvent[]): boolean
  revise(change: (journal: CampaignJournal) => CampaignJournal): boolean
  startFight(from: { name?: string; encounter?: Encounter }): void
}

/** A fight that the party walks away from is shown with its open question settled, and is so once the party is needed. */
function withQuestionLeft(journal: FightJournal): FightJournal {
  if (!journal.state.open) return journal
  const left = act(resume(journal), { type: 'Abandon' }, WORLD)
  return left.ok ? left.value.journal : journal
}

export function followCampaign(
  openLog: OpenLog<Campaign, CampaignEvent>,
  home: Accessor<Omit<OpenCampaign, 'openLog'>>,
): StoredCampaign {
  const id = openLog.address.campaign
  const journal = follow(openLog)
  const fights = (): FightSummary[] => home().fights
  const away = createMemo(() => {
    revision()
    return home().away.map((stored) => {
      const fight = withQuestionLeft(stored.journal)
      return { stored, fight, party: partyAway(journal(), fight, fights()) }
    })
  })
  const present = createMemo(() =>
    gathered(
      journal().state,
      away().map(({ party }) => party),
    ),
  )
  const questionsLeft = (): Change[] => away().map(({ stored, fight }) => stored.becomes(fight))
  const extended = (from: CampaignJournal, events: CampaignEvent[]): CampaignJournal =>
    events.length > 0 ? append(from, events, WORLD) : from
  const carried = (): CampaignJournal => extended(journal(), present().events)

  function attempt(changes: () => Change[]): boolean {
    try {
      if (journal().unreadable) throw new Refusal('This campaign can only be read.')
      if (journal().entries.length === 0) throw new Refusal('This fight’s campaign is not on this device.')
      logStore.commit(...changes())
      tapTaken()
      return true
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      notify(error.message)
      return false
    }
  }

  return {
    id,
    journal,
    campaign: () => present().campaign,
    fights,
    disputed: createMemo(() =>
      away().flatMap(({ fight, party }) => (isDisputed(present().campaign, fight, party) ? [fight] : [])),
    ),
    dialogs: createDialogs(),
    record: (events, along = []) => attempt(() => [openLog.becomes(extended(journal(), events)), ...along]),
    withParty: (decide) =>
      attempt(() => [...questionsLeft(), openLog.becomes(extended(carried(), decide(present().campaign)))]),
    revise: (change) => attempt(() => [openLog.becomes(change(journal()))]),
    startFight(from) {
      let log = ''
      const started = attempt(() => {
        const fight = startFight({ id, campaign: present().campaign, fights: fights() }, from, WORLD)
        log = fight.address.log
        return [...questionsLeft(), openLog.becomes(carried()), fightSection.create(fight)]
      })
      if (started) go(`fight/${id}/${log}`)
    },
  }
}
