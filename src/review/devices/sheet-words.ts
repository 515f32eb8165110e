import type { Combatant, Injury } from '../../fight/combatant'
import { capitalised, count } from '../../fight/names'
import { fieldsFor } from '../../forms/fields'
import type { FormContext } from '../../games/kit/sheet-fields'
import { signed } from '../../rules/dice'
import type { Gear } from '../../rules/stat-block'
import { hpText } from '../cards'
import { inThousands } from '../text'

// Any one field of a sheet or a monster, in words: as its form has it, where the form does.

const NAMES: Partial<Record<string, string>> = {
  damage: 'Hit points',
  below: 'Hit points below 0',
  maxHp: 'Max hp',
  hp: 'Max hp',
  hpDice: 'Hp dice',
  appearing: 'Number met',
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

const gearText = ({ name, quality, nicks, state }: Gear): string =>
  [`${name} (d${quality})`, nicks > 0 && count(nicks, 'nick'), state !== 'sound' && state].filter(Boolean).join(', ')

const injuryText = ({ kind, location, note }: Injury): string =>
  [kind === 'maim' ? 'Maimed' : `${capitalised(kind)} wound`, location, note].filter(Boolean).join(', ')

export function fieldText(sheet: Partial<Combatant>, key: string, context: FormContext): string {
  const value: unknown = new Map(Object.entries(sheet)).get(key)
  const field = new Map(fieldsFor(context)).get(key)
  if (key === 'abilities') return valueText(sheet.abilities?.map(({ name }) => name))
  if (key === 'conditions') return valueText(sheet.conditions?.map(({ name }) => name))
  if (key === 'injuries') return valueText(sheet.injuries?.map(injuryText))
  if (key === 'weapon' || key === 'harness') return valueText(sheet[key] && gearText(sheet[key]))
  if (key === 'spares') return valueText(sheet.spares?.map(gearText))
  if (key === 'used') return valueText(sheet.used?.map(({ name, times }) => `${name} ×${times}`))
  if (key === 'toHit' && sheet.toHit !== undefined) return signed(sheet.toHit)
  if (key === 'experience') return `${inThousands(sheet.experience ?? 0)} XP`
  if (field?.input === 'check') return valueText(!!value)
  return field?.show(sheet, context) || valueText(value)
}

export const memberText = (member: Combatant, key: string, context: FormContext): string =>
  key === 'damage' ? hpText(member) : fieldText(member, key, context)
