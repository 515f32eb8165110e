import { SHIELD_AC } from '../../rules/d20'
import type { GameForm } from '../kit/form'
import type { Filling, FormText } from '../kit/form-reading'
import { numberIn, wasChanged } from '../kit/form-reading'
import type { FormContext } from '../kit/sheet-fields'
import { D20_FIELDS } from './sheet-fields'

function shieldInAc({ opened, entered }: Filling, { settings }: FormContext): FormText {
  const ac = numberIn(opened.ac)
  if (ac === undefined || entered.shield === undefined || !entered.shield === !opened.shield) return {}
  const better = settings.acStyle === 'descending' ? -SHIELD_AC : SHIELD_AC
  return { ac: `${ac + (entered.shield ? better : -better)}` }
}

const namesFighter = (className = ''): boolean => /^\s*fighter\s*$/i.test(className)

export const D20_FORM: GameForm = {
  fields: D20_FIELDS,
  following: (filling, context) => ({
    ...shieldInAc(filling, context),
    ...(namesFighter(filling.entered.className) && { fighter: 'on' }),
    ...(namesFighter(filling.entered.npcClass) && { npcFighter: 'on' }),
    // These were printed for the old hit dice. Blank, they come from the tables.
    ...(context.role === 'monster' && wasChanged(filling, 'hd') && { monsterToHit: '', save: '' }),
  }),
}
