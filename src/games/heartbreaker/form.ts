import type { GameForm } from '../kit/form'
import { wasChanged } from '../kit/form-reading'
import { fromHeartbreakerLine } from './from-line'
import { GEAR_AND_PARTS } from './gear-form'
import { HEARTBREAKER_FIELDS } from './sheet-fields'

export const HEARTBREAKER_FORM: GameForm = {
  fields: HEARTBREAKER_FIELDS,
  following: (filling) => (wasChanged(filling, 'name') ? { nameOwed: '' } : {}),
  fromLine: fromHeartbreakerLine,
  exampleLines: 'Ash, HD 3, Fighting 3, DEX 2, 14 hp, maille, sword\nPike, mercenary',
  tapped: GEAR_AND_PARTS,
}
