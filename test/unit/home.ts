import { fightsAway, isDisputed, partyAway, twinLogs } from '../../src/campaign/away'
import { CAMPAIGN } from '../../src/campaign/campaign-log'
import { carry, differences, gathered, partyIn } from '../../src/campaign/carry'
import { decide } from '../../src/campaign/decide'
import { sessionsOf } from '../../src/campaign/sessions'
import { startFight } from '../../src/campaign/start-fight'
import { summarise } from '../../src/campaign/summary'
import { hpOf } from '../../src/fight/derived'
import { append, journalOf } from '../../src/log/journal'
import { PRESETS } from '../../src/rules/settings'
import { Scene, testWorld } from './given'

/** A campaign and its fights on one device, with the party going out and coming home as the screens have it. */
export function campaignOf(...party) {
  const world = testWorld()
  const summaries = () => home.scenes.map((scene) => summarise(scene.journal))
  const partyOf = ({ journal }) => partyIn(journal, twinLogs(journal, summaries()))
  const gather = () =>
    gathered(
      home.state,
      fightsAway(home.state, summaries()).map(({ address }) =>
        partyAway(
          home.journal,
          home.scenes.find(({ journal }) => journal.address.log === address.log).journal,
          summaries(),
        ),
      ),
    )
  const home = {
    world,
    scenes: [],
    journal: journalOf(CAMPAIGN, { campaign: 'c', log: 'campaign' }, []),
    get state() {
      return home.journal.state
    },
    record(events) {
      home.journal = append(home.journal, events, world)
    },
    decide: (command) => decide(home.state, command, world),
    send: (command) => home.record(home.decide(command)),
    summaries,
    hp: () => gather().campaign.party.map(hpOf),
    sessions: () => sessionsOf(home.state, summaries()).map(({ fights }) => fights.length),
    differences: (scene) => differences(home.state, partyOf(scene)),
    disputes: ({ journal }) => isDisputed(gather().campaign, journal, partyAway(home.journal, journal, summaries())),
    fight(opening = {}) {
      home.record(gather().events)
      home.scenes.push(
        new Scene(startFight({ id: 'c', campaign: home.state, fights: summaries() }, opening, world), world),
      )
      return home.scenes.at(-1)
    },
    end(scene, chosen = []) {
      home.record(carry(home.state, partyOf(scene.when({ type: 'EndFight' })), chosen))
    },
  }
  home.record([{ type: 'CampaignStarted', name: 'The Marches', settings: PRESETS['Lethal Fighters'] }])
  for (const recruits of party) home.send({ type: 'Enrol', recruits })
  return home
}
