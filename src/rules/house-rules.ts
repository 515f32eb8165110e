import { usesStaggered } from './in-play'
import { HOUSE_RULE_KEYS, type HouseRuleKey, nameOfChoice, SETTING_NAMES } from './setting-names'
import type { PresetName, Settings } from './settings'

export const AUTHORS = {
  lethal: 'Lethal Fighters 3.0, by Gundobad Games',
  majestic: 'Majestic Fantasy, by Bat in the Attic',
  comments: 'A commenter on the Majestic post',
  heartbreaker: 'The Heartbreaker, by Two Smoking Boots',
  custom: 'Customary in Swords & Wizardry',
  bx: 'B/X, from the Old-School Essentials SRD by Necrotic Gnome',
  sunder: 'Sunder’s own',
} as const
export type Author = keyof typeof AUTHORS

interface Choice<Value> {
  value: Value
  label: string
  explains?: string
  whose?: Author
}

export interface HouseRule<Value> {
  label: string
  explains: string
  whose: Author
  /** Absent for a rule of both games. */
  game?: Settings['game']
  /** For one that is a detail of another: whether that is in play. */
  matters?(settings: Settings): boolean
  /** Absent for a rule that is simply on or off. A setting that is absent is at its first choice. */
  choices?: Choice<Value>[]
}

type Explained<Value> = Omit<HouseRule<Value>, 'label' | 'choices'> & { choices?: Omit<Choice<Value>, 'label'>[] }

