import { expect } from 'vitest'
import { changeBestiary } from '../../../src/bestiary/bestiary'
import { withoutCopies } from '../../../src/campaign/copies'
import { hpOf } from '../../../src/fight/derived'
import { BESTIARY, plain } from '../../../src/log/entry'
import { campaignDisagreement, monsterDisagreement } from '../../../src/review/devices/disagreements'
import { readBackup } from '../../../src/storage/backup'
import { erase } from '../../../src/storage/erasing'
import { outcomeOf } from '../../../src/storage/importing/outcome'
import { planImport } from '../../../src/storage/importing/plan'
import { newsOf } from '../../../src/storage/importing/preview'
import { restore } from '../../../src/storage/importing/restore'
import { addCampaign } from '../../../src/stores/campaign-logs'
import { CampaignStore } from '../../../src/stores/campaign-store'
import { deleting } from '../../../src/stores/fight-copies'
import { FightStore } from '../../../src/stores/fight-store'
import { backupOf, openTab } from '../device'
import { character, fighter, foe, harm, testWorld } from '../given'

let made = 0

/** What the preview of an import says. */
function shownIn({ campaigns, bestiary }) {
  return {
    news: campaigns.flatMap((each) => newsOf(each).headline).join(', '),
    asked: campaigns.flatMap(({ rivalries }) => rivalries),
    clashes: [
      ...campaigns.flatMap(({ after, clashes }) => clashes.map((each) => campaignDisagreement(after.state, each))),
      ...(bestiary?.clashes ?? []).map((each) => monsterDisagreement(bestiary.after.state, each)),
    ],
  }
}

/** A device with a disk and a clock of its own, and one campaign on it. */
export class Device {
  constructor(name, campaign) {
    this.name = name
    this.campaign = campaign
    this.world = testWorld(1, `${name}-`)
    this.tab = openTab({ disk: `${name}${made++}`, world: this.world })
  }

  async home() {
    const store = new CampaignStore(this.tab.library, this.campaign)
    await store.load()
    return store
  }

  async now() {
    return (await this.home()).now()
  }

  async does(...commands) {
    for (const command of commands) expect((await this.home()).dispatch(command).error).toBeUndefined()
  }

  async member(name) {
    const member = (await this.now()).campaign.party.find((each) => each.name === name)
    return member && { ...member, hp: hpOf(member) }
  }

  async edits(name, patch) {
    await this.does({ type: 'EditMembers', edits: { [(await this.member(name)).id]: patch } })
  }

  async open(log) {
    const store = await FightStore.open(this.tab.library, { campaign: this.campaign, log })
    await store.home.load()
    return store
  }

  /** Starts the fight if it is not here, hurts Brand in it, and may end it. */
  async plays(log, damage, { ends = true } = {}) {
    if (!(await this.logs()).includes(log)) await this.does({ type: 'StartFight', log, name: log })
    const store = await this.open(log)
    const commands = [harm([store.journal.state.roster[0].id], damage), ...(ends ? [{ type: 'EndAndReturn' }] : [])]
    for (const command of commands) expect(store.dispatch(command).error).toBeUndefined()
  }

  async deletes(log) {
    await this.does(...(await deleting(this.tab.library, await this.open(log))))
    await erase(this.tab.logStore, this.campaign, log)
  }

  async logs() {
    return (await this.now()).fights.map(({ address }) => address.log)
  }

  async monsters() {
    return (await this.tab.monsters.open(BESTIARY)).journal.state.monsters
  }

  async keeps(command) {
    const log = await this.tab.monsters.open(BESTIARY)
    this.tab.logStore.commit(log.becomes(changeBestiary(log.journal, command, this.world)))
  }

  file(fights = 'all') {
    return backupOf(this.tab, { campaign: this.campaign, fights })
  }

  /** `answer` is given the preview, and returns what the referee says to it. */
  async previews(text, answer = () => ({})) {
    const plan = await planImport(this.tab.logStore, readBackup(text).value.logs)
    const unanswered = outcomeOf(plan, {}, this.world)
    return outcomeOf(plan, answer({ ...unanswered, ...shownIn(unanswered) }), this.world)
  }

  async opens(text, answer) {
    const outcome = await this.previews(text, answer)
    expect((await restore(this.tab.logStore, outcome)).error).toBeUndefined()
    return { ...outcome, ...shownIn(outcome) }
  }

  async gets(other, answer) {
    return this.opens(await other.file(), answer)
  }

  /** All that a referee could compare between two devices. Copies have different names on each, and go by their entries. */
  async holdings() {
    const { journal, campaign, fights } = await this.now()
    const idsIn = async ({ address }) => (await this.tab.fights.read(address)).entries.map(({ id }) => id).join()
    return plain({
      entries: journal.entries.map(({ id }) => id).sort(),
      recorded: journal.state,
      party: campaign.party,
      fights: (await Promise.all(fights.map(idsIn))).sort(),
      counted: (await Promise.all(withoutCopies(fights).map(idsIn))).sort(),
      monsters: await this.monsters(),
    })
  }
}

/** Brand (30 hp), Morgan (level 5) and a guard room, begun on the first of these devices and sent to the rest. */
export async function sharing(hoursFast = { laptop: 0, phone: 1 }) {
  const devices = Object.keys(hoursFast).map((name) => new Device(name))
  const [first, ...rest] = devices
  const id = addCampaign(first.tab.library, 'Lethal Fighters', 'The Marches')
  for (const device of devices) device.campaign = id
  await first.does(
    { type: 'Enrol', recruits: fighter('Brand', { maxHp: 30 }) },
    { type: 'Enrol', recruits: character('Morgan', { hd: '5' }) },
    { type: 'Prepare', rooms: [{ name: 'Guard room', lots: [{ recruits: foe('Goblin', { count: 3 }) }] }] },
  )
  await first.keeps({ type: 'Save', monster: { name: 'Grue', hd: '3', ac: 12 } })
  for (const device of rest) await device.gets(first)
  for (const { name, world } of devices) world.time += hoursFast[name] * 3_600_000
  return devices
}

/** One imports and sends back. Returns the first preview. */
export async function exchange(one, other, answer) {
  const preview = await one.gets(other, answer)
  await other.gets(one)
  expect(await other.holdings()).toEqual(await one.holdings())
  return preview
}

export const takingTheOther = ({ clashes }) => ({
  sides: Object.fromEntries(clashes.map(({ key, taken }) => [key, taken === 'ours' ? 'theirs' : 'ours'])),
})

/** Answers every question about a fight with the copy that is here, or the one that is coming. */
export const counting =
  (isOurs) =>
  ({ asked }) => ({
    copies: Object.fromEntries(
      asked.map(({ key, copies }) => [key, copies.find(({ isHere }) => isHere === isOurs).fight.address.log]),
    ),
  })
