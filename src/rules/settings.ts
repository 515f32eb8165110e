import * as v from 'valibot'

export const EXTRA_ATTACK_RULES = ['weaker', 'budget', 'threats', 'cleave', 'classic', 'adnd', 'none'] as const
export type ExtraAttackRuleName = (typeof EXTRA_ATTACK_RULES)[number]

export const Settings = v.object({
  /** The name that its game is registered under. */
  game: v.string(),
  playersKeepHp: v.boolean(),
  /** What becomes of a character at 0 hp. Absent for down. */
  atZero: v.optional(v.picklist(['down', 'dead', 'minus level', 'bleeding'])),

  /** Absent for Swords & Wizardry. */
  host: v.optional(v.picklist(['sw', 'bx'])),
  maneuvers: v.boolean(),
  extraAttacks: v.picklist(EXTRA_ATTACK_RULES),
  initiative: v.picklist(['side', 'majestic', 'individual']),
  acStyle: v.picklist(['ascending', 'descending', 'both']),
  moraleReminders: v.boolean(),
  /** Stunts, and the mark of Staggered. Absent for used. */
  staggering: v.optional(v.picklist(['used', 'left out'])),
  stunts: v.picklist(['table', 'die']),
  advantageOnStaggered: v.boolean(),
  staggeredDisadvantage: v.boolean(),
  halfHdFoe: v.picklist(['half level', 'under one die']),
  monstersCleave: v.boolean(),
  fighterDamage: v.boolean(),
  /** The experience at which each level begins, from level 2, for the classes that do not go by B/X's. */
  thresholds: v.optional(v.array(v.object({ name: v.string(), xp: v.array(v.number()) }))),

  dexTest: v.picklist(['every round', 'once']),
  foesCrit: v.boolean(),
  countersChain: v.boolean(),
  calledShots: v.picklist(['two tests', 'one pool']),
  secondTestAlways: v.boolean(),
  hirelingLocators: v.boolean(),
})
export type Settings = v.InferOutput<typeof Settings>

const DEFAULTS: Settings = {
  game: 'd20',
  playersKeepHp: false,
  maneuvers: true,
  extraAttacks: 'weaker',
  initiative: 'side',
  acStyle: 'ascending',
  moraleReminders: true,
  stunts: 'table',
  advantageOnStaggered: false,
  staggeredDisadvantage: false,
  halfHdFoe: 'half level',
  monstersCleave: false,
  fighterDamage: false,
  dexTest: 'every round',
  foesCrit: true,
  countersChain: false,
  calledShots: 'two tests',
  secondTestAlways: true,
  hirelingLocators: false,
}

export const PRESET_NAMES = ['Lethal Fighters', 'Majestic', 'Heartbreaker', 'B/X and OSE'] as const
export type PresetName = (typeof PRESET_NAMES)[number]

export const PRESETS: Record<PresetName, Settings> = {
  'Lethal Fighters': DEFAULTS,
  Majestic: { ...DEFAULTS, maneuvers: false, extraAttacks: 'budget', initiative: 'majestic', staggering: 'left out' },
  Heartbreaker: { ...DEFAULTS, game: 'heartbreaker', maneuvers: false, extraAttacks: 'none' },
  'B/X and OSE': { ...DEFAULTS, host: 'bx', maneuvers: false, extraAttacks: 'none', staggering: 'left out' },
}
