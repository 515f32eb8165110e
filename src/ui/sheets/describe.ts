import type { Combatant } from '../../fight/combatant'
import { dotted } from '../../games/kit/sheet'
import { gameOf } from '../../games/registry'
import { hpText } from '../../review/cards'
import { marksOf } from '../../review/marks'
import { makeAttacks } from '../../rules/attack-text'
import type { Settings } from '../../rules/settings'
import type { StatBlock } from '../../rules/stat-block'

/** The few figures beside a name: "Fighter 4 · AC 17". */
export const metaOf = (someone: Combatant, settings: Settings): string =>
  dotted(gameOf({ settings }).sheet.summaryOf(someone, settings))

/** Everything that can differ between two copies of a character that a referee would look for first. */
export const conditionOf = (someone: Combatant, settings: Settings): string =>
  dotted([
    hpText(someone),
    metaOf(someone, settings),
    someone.shield && 'shield',
    ...marksOf(someone, { settings }).map(({ text }) => text),
  ])

/** Without their dice, in a game that never rolls them. */
export function attacksText({ attacks = [] }: StatBlock, settings: Settings): string {
  const { rollsWeaponDice } = gameOf({ settings }).sheet
  return makeAttacks(rollsWeaponDice ? attacks : attacks.map((each) => ({ ...each, damage: undefined })))
}
