import type { Patch } from '../../fight/patch'
import { SAVES } from '../../rules/abilities/kinds'
import { flip, meleeModifierOf, saveOf, toHitOf, USUAL_MORALE } from '../../rules/d20'
import { signed } from '../../rules/dice'
import { usesBudget } from '../../rules/in-play'
import type { Result } from '../../rules/result'
import { fail, ok } from '../../rules/result'
import { parseSaves, parseWhole } from '../../rules/typed-text'
import type { Extras, Field, FormContext } from '../kit/sheet-fields'
import {
  blankClears,
  COMMON_FIELDS,
  checkField,
  customField,
  MEMBER_ROLES,
  numberField,
  textField,
} from '../kit/sheet-fields'

const descends = ({ settings }: FormContext): boolean => settings.acStyle === 'descending'

function parseAc(text: string, context: FormContext): Result<number> {
  const ac = descends(context) ? parseWhole(text, -21, 19) : parseWhole(text, 0, 40)
  return ac.ok && descends(context) ? ok(flip(ac.value)) : ac
}

const named = (sheet: Patch): Patch & { name: string } => ({ ...sheet, name: '' })

const shown = (value: number | undefined, as: (value: number) => string = String): string | undefined =>
  value === undefined ? undefined : as(value)

/** A table that counts AC downwards writes a THAC0. Either way a bonus is what is kept. */
const writtenToHit = (bonus: number, context: FormContext): string => `${descends(context) ? flip(bonus) : bonus}`

function parseToHit(text: string, context: FormContext): Result<number> {
  if (!descends(context)) return parseWhole(text, -20, 40)
  if (text.includes('+')) return fail('Give the THAC0, which is 19 less the bonus.')
  const thac0 = parseWhole(text, flip(40), flip(-20))
  return thac0.ok ? ok(flip(thac0.value)) : thac0
}

const toHit = (extras: Extras): Field =>
  customField('toHit', '', {
    ...extras,
    input: 'number',
    label: (context) => (descends(context) ? 'THAC0' : 'To-hit'),
    read: blankClears('toHit', parseToHit),
    show: (sheet, context) => shown(sheet.toHit, (bonus) => writtenToHit(bonus, context)) ?? '',
    hint: (sheet, context) =>
      shown(toHitOf(named(sheet), context.role === 'monster', context.settings.host), (bonus) =>
        descends(context) ? writtenToHit(bonus, context) : signed(bonus),
      ),
  })

const { hd, attacks, abilities, noTurns, ownHp, experience, xpBonus, xp, move, special, alias, hidden, note } =
  COMMON_FIELDS

export const D20_FIELDS: Record<string, Field> = {
  hd: { ...hd, label: ({ role }) => (role === 'monster' ? 'HD' : 'Level') },
  ac: customField('ac', '', {
    input: 'number',
    label: (context) => (descends(context) ? 'AC (descending)' : 'AC'),
    read: blankClears('ac', parseAc),
    show: ({ ac }, context) => shown(ac, (value) => `${descends(context) ? flip(value) : value}`) ?? '',
  }),
  className: textField('className', 'Class', 'name', { roles: MEMBER_ROLES }),
  attacks,
  fighter: checkField('fighter', 'Fights as a Fighter', { roles: MEMBER_ROLES }),
  shield: checkField('shield', 'Shield (counted in AC)', { roles: MEMBER_ROLES }),
  ownHp,
  noTurns,
  morale: numberField('morale', 'Morale', 2, 12, { roles: ['monster', 'retainer'], hint: () => `${USUAL_MORALE}` }),
  toHit: toHit({ roles: MEMBER_ROLES }),
  monsterToHit: toHit({ roles: ['monster'], rare: true }),
  save: numberField('save', 'Save', 1, 20, {
    rare: true,
    label: ({ settings }) => (settings.host === 'bx' ? 'One save for all' : 'Save'),
    hint: (sheet, { role, settings }) =>
      settings.host === 'bx' ? undefined : shown(saveOf(named(sheet), role === 'monster', 'sw')),
  }),
  saves: customField('saves', 'Saves: death, wands, paralysis, breath, spells', {
    input: 'text',
    read: blankClears('saves', parseSaves),
    show: ({ saves }) => saves?.join(' ') ?? '',
    hint: (sheet, { role }) =>
      SAVES.flatMap((against) => saveOf(named(sheet), role === 'monster', 'bx', against) ?? []).join(' '),
    when: ({ settings, everyGame }) => settings.host === 'bx' || !!everyGame,
    rare: true,
  }),
  strength: numberField('strength', 'Strength', 1, 30, { roles: MEMBER_ROLES, rare: true }),
  melee: numberField('melee', 'Melee modifier', -20, 20, {
    rare: true,
    hint: (sheet) => signed(meleeModifierOf(named(sheet))),
  }),
  missile: numberField('missile', 'Missile modifier', -20, 20, { rare: true, hint: () => '+0' }),
  experience,
  xpBonus,
  xp,
  move,
  npcClass: textField('className', 'Class, if an NPC', 'name', { roles: ['monster'], rare: true }),
  npcFighter: checkField('fighter', 'Fights as a Fighter', { roles: ['monster'], rare: true }),
  skilled: checkField('skilled', 'Skilled (has a budget)', {
    roles: ['monster'],
    when: ({ settings, everyGame }) => usesBudget(settings) || !!everyGame,
    rare: true,
  }),
  sunderedToday: checkField('sunderedToday', 'Has sundered today', {
    roles: ['character'],
    when: ({ settings }) => settings.maneuvers,
    rare: true,
  }),
  abilities,
  special,
  alias,
  hidden,
  note,
}
