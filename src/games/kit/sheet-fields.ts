import { DISTANCES, type Role, type Side } from '../../fight/combatant'
import type { Patch } from '../../fight/patch'
import { makeAttacks, parseAttacks } from '../../rules/attacks'
import { flip, meleeModifierOf, saveOf, toHitOf, USUAL_MORALE } from '../../rules/d20'
import { signed } from '../../rules/dice'
import { makeHitDice, parseHitDice } from '../../rules/hit-dice'
import { LIMITS } from '../../rules/limits'
import { fail, ok, type Result } from '../../rules/result'
import type { Settings } from '../../rules/settings'
import { ARMOURS, HIRELINGS } from '../../rules/stat-block'

/** Whose sheet is being filled in, and under which rules. */
export interface FormContext {
  role: Role
  /** Absent for a bestiary entry, which is on no side. */
  side?: Side
  settings: Settings
  /** A bestiary entry has the fields of both games. */
  bothGames?: boolean
}

export interface Field {
  label(context: FormContext): string
  input: 'text' | 'long' | 'number' | 'check' | readonly string[]
  /** Blank text clears the value. A ticked box is 'on'. */
  read(text: string, context: FormContext): Result<Patch>
  show(sheet: Patch, context: FormContext): string
  /** What Sunder will use if the field is left blank. */
  hint?(sheet: Patch, context: FormContext): string | undefined
  game?: Settings['game']
  roles?: Role[]
  /** For a field that the game and the role do not decide alone. */
  when?(context: FormContext): boolean
  /** Kept behind "More" while it is blank. */
  rare?: boolean
}

export function parseWhole(text: string, least: number, most: number): Result<number> {
  const tidy = text
    .trim()
    .replace('−', '-')
    .replace(/,(?=\d{3}\b)/g, '')
  const value = /^[+-]?\d+$/.test(tidy) ? Number(tidy) : Number.NaN
  if (value >= least && value <= most) return ok(value)
  return fail(`Enter a whole number from ${least} to ${most.toLocaleString('en')}.`)
}

export const parseText = (text: string, kind: 'name' | 'note'): Result<string> =>
  text.length > LIMITS[kind] ? fail(`At most ${LIMITS[kind].toLocaleString('en')} characters.`) : ok(text.trim())

type KeyOf<Value> = { [Key in keyof Patch]-?: NonNullable<Patch[Key]> extends Value ? Key : never }[keyof Patch]
type Extras = Partial<Field>

const optional =
  <Value>(key: keyof Patch, parse: (text: string, context: FormContext) => Result<Value>): Field['read'] =>
  (text, context) => {
    const read = text.trim() === '' ? ok(undefined) : parse(text, context)
    return read.ok ? ok({ [key]: read.value }) : read
  }

const field = (key: keyof Patch, label: string, rest: Pick<Field, 'input' | 'read'> & Extras): Field => ({
  label: () => label,
  show: (sheet) => `${sheet[key] ?? ''}`,
  ...rest,
})

const whole = (key: KeyOf<number>, label: string, least: number, most: number, extras?: Extras): Field =>
  field(key, label, { input: 'number', read: optional(key, (text) => parseWhole(text, least, most)), ...extras })

const words = (key: KeyOf<string>, label: string, kind: 'name' | 'note', extras?: Extras): Field =>
  field(key, label, {
    input: kind === 'name' ? 'text' : 'long',
    read: optional(key, (text) => parseText(text, kind)),
    ...extras,
  })

const check = (key: KeyOf<boolean>, label: string, extras?: Extras): Field =>
  field(key, label, {
    input: 'check',
    read: (text) => ok({ [key]: text === 'on' || undefined }),
    show: (sheet) => (sheet[key] ? 'on' : ''),
    ...extras,
  })

const choice = (key: KeyOf<string>, label: string, choices: readonly string[], extras?: Extras): Field =>
  field(key, label, {
    input: choices,
    read: optional(key, (text) => (choices.includes(text) ? ok(text) : fail(`Choose one of ${choices.join(', ')}.`))),
    ...extras,
  })

function parseHd(text: string, { role }: FormContext): Result<string> {
  if (role !== 'monster') {
    const level = parseWhole(text, 0, 100)
    return level.ok ? ok(`${level.value}`) : level
  }
  const hd = parseHitDice(text)
  return hd.ok ? ok(makeHitDice(hd.value)) : hd
}

const descends = ({ settings }: FormContext): boolean => settings.acStyle === 'descending'

function parseAc(text: string, context: FormContext): Result<number> {
  const ac = descends(context) ? parseWhole(text, -21, 19) : parseWhole(text, 0, 40)
  return ac.ok && descends(context) ? ok(flip(ac.value)) : ac
}

const named = (sheet: Patch): Patch & { name: string } => ({ ...sheet, name: '' })
const shown = (value: number | undefined, as: (value: number) => string = String): string | undefined =>
  value === undefined ? undefined : as(value)

const MEMBERS: Role[] = ['character', 'retainer']
const d20 = { game: 'd20' } as const
const heartbreaker = { game: 'heartbreaker' } as const

/** In the Heartbreaker the players roll for their characters and their allies. */
const isRolledFor = ({ role, side }: FormContext): boolean =>
  role === 'character' || (role === 'monster' && side === 'party')

const toHit = (extras: Extras): Field =>
  whole('toHit', 'To-hit', -20, 40, {
    ...d20,
    ...extras,
    hint: (sheet, { role }) => shown(toHitOf(named(sheet), role === 'monster'), signed),
  })

