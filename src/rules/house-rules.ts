import type { Settings } from './settings'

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

export interface Choice<Value> {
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
  /** Absent for a rule that is simply on or off. A setting that is absent is at its first choice. */
  choices?: Choice<Value>[]
}

export type HouseRuleKey = Exclude<keyof Settings, 'game'>

export const HOUSE_RULES: { [Key in HouseRuleKey]: HouseRule<Settings[Key]> } = {
  host: {
    game: 'd20',
    label: 'The host game',
    explains: 'Whose tables fill in to-hit and saves. Either takes both plug-ins.',
    whose: 'sunder',
    choices: [
      {
        value: 'sw',
        label: 'Swords & Wizardry',
        explains: 'One save. Only Fighters and monsters have tables.',
        whose: 'custom',
      },
      {
        value: 'bx',
        label: 'B/X and OSE',
        explains: 'Five saves. A class and a level give all the numbers.',
        whose: 'bx',
      },
    ],
  },
  atZero: {
    label: 'A character at 0 hp',
    explains: 'It holds for all of the party but monsters. Rest never raises the dead.',
    whose: 'sunder',
    choices: [
      { value: 'down', label: 'Is down', explains: 'Only you call them dead.' },
      { value: 'dead', label: 'Is dead' },
      { value: 'minus level', label: 'Dies at minus their level', explains: 'Hit points go below 0.' },
      { value: 'bleeding', label: 'Bleeds', explains: '1 hp a round until aided or healed, and dies at −10.' },
    ],
  },
  maneuvers: {
    game: 'd20',
    label: 'Lethal Maneuvers',
    explains: 'Player Fighters may risk hit points to maim or kill outright.',
    whose: 'lethal',
  },
  extraAttacks: {
    game: 'd20',
    label: 'Extra attacks',
    explains: 'How a Fighter comes by more than one attack. One rule holds at a time.',
    whose: 'sunder',
    choices: [
      {
        value: 'weaker',
        label: 'Weaker foes',
        explains: 'One attack a level, on foes of up to half that level.',
        whose: 'lethal',
      },
      {
        value: 'budget',
        label: 'Hit dice budget',
        explains: 'Each attack spends its target’s HD from the Fighter’s level.',
        whose: 'majestic',
      },
      {
        value: 'threats',
        label: 'Threats first',
        explains: 'The budget, used up by the biggest threats; each foe once.',
        whose: 'comments',
      },
      {
        value: 'cleave',
        label: 'Cleave',
        explains: 'A kill earns a step and another attack, up to level times.',
        whose: 'comments',
      },
      { value: 'classic', label: 'Classic', explains: 'One attack a level, on foes of 1 HD or less.', whose: 'custom' },
      {
        value: 'adnd',
        label: 'AD&D',
        explains: 'One a level below 1 HD; otherwise 3 in 2 rounds from level 7, 2 from 13.',
        whose: 'comments',
      },
      { value: 'none', label: 'None', explains: 'One attack a turn.', whose: 'sunder' },
    ],
  },
  initiative: {
    game: 'd20',
    label: 'Initiative',
    explains: 'A d6 every round, high first. Ties are simultaneous.',
    whose: 'sunder',
    choices: [
      { value: 'side', label: 'By side', explains: 'One die for the party and one for the foes.', whose: 'custom' },
      {
        value: 'majestic',
        label: 'Majestic',
        explains: 'A die each. Fighters add their to-hit, monsters half their HD.',
        whose: 'majestic',
      },
      { value: 'individual', label: 'Individual', explains: 'A die each, with no bonus.', whose: 'sunder' },
    ],
  },
  fighterDamage: {
    game: 'd20',
    label: 'Fighter damage bonus',
    explains: 'Sunder adds 1 damage for each 3 full levels to a Fighter’s blows.',
    whose: 'comments',
  },
  monstersCleave: {
    game: 'd20',
    label: 'Monsters cleave',
    explains: 'Under Cleave, monsters earn attacks too, up to their whole HD.',
    whose: 'comments',
  },
  stunts: {
    game: 'd20',
    label: 'Stunts',
    explains: 'How a trip, shove or feint is settled.',
    whose: 'lethal',
    choices: [
      { value: 'table', label: 'The table’s own check', explains: 'Enter success or failure.' },
      { value: 'die', label: 'One die', explains: 'A d6 against the maneuver’s number, with no gate and no cost.' },
    ],
  },
  advantageOnStaggered: {
    game: 'd20',
    label: 'Advantage against the Staggered',
    explains: 'Attacks on a Staggered target roll two d20 and keep the higher.',
    whose: 'lethal',
  },
  staggeredDisadvantage: {
    game: 'd20',
    label: 'The Staggered attack with disadvantage',
    explains: 'A Staggered attacker rolls two d20 and keeps the lower.',
    whose: 'lethal',
  },
  halfHdFoe: {
    game: 'd20',
    label: 'The “half-HD foe”',
    explains: 'Whom a maneuver needs only 2+ against. The author does not say.',
    whose: 'sunder',
    choices: [
      {
        value: 'half level',
        label: 'Half the Fighter’s level',
        explains: 'A Lower foe of up to half the level, or any under one die.',
      },
      { value: 'under one die', label: 'Under one hit die', explains: 'Only creatures of less than one die.' },
    ],
  },
  moraleReminders: {
    game: 'd20',
    label: 'Morale reminders',
    explains: 'At a group’s first death, when half are out, and when its leader falls.',
    whose: 'sunder',
  },
  acStyle: {
    game: 'd20',
    label: 'Armour class',
    explains: 'How AC is shown and typed. The two add up to 19.',
    whose: 'custom',
    choices: [
      { value: 'ascending', label: 'Ascending' },
      { value: 'descending', label: 'Descending' },
      { value: 'both', label: 'Both' },
    ],
  },
  dexTest: {
    game: 'heartbreaker',
    label: 'DEX test',
    explains: 'A pass acts before the monsters, a failure after. The author does not say how often.',
    whose: 'sunder',
    choices: [
      { value: 'every round', label: 'Every round' },
      { value: 'once', label: 'Once a fight' },
    ],
  },
  foesCrit: {
    game: 'heartbreaker',
    label: 'Foes crit',
    explains: 'In a defence, a kept die that matches the Locator is the foe’s crit.',
    whose: 'sunder',
  },
  countersChain: {
    game: 'heartbreaker',
    label: 'A Counter can be Countered',
    explains: 'A Counter that deals exactly 1 offers another.',
    whose: 'sunder',
  },
  calledShots: {
    game: 'heartbreaker',
    label: 'Maiming and killing',
    explains: 'How the two successes are rolled.',
    whose: 'sunder',
    choices: [
      { value: 'two tests', label: 'Two Fighting tests' },
      { value: 'one pool', label: 'One pool, two 6s' },
    ],
  },
  secondTestAlways: {
    game: 'heartbreaker',
    label: 'A failed attempt risks a wound too',
    explains: 'The second test is made even when the first fails.',
    whose: 'sunder',
  },
  hirelingLocators: {
    game: 'heartbreaker',
    label: 'Hirelings roll their own Locator',
    explains: 'Slower: each hireling’s die crits on a Locator of its own.',
    whose: 'heartbreaker',
  },
  playersKeepHp: {
    label: 'Players keep their own hp',
    explains: 'The default for new characters: Sunder counts damage taken and never asks for hp.',
    whose: 'sunder',
  },
}

const isHouseRule = (key: string): key is HouseRuleKey => key in HOUSE_RULES

export const HOUSE_RULE_KEYS: HouseRuleKey[] = Object.keys(HOUSE_RULES).filter(isHouseRule)

export const houseRulesFor = ({ game }: Settings): HouseRuleKey[] =>
  HOUSE_RULE_KEYS.filter((key) => (HOUSE_RULES[key].game ?? game) === game)

/** "Extra attacks: Cleave; Monsters cleave: on" */
export const settingChanges = (settings: Partial<Settings>): string =>
  HOUSE_RULE_KEYS.filter((key) => settings[key] !== undefined)
    .map((key) => {
      const { label, choices }: HouseRule<unknown> = HOUSE_RULES[key]
      return `${label}: ${choices?.find(({ value }) => value === settings[key])?.label ?? (settings[key] ? 'on' : 'off')}`
    })
    .join('; ')
