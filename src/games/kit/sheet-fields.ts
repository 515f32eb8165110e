import * as v from 'valibot'
import type { Role, Side } from '../../fight/combatant'
import { ifAny } from '../../fight/effects/in-force'
import type { Patch } from '../../fight/patch'
import { Ability } from '../../rules/abilities/ability'
import { makeAttacks } from '../../rules/attack-text'
import { makeHitDice, parseHitDice } from '../../rules/hit-dice'
import { LIMITS } from '../../rules/limits'
import { parseAttacks } from '../../rules/parse-attacks'
import { fail, ok, type Result } from '../../rules/result'
import type { Settings } from '../../rules/settings'
import { parseText, parseWhole } from '../../rules/typed-text'

/** Whose sheet is being filled in, and under which rules. */
export interface FormContext {
  role: Role
  /** Absent for a bestiary entry, which is on no side. */
  side?: Side
  settings: Settings
  /** A bestiary entry has the fields of every game. */
  everyGame?: boolean
}

export interface Field {
  label(context: FormContext): string
  input: 'text' | 'long' | 'number' | 'check' | 'abilities' | readonly string[]
  /** Blank text clears the value. A ticked box is 'on'. */
  read(text: string, context: FormContext): Result<Patch>
  show(sheet: Patch, context: FormContext): string
  /** What Sunder will use if the field is left blank. */
  hint?(sheet: Patch, context: FormContext): string | undefined

  roles?: Role[]
  /** For a field that the game and the role do not decide alone. */
  when?(context: FormContext): boolean
  /** Kept behind "More" while it is blank. */
  rare?: boolean
}

type KeyOf<Value> = { [Key in keyof Patch]-?: NonNullable<Patch[Key]> extends Value ? Key : never }[keyof Patch]
export type Extras = Partial<Field>

export const blankClears =
  <Value>(key: keyof Patch, parse: (text: string, context: FormContext) => Result<Value>): Field['read'] =>
  (text, context) => {
    const read = text.trim() === '' ? ok(undefined) : parse(text, context)
    return read.ok ? ok({ [key]: read.value }) : read
  }

export const customField = (key: keyof Patch, label: string, rest: Pick<Field, 'input' | 'read'> & Extras): Field => ({
  label: () => label,
  show: (sheet) => `${sheet[key] ?? ''}`,
  ...rest,
})

export const numberField = (key: KeyOf<number>, label: string, least: number, most: number, extras?: Extras): Field =>
  customField(key, label, {
    input: 'number',
    read: blankClears(key, (text) => parseWhole(text, least, most)),
    ...extras,
  })

export const textField = (key: KeyOf<string>, label: string, kind: 'name' | 'note', extras?: Extras): Field =>
  customField(key, label, {
    input: kind === 'name' ? 'text' : 'long',
    read: blankClears(key, (text) => parseText(text, kind)),
    ...extras,
  })

export const checkField = (key: KeyOf<boolean>, label: string, extras?: Extras): Field =>
  customField(key, label, {
    input: 'check',
    read: (text) => ok({ [key]: text === 'on' || undefined }),
    show: (sheet) => (sheet[key] ? 'on' : ''),
    ...extras,
  })

export const choiceField = (key: KeyOf<string>, label: string, choices: readonly string[], extras?: Extras): Field =>
  customField(key, label, {
    input: choices,
    read: blankClears(key, (text) =>
      choices.includes(text) ? ok(text) : fail(`Choose one of ${choices.join(', ')}.`),
    ),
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

export const abilitiesIn = (text = ''): Ability[] => v.parse(v.array(Ability), JSON.parse(text || '[]'))

export const abilitiesAsText = (abilities: readonly Ability[]): string =>
  abilities.length > 0 ? JSON.stringify(v.parse(v.array(Ability), abilities)) : ''

export const MEMBER_ROLES: Role[] = ['character', 'retainer']

const DISGUISE: Extras = { roles: ['monster'], when: ({ everyGame }) => !everyGame, rare: true }

/** The fields that any game may put on its sheets. Hit points are the form's own affair. */
export const COMMON_FIELDS = {
  hd: customField('hd', 'HD', { input: 'number', read: blankClears('hd', parseHd) }),
  attacks: customField('attacks', '', {
    input: 'text',
    label: ({ role }) => (role === 'monster' ? 'Attacks' : 'Weapons'),
    read: blankClears('attacks', (text) =>
      text.length > LIMITS.note ? fail('That is too long.') : parseAttacks(text),
    ),
    show: ({ attacks }) => makeAttacks(attacks ?? []),
    hint: (_, { role }) => (role === 'monster' ? '2 claws 1d4, bite 1d8' : 'sword 1d8, bow 1d6'),
  }),
  ownHp: checkField('ownHp', '', {
    label: ({ role }) => (role === 'monster' ? 'Count damage only' : 'Player keeps the hp'),
    when: ({ everyGame }) => !everyGame,
  }),
  /** The form holds them as JSON, which an editor of its own writes. */
  abilities: customField('abilities', 'Abilities', {
    input: 'abilities',
    read: (text) => ok({ abilities: ifAny(abilitiesIn(text)) }),
    show: ({ abilities = [] }) => abilitiesAsText(abilities),
  }),
  noTurns: checkField('noTurns', 'Takes no turns', {
    when: ({ role, side }) => role === 'retainer' || (role === 'monster' && side === 'party'),
  }),
  experience: numberField('experience', 'XP earned', 0, LIMITS.xp, { roles: MEMBER_ROLES, rare: true }),
  xpBonus: numberField('xpBonus', 'XP bonus, %', -100, 100, { roles: MEMBER_ROLES, rare: true }),
  xp: numberField('xp', 'XP', 0, LIMITS.xp, { roles: ['monster'], rare: true }),
  move: textField('move', 'Move', 'name', { rare: true }),
  special: textField('special', 'Special abilities', 'note', { rare: true }),
  alias: textField('alias', 'Name for the players', 'name', DISGUISE),
  hidden: checkField('hidden', 'Hidden from the players', DISGUISE),
  note: textField('note', 'Referee’s note', 'note', { rare: true }),
} satisfies Record<string, Field>
