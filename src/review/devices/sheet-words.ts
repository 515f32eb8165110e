import type { Combatant } from '../../fight/combatant'
import { capitalised } from '../../fight/names'
import { fieldsFor } from '../../forms/fields'
import type { FormContext } from '../../games/kit/sheet-fields'
import { hpText } from '../cards'
import { inThousands } from '../text'

// Any one field of a sheet or a monster, in words: as its form has it, where the form does.

const NAMES: Partial<Record<string, string>> = {
  damage: 'Hit points',
  below: 'Hit points below 0',
  maxHp: 'Max hp',
  hp: 'Max hp',
  hpDice: 'Hp dice',
  conditions: 'Effects',
  used: 'Used today',
  inHand: 'Weapon in hand',
  harness: 'Armour wear',
  spares: 'Spare gear',
  byHd: 'Numbers by HD',
  hdChoices: 'Choice of HD',
}

/** "sunderedToday" becomes "sundered today". */
const spaced = (key: string): string => key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)

export function fieldName(key: string, context: FormContext): string {
  const field = new Map(fieldsFor(context)).get(key)
  return NAMES[key] ?? field?.label(context) ?? capitalised(spaced(key))
}

export function valueText(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueText).join('; ') || 'none'
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (typeof value !== 'object' || value === null) return `${value ?? 'none'}`
  return Object.entries(value)
    .filter(([key, inner]) => inner !== undefined && !['id', 'by', 'on'].includes(key))
    .map(([key, inner]) =>
      ['name', 'kind', 'location', 'note', 'state'].includes(key) ? inner : `${spaced(key)} ${valueText(inner)}`,
    )
    .join(', ')
}

export function fieldText(sheet: Partial<Combatant>, key: string, context: FormContext): string {
  const value: unknown = new Map(Object.entries(sheet)).get(key)
  const field = new Map(fieldsFor(context)).get(key)
  if (key === 'abilities') return valueText(sheet.abilities?.map(({ name }) => name))
  if (key === 'conditions') return valueText(sheet.conditions?.map(({ name }) => name))
  if (key === 'experience') return `${inThousands(sheet.experience ?? 0)} XP`
  if (field?.input === 'check') return valueText(!!value)
  return field?.show(sheet, context) || valueText(value)
}

export const memberText = (member: Combatant, key: string, context: FormContext): string =>
  key === 'damage' ? hpText(member) : fieldText(member, key, context)
