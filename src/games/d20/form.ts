import { type ActionName, actionNamed } from '../../rules/abilities/actions'
import { type BxClass, bxClassNamed } from '../../rules/bx'
import { SHIELD_AC } from '../../rules/d20'
import type { GameForm } from '../kit/form'
import type { Filling, FormText } from '../kit/form-reading'
import { numberIn, wasChanged } from '../kit/form-reading'
import type { FormContext } from '../kit/sheet-fields'
import { abilitiesAsText, abilitiesIn } from '../kit/sheet-fields'
import { fromD20Line } from './from-line'
import { D20_FIELDS } from './sheet-fields'

function shieldInAc({ opened, entered }: Filling, { settings }: FormContext): FormText {
  const ac = numberIn(opened.ac)
  if (ac === undefined || entered.shield === undefined || !entered.shield === !opened.shield) return {}
  const better = settings.acStyle === 'descending' ? -SHIELD_AC : SHIELD_AC
  return { ac: `${ac + (entered.shield ? better : -better)}` }
}

const FIGHTERS: readonly (BxClass | undefined)[] = ['Fighter', 'Dwarf', 'Elf', 'Halfling']

/** In Swords & Wizardry a dwarf is a people, and need not be a Fighter. */
function fightsAsFighter(className: string | undefined, { settings }: FormContext): boolean {
  const name = bxClassNamed(className)
  return settings.host === 'bx' ? FIGHTERS.includes(name) : name === 'Fighter'
}

const CLASS_ACTIONS: Partial<Record<BxClass, ActionName>> = { Cleric: 'Turn undead', Thief: 'Backstab' }

function withClassAction({ opened, entered }: Filling): FormText {
  const className = bxClassNamed(entered.className)
  const name = className && CLASS_ACTIONS[className]
  const had = abilitiesIn(opened.abilities)
  return name && !had.some((each) => each.name === name)
    ? { abilities: abilitiesAsText([...had, actionNamed(name)]) }
    : {}
}

export const D20_FORM: GameForm = {
  fields: D20_FIELDS,
  fromLine: fromD20Line,
  exampleLines:
    'Morgan, Fighter 5, 31 hp, AC 18, sword +1 1d8+3, longbow\nOdo, Cleric 4, 22 hp, AC 16, mace 1d6, +5% XP\n2 spearmen, 4 hp, AC 13',
  following: (filling, context) => ({
    ...shieldInAc(filling, context),
    ...withClassAction(filling),
    ...(fightsAsFighter(filling.entered.className, context) && { fighter: 'on' }),
    ...(fightsAsFighter(filling.entered.npcClass, context) && { npcFighter: 'on' }),
    // These were printed for the old hit dice. Blank, they come from the tables.
    ...(context.role === 'monster' && wasChanged(filling, 'hd') && { monsterToHit: '', save: '', saves: '' }),
  }),
}
