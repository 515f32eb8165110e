import type { GameForm } from '../kit/form'
import { wasChanged } from '../kit/form-reading'
import { GEAR_AND_PARTS } from './gear-form'
import { HEARTBREAKER_FIELDS } from './sheet-fields'

export const HEARTBREAKER_FORM: GameForm = {
  fields: HEARTBREAKER_FIELDS,
  following: (filling) => (wasChanged(filling, 'name') ? { nameOwed: '' } : {}),
  tapped: GEAR_AND_PARTS,
}
