import { inflected } from '../../src/fight/inflection'
import '../../src/games/whole-games'
import { act, openFight } from '../../src/engine/play'
import { hpOf, statusOf } from '../../src/fight/derived'
import { isMaimed, isStaggered } from '../../src/fight/health'
import { nameOf } from '../../src/fight/names'
import { waitingIn } from '../../src/fight/turns'
import { openJournal, redo, undo } from '../../src/log/journal'
import { storyOf } from '../../src/review/story'
import { seededRoller } from '../../src/rules/seeded-dice'
import { PRESETS } from '../../src/rules/settings'

/** Seeded dice, counted ids and a clock that ticks. Faces put in `loaded` are rolled first. */
export function testWorld(seed = 1, prefix = 'id') {
  const seeded = seededRoller(seed)
  const world = {
    loaded: [],
    ids: 0,
    time: 1_700_000_000_000,
    roll: (sides) => world.loaded.shift() ?? seeded(sides),
    newId: () => `${prefix}${world.ids++}`,
    now: () => ++world.time,
  }
  return world
}

const recruit =
  (side, role, usual) =>
  (name, { count, hp, ...sheet } = {}) => {
    const all = { name, side, role, ...usual, ...sheet }
    return inflected({ count, sheet: { ...all, damage: hp === undefined ? 0 : all.maxHp - hp } })
  }

export const character = recruit('party', 'character', { hd: '4', maxHp: 16, ac: 12 })
export const fighter = recruit('party', 'character', { hd: '4', maxHp: 16, ac: 17, fighter: true })
export const retainer = recruit('party', 'retainer', { hd: '0', maxHp: 4, ac: 12 })
export const hireling = recruit('party', 'hireling', { hireling: 'mercenary' })
export const foe = recruit('foes', 'monster', { hd: '1', maxHp: 4, ac: 15 })

const NAMING = ['actor', 'actors', 'target', 'targets', 'ids', 'saved', 'unit', 'slot', 'clear', 'hireling', 'passed']

const readBack = new WeakMap()

/** An entry as the database would hand it back. Entries never change, so each is copied once. */
function asReadBack(entry) {
  if (!readBack.has(entry)) readBack.set(entry, structuredClone(entry))
  return readBack.get(entry)
}

/** A fight driven by commands that name people rather than give their ids. */
export class Scene {
  constructor(journal, world) {
    this.journal = journal
    this.world = world
  }

  get fight() {
    return this.journal.state
  }
  get phase() {
    return { stage: this.fight.stage, question: this.fight.question?.name }
  }
  get waiting() {
    return waitingIn(this.fight).map(nameOf)
  }
  get story() {
    return storyOf(this.journal.history.effective)
  }
  get said() {
    return this.story.at(-1).text
  }

  id(name) {
    const { roster } = this.fight
    return (
      roster.find((each) => nameOf(each) === name)?.id ??
      roster.find(({ group }) => group?.name === name)?.group.id ??
      name
    )
  }

  who(name) {
    const someone = this.fight.roster.find((each) => nameOf(each) === name)
    return {
      ...someone,
      hp: hpOf(someone),
      status: statusOf(someone),
      staggered: isStaggered(someone),
      maimed: isMaimed(someone),
    }
  }

  resolved(command) {
    const byId = (value) =>
      Array.isArray(value) ? value.map(byId) : typeof value === 'string' ? this.id(value) : value
    return Object.fromEntries(
      Object.entries(command).map(([key, value]) => [key, NAMING.includes(key) ? byId(value) : value]),
    )
  }

  /** The refusal, if there is one. */
  attempt(command, chosen) {
    const result = act(this.journal, this.resolved(command), this.world, chosen)
    if (result.ok) this.journal = result.value
    return result.ok ? undefined : result.error
  }

  when(...commands) {
    for (const command of commands) {
      const refusal = this.attempt(command)
      if (refusal) throw new Error(`${command.type} was refused: ${refusal.message}`)
    }
    return this
  }

  rolling(...faces) {
    this.world.loaded.push(...faces)
    return this
  }

  becomes(journal) {
    this.journal = journal
    return this
  }
  undo() {
    return this.becomes(undo(this.journal, this.world))
  }
  redo() {
    return this.becomes(redo(this.journal, this.world))
  }
  reload() {
    const { model, address, entries } = this.journal
    return this.becomes(openJournal(model, address, entries.map(asReadBack)))
  }
}

export function under(settings, world = testWorld()) {
  const opened = { name: 'A fight', session: 'session', settings: { ...PRESETS['Lethal Fighters'], ...settings } }
  return {
    given: (...recruits) =>
      new Scene(openFight({ campaign: 'c', log: 'f' }, opened, [{ type: 'Add', recruits }], world), world),
  }
}

export const given = (...recruits) => under({}).given(...recruits)

export const first = (side) => ({ type: 'CallInitiative', first: side })
export const hit = (actor, target, damage, more) => ({ type: 'Attack', actor, target, hit: true, damage, ...more })
export const miss = (actor, target, more) => ({ type: 'Attack', actor, target, hit: false, ...more })
export const pass = (...actors) => ({ type: 'Pass', actors })
export const add = (...recruits) => ({ type: 'Add', recruits })
export const harm = (targets, amount, more) => ({
  type: 'Affect',
  targets,
  effect: { kind: 'damage', amount },
  ...more,
})
export const heal = (targets, amount, more) => ({
  type: 'Affect',
  targets,
  effect: { kind: 'healing', amount },
  ...more,
})
export const make = (targets, status, more) => ({
  type: 'Affect',
  targets,
  effect: { kind: 'status', status },
  ...more,
})
export const maneuver = (kind, actor, target, faces, more) => ({
  type: 'TryManeuver',
  kind,
  actor,
  target,
  faces,
  ...more,
})
export const die = (slot, face) => ({ type: 'RollInitiative', slot, face })

export const strike = (actor, target, kept, locator, more) => ({
  type: 'Strike',
  actor,
  target,
  faces: { kept, locator },
  ...more,
})
export const dex = (...passed) => ({ type: 'TestDex', passed })
