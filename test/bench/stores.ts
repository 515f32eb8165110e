import { CAMPAIGN } from '../../src/campaign/campaign-log'
import { CAMPAIGN_LOG } from '../../src/log/entry'
import { append, journalOf } from '../../src/log/journal'
import { PRESETS } from '../../src/rules/settings'
import { character, fighter, first, foe, hit, testWorld, under } from '../unit/given'

// Logs to measure against, played by the real engine.

/** Five characters and thirty foes, too tough to fall however long it goes on. */
export function longFight(actions, log = 'long') {
  const scene = under({}, testWorld(1, `${log}-`)).given(
    fighter('Brand', { maxHp: 9000 }),
    ...['Mira', 'Odo', 'Pike', 'Yew'].map((name) => character(name, { maxHp: 9000, toHit: 1 })),
    foe('Orc', { count: 20, hd: '3', maxHp: 900 }),
    foe('Wolf', { count: 8, hd: '3', maxHp: 900 }),
    foe('Ogre', { hd: '4+1', maxHp: 9000 }),
    foe('Troll', { hd: '6', maxHp: 9000 }),
  )
  while (scene.journal.entries.length < actions) {
    const [actor] = scene.waiting
    const targets = scene.fight.roster.filter(({ side }) => actor && side !== scene.who(actor).side)
    scene.when(
      actor ? hit(actor, targets[scene.world.roll(targets.length) - 1].id, scene.world.roll(3)) : first('party'),
    )
  }
  return scene.journal.entries.map((entry) => ({ ...entry, log }))
}

/** A campaign, to which the last of its `past` fights has brought someone home. */
export function campaignEntries(past = 0) {
  const started = { type: 'CampaignStarted', name: 'The Marches', settings: PRESETS['Lethal Fighters'] }
  const carried = under({})
    .given(character('Brand'))
    .fight.roster.map((each) => ({ character: each, times: 0 }))
  const events = past > 0 ? [started, { type: 'PartyCarried', fight: `past${past - 1}`, carried }] : [started]
  return append(journalOf(CAMPAIGN, { campaign: 'c', log: CAMPAIGN_LOG }, []), events, testWorld(1, 'c')).entries
}

/** Ended fights of 100 entries each, four to a game session. */
export function* pastFights(count) {
  const scene = under({}).given(
    ...['Brand', 'Mira', 'Odo', 'Pike'].map((name) => character(name, { maxHp: 200, toHit: 1 })),
    foe('Orc', { count: 8, maxHp: 60, xp: 15 }),
  )
  while (scene.journal.entries.length < 99) {
    const [actor] = scene.waiting
    scene.when(actor ? hit(actor, actor.startsWith('Orc') ? 'Brand' : `Orc ${scene.world.roll(8)}`, 2) : first('party'))
  }
  const { entries } = scene.when({ type: 'EndFight' }).journal
  for (let fight = 0; fight < count; fight++)
    yield entries.map((entry) => ({
      ...entry,
      log: `past${fight}`,
      // Fights that share a first entry are copies of one another.
      id: `${entry.id}-${fight}`,
      action: `${entry.action}-${fight}`,
      time: entry.time - (count - fight) * 3_600_000,
      events: entry.events.map((event) =>
        event.type === 'FightOpened' ? { ...event, session: `s${fight >> 2}` } : event,
      ),
    }))
}
