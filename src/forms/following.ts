import type { Filling, FormText } from '../games/kit/form-reading'
import { numberIn, wasChanged } from '../games/kit/form-reading'
import type { FormContext } from '../games/kit/sheet-fields'
import { gamesIn } from './fields'

// Some fields follow others. They do so on the form, in sight, and only until they are typed in themselves.

/** Whether the form asks for hit points left, rather than damage taken. */
export const showsHp = ({ maxHp, ownHp }: FormText): boolean => !!maxHp?.trim() && !ownHp

/** Someone who was unhurt stays so under a new maximum. Anyone else keeps the hit points they had, as far as it allows. */
export const hpUnder = (most: number, was: { hp: number; most: number }): number =>
  was.hp === was.most ? most : Math.min(was.hp, most)

function hitPoints({ opened, entered }: Filling): FormText {
  const typed = { ...opened, ...entered }
  const [most, mostWas] = [numberIn(typed.maxHp), numberIn(opened.maxHp)]
  if (!showsHp(typed)) {
    const [hp, outOf] = [numberIn(entered.hp), most ?? mostWas]
    return hp === undefined || outOf === undefined ? {} : { taken: `${Math.max(0, outOf - hp)}` }
  }
  if (most === undefined) return {}
  const hpWas = numberIn(opened.hp)
  if (hpWas !== undefined && mostWas !== undefined && entered.taken === undefined)
    return { hp: `${hpUnder(most, { hp: hpWas, most: mostWas })}` }
  return { hp: `${Math.max(0, most - (numberIn(typed.taken) ?? 0))}` }
}

/** Every field as the form shows it. */
export function shownIn(filling: Filling, context: FormContext): FormText {
  const { opened, entered } = filling
  const followed = gamesIn(context).map(({ form }) => form.following?.(filling, context))
  // It was printed for the old hit dice.
  const xp = context.role === 'monster' && wasChanged(filling, 'hd') && { xp: '' }
  return Object.assign({ ...opened, ...hitPoints(filling), ...xp }, ...followed, entered)
}
