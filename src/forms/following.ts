import { type FormContext, parseWhole } from '../games/kit/sheet-fields'
import { SHIELD_AC } from '../rules/d20'
import { LIMITS } from '../rules/limits'
import type { FormText } from './sheet-form'

// Some fields follow others. They do so on the form, in sight, and only until they are typed in themselves.

/** A form as it was opened, and what has been entered in it since. */
export interface Filling {
  opened: FormText
  entered: FormText
}

function numberIn(text: string | undefined): number | undefined {
  const read = parseWhole(text ?? '', -LIMITS.amount, LIMITS.amount)
  return read.ok ? read.value : undefined
}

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

function shieldInAc({ opened, entered }: Filling, { settings }: FormContext): FormText {
  const ac = numberIn(opened.ac)
  if (ac === undefined || entered.shield === undefined || !entered.shield === !opened.shield) return {}
  const better = settings.acStyle === 'descending' ? -SHIELD_AC : SHIELD_AC
  return { ac: `${ac + (entered.shield ? better : -better)}` }
}

const namesFighter = (className = ''): boolean => /^\s*fighter\s*$/i.test(className)

/** Every field as the form shows it. */
export function shownIn(filling: Filling, context: FormContext): FormText {
  const { opened, entered } = filling
  const differs = (key: string): boolean => !!opened[key] && (entered[key] ?? opened[key])?.trim() !== opened[key]
  return {
    ...opened,
    ...hitPoints(filling),
    ...shieldInAc(filling, context),
    ...(namesFighter(entered.className) && { fighter: 'on' }),
    ...(namesFighter(entered.npcClass) && { npcFighter: 'on' }),
    // These were printed for the old hit dice. Blank, the first two come from the tables.
    ...(context.role === 'monster' && differs('hd') && { monsterToHit: '', save: '', xp: '' }),
    ...(differs('name') && { nameOwed: '' }),
    ...entered,
  }
}