const EXPLAINED: { [Key in HouseRuleKey]: Explained<Settings[Key]> } = {
  host: {
    game: 'd20',
    explains: 'Whose tables fill in to-hit and saves. Every other rule here works with either.',
    whose: 'sunder',
    choices: [
      {
        value: 'sw',
        explains: 'One save. Only Fighters and monsters have tables.',
        whose: 'custom',
      },
      {
        value: 'bx',
        explains: 'Five saves. A class and a level give all the numbers.',
        whose: 'bx',
      },
    ],
  },
  atZero: {
    explains: 'It holds for all of the party but monsters. Rest never raises the dead.',
    whose: 'sunder',
    choices: [
      { value: 'down', explains: 'Only you call them dead.' },
      { value: 'dead' },
      { value: 'minus level', explains: 'Hit points go below 0.' },
      { value: 'bleeding', explains: '1 hp a round until aided or healed, and dies at −10.' },
    ],
  },
  maneuvers: {
    game: 'd20',
    explains: 'Player Fighters may risk hit points to maim or kill outright.',
    whose: 'lethal',
  },
  extraAttacks: {
    game: 'd20',
    explains: 'How a Fighter comes by more than one attack. One rule holds at a time.',
    whose: 'sunder',
    choices: [
      {
        value: 'weaker',
        explains: 'One attack a level, on foes of up to half that level.',
        whose: 'lethal',
      },
      {
        value: 'budget',
        explains: 'Each attack spends its target’s HD from the Fighter’s level.',
        whose: 'majestic',
      },
      {
        value: 'threats',
        explains: 'The budget, used up by the biggest threats; each foe once.',
        whose: 'comments',
      },
      {
        value: 'cleave',
        explains: 'A kill earns a step and another attack, up to level times.',
        whose: 'comments',
      },
      { value: 'classic', explains: 'One attack a level, on foes of 1 HD or less.', whose: 'custom' },
      {
        value: 'adnd',
        explains: 'One a level below 1 HD; otherwise 3 in 2 rounds from level 7, 2 from 13.',
        whose: 'comments',
      },
      { value: 'none', explains: 'One attack a turn.', whose: 'sunder' },
    ],
  },
  initiative: {
    game: 'd20',
    explains: 'A d6 every round, high first. Ties are simultaneous.',
    whose: 'sunder',
    choices: [
      { value: 'side', explains: 'One die for the party and one for the foes.', whose: 'custom' },
      {
        value: 'majestic',
        explains: 'A die each. Fighters add their to-hit, monsters half their HD.',
        whose: 'majestic',
      },
      { value: 'individual', explains: 'A die each, with no bonus.', whose: 'sunder' },
    ],
  },
  fighterDamage: {
    game: 'd20',
    explains: 'Sunder adds 1 damage for each 3 full levels to a Fighter’s blows.',
    whose: 'comments',
  },
  monstersCleave: {
    matters: ({ extraAttacks }) => extraAttacks === 'cleave',
    game: 'd20',
    explains: 'Under Cleave, monsters earn attacks too, up to their whole HD.',
    whose: 'comments',
  },
  staggering: {
    game: 'd20',
    matters: ({ maneuvers }) => !maneuvers,
    explains: 'Anyone may trip, shove or feint, and a foe at half its hit points is marked as Staggered.',
    whose: 'lethal',
    choices: [{ value: 'used' }, { value: 'left out' }],
  },
  stunts: {
    matters: usesStaggered,
    game: 'd20',
    explains: 'How a trip, shove or feint is settled.',
    whose: 'lethal',
    choices: [
      { value: 'table', explains: 'Enter success or failure.' },
      { value: 'die', explains: 'A d6 against the maneuver’s number, with no gate and no cost.' },
    ],
  },
  advantageOnStaggered: {
    matters: usesStaggered,
    game: 'd20',
    explains: 'Attacks on a Staggered target roll two d20 and keep the higher.',
    whose: 'lethal',
  },
  staggeredDisadvantage: {
    matters: usesStaggered,
    game: 'd20',
    explains: 'A Staggered attacker rolls two d20 and keeps the lower.',
    whose: 'lethal',
  },
  halfHdFoe: {
    matters: (settings) => settings.maneuvers || (usesStaggered(settings) && settings.stunts === 'die'),
    game: 'd20',
    explains: 'Whom a maneuver needs only 2+ against. The author does not say.',
    whose: 'sunder',
    choices: [
      {
        value: 'half level',
        explains: 'A Lower foe of up to half the level, or any under one die.',
      },
      { value: 'under one die', explains: 'Only creatures of less than one die.' },
    ],
  },
  moraleReminders: {
    game: 'd20',
    explains: 'At a group’s first death, when half are out, and when its leader falls.',
    whose: 'sunder',
  },
  acStyle: {
    game: 'd20',
    explains: 'How AC is shown and typed. The two add up to 19.',
    whose: 'custom',
    choices: [{ value: 'ascending' }, { value: 'descending' }, { value: 'both' }],
  },
  dexTest: {
    game: 'heartbreaker',
    explains: 'A pass acts before the monsters, a failure after. The author does not say how often.',
    whose: 'sunder',
    choices: [{ value: 'every round' }, { value: 'once' }],
  },
  foesCrit: {
    game: 'heartbreaker',
    explains: 'In a defence, a kept die that matches the Locator is the foe’s crit.',
    whose: 'sunder',
  },
  countersChain: {
    game: 'heartbreaker',
    explains: 'A Counter that deals exactly 1 offers another.',
    whose: 'sunder',
  },
  calledShots: {
    game: 'heartbreaker',
    explains: 'How the two successes are rolled.',
    whose: 'sunder',
    choices: [{ value: 'two tests' }, { value: 'one pool' }],
  },
  secondTestAlways: {
    game: 'heartbreaker',
    explains: 'The second test is made even when the first fails.',
    whose: 'sunder',
  },
  hirelingLocators: {
    game: 'heartbreaker',
    explains: 'Slower: each hireling’s die crits on a Locator of its own.',
    whose: 'heartbreaker',
  },
  playersKeepHp: {
    explains: 'The default for new characters: Sunder counts damage taken and never asks for hp.',
    whose: 'sunder',
  },
}

export function houseRule<Key extends HouseRuleKey>(key: Key): HouseRule<Settings[Key]> {
  const rule: Explained<Settings[Key]> = EXPLAINED[key]
  const choices = rule.choices?.map((choice) => ({ ...choice, label: nameOfChoice(key, choice.value) }))
  return { ...rule, label: SETTING_NAMES[key].label, choices }
}

export const houseRulesFor = (settings: Settings): HouseRuleKey[] =>
  HOUSE_RULE_KEYS.filter((key) => {
    const { game = settings.game, matters } = EXPLAINED[key]
    return game === settings.game && (matters?.(settings) ?? true)
  })

export const PRESET_BLURBS: Record<PresetName, string> = {
  'Lethal Fighters': 'd20. Fighters risk hit points to maim or kill outright.',
  Majestic: 'd20. Fighters spend a budget of hit dice on attacks.',
  Heartbreaker: 'Pools of d6. Players roll everything, and Counter.',
  'B/X and OSE': 'd20, with five saves and one attack each.',
}
