import type { Role } from '../../fight/combatant'
import type { Patch } from '../../fight/patch'
import { type BxClass, bxClassNamed, classNumbers } from '../../rules/bx'
import { bxClassOf, flip, toHitOf } from '../../rules/d20'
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
    className && !bxClassNamed(className) && `“${className}” is not one of B/X’s seven classes, ${unfilled}`,
    role === 'character' && !className !== !hd && `It gives no ${className ? 'level' : 'class'}, ${unfilled}`,
    armour && !ac && !ascending && 'Armour does not set AC. Give the AC too.',
  ].flatMap((gap) => gap || [])
}

export const fromD20Line: FromLine = (said, { settings, role }) => {
  const { typed, remarks } = armourClass(said, settings)
  const thac0 = numberIn(said.thac0)
  return {
    typed: { ...typed, toHit: said.toHit ?? (thac0 === undefined ? said.thac0 : `${flip(thac0)}`) },
    remarks: [...remarks, ...gapsIn(said, role)],
    rest: (sheet) => classNumbersFor(sheet, settings),
  }
}