/** Everything on a sheet that is typed, in the order it is asked for. Hit points are the form's own affair. */
export const FIELDS = {
  hd: field('hd', '', {
    input: 'number',
    label: ({ role, settings }) => (role === 'monster' || settings.game === 'heartbreaker' ? 'HD' : 'Level'),
    read: optional('hd', parseHd),
  }),
  ac: field('ac', '', {
    ...d20,
    input: 'number',
    label: (context) => (descends(context) ? 'AC (descending)' : 'AC'),
    read: optional('ac', parseAc),
    show: ({ ac }, context) => shown(ac, (value) => `${descends(context) ? flip(value) : value}`) ?? '',
  }),
  fighting: whole('fighting', 'Fighting', 1, 5, { ...heartbreaker, when: isRolledFor }),
  dex: whole('dex', 'DEX dice', 1, 10, { ...heartbreaker, when: isRolledFor }),
  // Anyone who is attacked by a foe defends with Fighting dice.
  rareFighting: whole('fighting', 'Fighting', 1, 5, {
    ...heartbreaker,
    roles: ['monster', 'hireling'],
    when: (context) => !context.bothGames && !isRolledFor(context),
    rare: true,
  }),
  armour: choice('armour', 'Armour', ARMOURS, heartbreaker),
  hireling: choice('hireling', 'Kind', HIRELINGS, { ...heartbreaker, roles: ['hireling'] }),
  moraleDice: whole('moraleDice', 'Morale dice', 1, 10, { ...heartbreaker, roles: ['hireling'], hint: () => '2' }),
  distance: choice('distance', 'Distance', DISTANCES, { ...heartbreaker, roles: ['monster'] }),
  className: words('className', 'Class', 'name', { ...d20, roles: MEMBERS }),
  attacks: field('attacks', '', {
    input: 'text',
    label: ({ role }) => (role === 'monster' ? 'Attacks' : 'Weapons'),
    read: optional('attacks', (text) => (text.length > LIMITS.note ? fail('That is too long.') : parseAttacks(text))),
    show: ({ attacks }) => makeAttacks(attacks ?? []),
    hint: (_, { role }) => (role === 'monster' ? '2 claws 1d4, bite 1d8' : 'sword 1d8, bow 1d6'),
  }),
  fighter: check('fighter', 'Fights as a Fighter', { ...d20, roles: MEMBERS }),
  shield: check('shield', 'Shield (counted in AC)', { ...d20, roles: MEMBERS }),
  thrownShield: check('shield', 'Carries a shield', { ...heartbreaker, roles: MEMBERS, rare: true }),
  nameOwed: check('nameOwed', 'Is to be named', { ...heartbreaker, roles: ['hireling'], rare: true }),
  trained: check('trained', 'Trained in plate', heartbreaker),
  ownHp: check('ownHp', '', {
    label: ({ role }) => (role === 'monster' ? 'Count damage only' : 'Player keeps the hp'),
  }),
  morale: whole('morale', 'Morale', 2, 12, { ...d20, roles: ['monster', 'retainer'], hint: () => `${USUAL_MORALE}` }),
  toHit: toHit({ roles: MEMBERS }),
  monsterToHit: toHit({ roles: ['monster'], rare: true }),
  save: whole('save', 'Save', 1, 20, {
    ...d20,
    rare: true,
    hint: (sheet, { role }) => shown(saveOf(named(sheet), role === 'monster')),
  }),
  strength: whole('strength', 'Strength', 1, 30, { ...d20, roles: MEMBERS, rare: true }),
  melee: whole('melee', 'Melee modifier', -20, 20, {
    ...d20,
    rare: true,
    hint: (sheet) => signed(meleeModifierOf(named(sheet))),
  }),
  xp: whole('xp', 'XP', 0, LIMITS.xp, { roles: ['monster'], rare: true }),
  move: words('move', 'Move', 'name', { rare: true }),
  npcClass: words('className', 'Class, if an NPC', 'name', { ...d20, roles: ['monster'], rare: true }),
  npcFighter: check('fighter', 'Fights as a Fighter', { ...d20, roles: ['monster'], rare: true }),
  skilled: check('skilled', 'Skilled (has a budget)', { ...d20, roles: ['monster'], rare: true }),
  sunderedToday: check('sunderedToday', 'Has sundered today', { ...d20, roles: ['character'], rare: true }),
  cause: words('cause', 'Emblematic: its cause', 'name', { ...heartbreaker, roles: ['monster'], rare: true }),
  special: words('special', 'Special abilities', 'note', { rare: true }),
  note: words('note', 'Referee’s note', 'note', { rare: true }),
} satisfies Record<string, Field>

export function fieldsFor(context: FormContext): [string, Field][] {
  const { role, settings, bothGames } = context
  return Object.entries(FIELDS).filter(([key, { game, roles, when }]) => {
    if (when && !when(context)) return false
    // In the Heartbreaker a character's attacks are their Fighting dice, and a hireling's is one more of them.
    if (settings.game === 'heartbreaker' && role !== 'monster' && key === 'attacks') return false
    if (role === 'hireling' && !roles && key !== 'note') return false
    if (bothGames && (key === 'distance' || key === 'ownHp')) return false
    return (!game || bothGames || game === settings.game) && (!roles || roles.includes(role))
  })
}
