import { usesStaggered } from '../../../rules/in-play'
import type { Article } from '../../rules/article'
import { BxTables } from './bx-tables'
import { AttackCounts, AttacksTables, ManeuversTables, MoraleTables } from './tables'

export const D20_ARTICLES = {
  attacks: {
    title: 'Attacks and saves',
    text: [
      [
        'custom',
        'An attack hits when d20 plus the bonus reaches the target’s ascending AC. Descending AC is 19 less the ascending, THAC0 is 19 less the bonus, and a shield is worth 1. A monster makes each attack it lists, and its bonus is its whole HD, up to 15.',
      ],
      ['majestic', 'An attribute is worth +1 for every 3 points, up to +3.'],
      [
        'sunder',
        'Scores of 9 to 11 give 0. Strength fills in the melee modifier, which adds to melee attacks and to the damage dice shown. Other classes’ to-hit and every character’s save are typed, or asked for when needed. A bow, crossbow, sling or dart, or a weapon named as thrown, is a missile, and takes the missile modifier. The plus in a weapon’s name adds to hit, and to dice that are written with no bonus.',
      ],
    ],
    Tables: AttacksTables,
  },
  initiative: {
    title: 'Initiative',
    text: [
      [
        'custom',
        'By side: each side rolls a d6 every round, and the higher goes first. Either side may start with a surprise round.',
      ],
      [
        'majestic',
        'A Fighter adds their class to-hit bonus to the die. A monster adds half its whole HD, rounded down.',
      ],
      [
        'sunder',
        'Individual initiative is a d6 each, and one for each group, every round. Ties are simultaneous: anyone put out during the step still acts in it. A latecomer whose place has passed acts as soon as the present step is done.',
      ],
    ],
  },
  morale: {
    title: 'Morale and retainers',
    text: [
      ['custom', 'Morale holds on 2d6 at or under the score. On a failure the whole group flees or surrenders.'],
      [
        'sunder',
        'The score is 7 unless set. Sunder reminds you at a group’s first death, when half of it is out, and when its leader falls. A retainer has an employer and a morale score, and may be level 0. One who is a Fighter has extra attacks but no maneuvers.',
      ],
    ],
    Tables: MoraleTables,
  },
  stunts: {
    title: 'Stunts',
    isInPlay: usesStaggered,
    text: [
      [
        'lethal',
        'Anyone may spend their action on a stunt that makes sense in the fiction. It does no damage, and often leaves the target Staggered. Settle it with your game’s own check, or with one d6 against the number a maneuver would need.',
      ],
      ['lethal', 'A referee may give advantage against the Staggered, or disadvantage to them.'],
      ['sunder', 'The one-die stunt has no gate and no cost.'],
    ],
  },
  maneuvers: {
    title: 'Lethal Maneuvers',
    isInPlay: ({ maneuvers }) => maneuvers,
    text: [
      [
        'lethal',
        'In melee, a player’s Fighter may give up attacking to try a Maiming Strike or a Killing Blow. The foe’s band, which a Fighter can always judge, says whether they may and what each of two d6 needs. A Maimed foe also counts as Staggered.',
      ],
      [
        'lethal',
        'Add 1 to each die against a Staggered or Maimed foe, add 1 at AC 12 or less or if it is vulnerable, and take 1 at AC 18 or more or if it is resistant. A 6 always succeeds and a 1 never does. Against a “half-HD foe” the dice need only 2+.',
      ],
      [
        'lethal',
        'With two successes it works, with normal damage. With one it works and the Fighter pays. With none the Fighter only pays. Paying is a fall of one hp threshold for a maim and two for a kill: full, half, a quarter, 0. Once a day, after the roll, a shield can be sundered to cancel one step.',
      ],
      [
        'sunder',
        'Thresholds round down and equal ones merge; a step goes to the next one below present hp. The maneuver lands even if it drops the Fighter. A Killing Blow needs no damage roll. “Fighter” is a tick on the sheet, so a dwarf or paladin can have it. Who counts as a half-HD foe is a house rule.',
      ],
    ],
    Tables: ManeuversTables,
  },
  'extra attacks': {
    title: 'Extra attacks',
    isInPlay: ({ extraAttacks }) => extraAttacks !== 'none',
    text: [
      [
        'lethal',
        'Weaker foes: one attack for each level, against foes whose HD is no more than half that level, rounded up.',
      ],
      [
        'majestic',
        'Hit dice budget: in melee a Fighter has their level to spend, and every attack, hit or miss, costs the target’s HD, rounded up if it has a plus. The first attack is always allowed. What is left can go on any foe in reach or a five-foot step away. Skilled monsters may have a budget too; instinctive ones keep their routine.',
      ],
      [
        'comments',
        'Threats first: the same budget, but each foe is attacked once, and those able to strike the Fighter use it up from the costliest down. Cleave: each kill earns a step and another attack, up to the Fighter’s level. AD&D: one attack a level against foes below 1 HD, and otherwise a slowly rising rate. Fighters may also deal 1 more damage for every 3 levels.',
      ],
      ['custom', 'Classic: one attack for each level, against foes of 1 HD or less.'],
      [
        'sunder',
        'Targets are picked one at a time, and a player may switch or stop. Anything of 1 HD or less costs 1, and a character costs their level. Threats first stops at the first foe that does not fit, and gives no more attacks than there are threats. Cleave is for melee and counts afresh each turn. AD&D gives two attacks in odd rounds from level 7, and every round from 13. A skilled monster spends its whole HD in place of its routine, under the two budget rules only.',
      ],
    ],
    Tables: AttackCounts,
  },
  'B/X': {
    title: 'B/X’s classes and saves',
    isInPlay: ({ host }) => host === 'bx',
    text: [
      [
        'bx',
        'There are five saves: death, wands, paralysis, breath and spells. A class and a level give them, and the to-hit. A monster saves as a Fighter of its HD, and for its to-hit a plus counts as one more die. Level 0 is a normal human.',
      ],
      [
        'sunder',
        'Typed numbers come before the tables, and a single typed save is used for all five. Fighters, Dwarves, Elves and Halflings all count as Fighters. A Cleric is given Turn undead, and a Thief Backstab.',
      ],
    ],
    Tables: BxTables,
  },
} satisfies Record<string, Article>

export type D20Topic = keyof typeof D20_ARTICLES
