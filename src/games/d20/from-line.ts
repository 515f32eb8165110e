import type { Role } from '../../fight/combatant'
import type { Patch } from '../../fight/patch'
import { type BxClass, bxClassNamed, classNumbers } from '../../rules/bx'
import { bxClassOf, flip, meleeModifierOf, toHitOf } from '../../rules/d20'
import { signed } from '../../rules/dice'
import { levelOf } from '../../rules/hit-dice'
import type { Settings } from '../../rules/settings'
import type { FromLine } from '../kit/form'
import { type FormText, numberIn } from '../kit/form-reading'

/** An unarmoured person's ascending AC. Nobody in a party is worse than 10 one way, or than 9 the other. */
const UNARMOURED = 10

function armourClass({ ac, ascending }: FormText, { acStyle }: Settings): { typed: FormText; remarks: string[] } {
  const [lone, known] = [numberIn(ac), numberIn(ascending)]
  const asShown = (up: number): FormText => ({ ac: `${acStyle === 'descending' ? flip(up) : up}` })
  if (known !== undefined || lone === undefined)
    return { typed: known === undefined ? {} : asShown(known), remarks: [] }
  const descends = lone < UNARMOURED
  const isUnusual = acStyle !== 'both' && descends !== (acStyle === 'descending')
  return {
    typed: asShown(descends ? flip(lone) : lone),
    remarks: isUnusual ? [`AC ${lone} is read as ${descends ? 'descending' : 'ascending'}.`] : [],
  }
}

/** Swords & Wizardry's one save at level 1, which improves by 1 a level, and the best that it gets. */
function singleSave(name: BxClass, level: number): number {
  const [first, best] = name === 'Cleric' ? [15, 4] : name === 'Magic-User' || name === 'Thief' ? [15, 5] : [14, 4]
  return Math.max(best, first - (level - 1))
}

/** B/X's numbers follow from class and level as they are needed. The other host's have to be written down. */
function classNumbersFor(sheet: Patch, { host }: Settings): Patch {
  const block = { ...sheet, name: '' }
  const [name, level] = [bxClassOf(block), levelOf(block)]
  if (host === 'bx' || !name || !level) return {}
  return {
    toHit: toHitOf(block, false, host) === undefined ? classNumbers(name, level).toHit : sheet.toHit,
    save: sheet.save ?? singleSave(name, level),
  }
}

/** What the line seemed to say, and Sunder cannot fill in from. */
function gapsIn({ className, hd, armour, ac, ascending }: FormText, role: Role): string[] {
  const unfilled = 'so to-hit, saves and XP are not filled in.'
  return [
    className && !bxClassNamed(className) && `Sunder has no table for the class “${className}”, ${unfilled}`,
    role === 'character' && !className !== !hd && `It gives no ${className ? 'level' : 'class'}, ${unfilled}`,
    armour && !ac && !ascending && 'Armour does not set AC. Give the AC too.',
  ].flatMap((gap) => gap || [])
}

/** The form asks for a THAC0 where AC descends, and otherwise for a bonus. Each is 19 less the other. */
function toHitAsOnForm({ toHit, thac0 }: FormText, { acStyle }: Settings): string | undefined {
  const [asked, other] = acStyle === 'descending' ? [thac0, toHit] : [toHit, thac0]
  const figure = other === undefined ? Number.NaN : Number(other)
  return asked ?? (Number.isInteger(figure) ? `${flip(figure)}` : other)
}

/** Few have a bonus this high, and nearly everyone's THAC0 is. */
const LIKELY_THAC0 = 12

const thac0AsBonus = ({ toHit = '' }: FormText): string[] =>
  Number(toHit) >= LIKELY_THAC0 ? [`To-hit ${toHit} is read as a bonus. If it is a THAC0, call it that.`] : []

/** "1d8+3" */
const DICE_WITH_BONUS = /d\d+ ?[+-] ?\d/

/** Damage that is copied from a paper sheet often has Strength in it already. */
function strengthTwice({ strength, attacks = '' }: FormText): string[] {
  const modifier = meleeModifierOf({ name: '', strength: numberIn(strength) })
  return modifier !== 0 && DICE_WITH_BONUS.test(attacks)
    ? [`Strength adds ${signed(modifier)} to melee damage. If the dice have it already, take it off them.`]
    : []
}

export const fromD20Line: FromLine = (said, { settings, role }) => {
  const { typed, remarks } = armourClass(said, settings)
  return {
    typed: { ...typed, toHit: toHitAsOnForm(said, settings) },
    remarks: [...remarks, ...gapsIn(said, role), ...thac0AsBonus(said), ...strengthTwice(said)],
    rest: (sheet) => classNumbersFor(sheet, settings),
  }
}
