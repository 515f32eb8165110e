import type { Settings } from './settings'

// What the story calls each house rule. Their explanations, in `house-rules.ts`, are loaded only when they are shown.

export type HouseRuleKey = Exclude<keyof Settings, 'game' | 'thresholds'>

type Named<Value> = [Value] extends [boolean]
  ? { label: string; choices?: never }
  : { label: string; choices: Record<Value & string, string> }

export const SETTING_NAMES: { [Key in HouseRuleKey]: Named<NonNullable<Settings[Key]>> } = {
  host: { label: 'The host game', choices: { sw: 'Swords & Wizardry', bx: 'B/X and OSE' } },
  atZero: {
    label: 'A character at 0 hp',
    choices: { down: 'Is down', dead: 'Is dead', 'minus level': 'Dies at minus their level', bleeding: 'Bleeds' },
  },
  maneuvers: { label: 'Lethal Maneuvers' },
  extraAttacks: {
    label: 'Extra attacks',
    choices: {
      weaker: 'Weaker foes',
      budget: 'Hit dice budget',
      threats: 'Threats first',
      cleave: 'Cleave',
      classic: 'Classic',
      adnd: 'AD&D',
      none: 'None',
    },
  },
  initiative: { label: 'Initiative', choices: { side: 'By side', majestic: 'Majestic', individual: 'Individual' } },
  fighterDamage: { label: 'Fighter damage bonus' },
  monstersCleave: { label: 'Monsters cleave' },
  staggering: { label: 'Stunts and Staggered', choices: { used: 'Used', 'left out': 'Left out' } },
  stunts: { label: 'Stunts', choices: { table: 'The table’s own check', die: 'One die' } },
  advantageOnStaggered: { label: 'Advantage against the Staggered' },
  staggeredDisadvantage: { label: 'The Staggered attack with disadvantage' },
  halfHdFoe: {
    label: 'The “half-HD foe”',
    choices: { 'half level': 'Half the Fighter’s level', 'under one die': 'Under one hit die' },
  },
  moraleReminders: { label: 'Morale reminders' },
  acStyle: { label: 'Armour class', choices: { ascending: 'Ascending', descending: 'Descending', both: 'Both' } },
  dexTest: { label: 'DEX test', choices: { 'every round': 'Every round', once: 'Once a fight' } },
  foesCrit: { label: 'Foes crit' },
  countersChain: { label: 'A Counter can be Countered' },
  calledShots: {
    label: 'Maiming and killing',
    choices: { 'two tests': 'Two Fighting tests', 'one pool': 'One pool, two 6s' },
  },
  secondTestAlways: { label: 'A failed attempt risks a wound too' },
  hirelingLocators: { label: 'Hirelings roll their own Locator' },
  playersKeepHp: { label: 'Players keep their own hp' },
}

export const HOUSE_RULE_KEYS: HouseRuleKey[] = Object.keys(SETTING_NAMES).filter(
  (key): key is HouseRuleKey => key in SETTING_NAMES,
)

export function nameOfChoice(key: HouseRuleKey, value: unknown): string {
  const choices: Partial<Record<string, string>> = SETTING_NAMES[key].choices ?? { true: 'on', false: 'off' }
  return choices[`${value}`] ?? ''
}

/** "Extra attacks: Cleave; Monsters cleave: on" */
export const settingChanges = (settings: Partial<Settings>): string =>
  HOUSE_RULE_KEYS.filter((key) => settings[key] !== undefined)
    .map((key) => `${SETTING_NAMES[key].label}: ${nameOfChoice(key, settings[key])}`)
    .join('; ')
