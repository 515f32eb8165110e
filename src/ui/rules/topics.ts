import type { Author } from '../../rules/house-rules'
import type { Settings } from '../../rules/settings'

export type Topic =
  | 'hit points'
  | 'attacks'
  | 'initiative'
  | 'morale'
  | 'stunts'
  | 'maneuvers'
  | 'extra attacks'
  | 'blows'
  | 'counters'
  | 'maiming and killing'
  | 'parts'
  | 'hirelings'

export interface Article {
  title: string
  /** Absent for both games. */
  game?: Settings['game']
  /** Each paragraph with whose it is. 'sunder' marks a ruling of ours. */
  text: [Author, string][]
}

export const ARTICLES: Record<Topic, Article> = {
  'hit points': {
    title: 'Hit dice, hit points and conditions',
    text: [
      [
        'sunder',
        '“Whole HD” ignores any plus or minus, and is 0 under one die. A character’s HD is their level. Monsters roll d8s for hit points, a d4 for half a die, and have at least 1.',
      ],
      [
        'sunder',
        'At 0 hp a monster is dead and a member of the party is down; only the referee calls a character dead. Half damage rounds down. A foe who flees can be struck until the round is over.',
      ],
      [
        'lethal',
        'A foe is Staggered at half its hit points or less. A stunt can Stagger anyone, until they spend an action to recover. Maimed lasts, and may take an ability away.',
      ],
      [
        'sunder',
        'An effect that lasts some rounds ends when the turn of whoever caused it comes round. The referee can override any gate, number or result, and the log says so.',
      ],
      [
        'sunder',
        'A price once rolled is owed. A question that is skipped or played past gets its usual answer: the shield is kept, a Killing Blow kills, and a wound is taken with its place unknown.',
      ],
    ],
  },
  attacks: {
    title: 'Attacks and saves',
    game: 'd20',
    text: [
      [
        'custom',
        'An attack hits when d20 plus the bonus reaches the target’s ascending AC. Descending AC is 19 less the ascending, THAC0 is 19 less the bonus, and a shield is worth 1. A monster makes each attack it lists, and its bonus is its whole HD, up to 15.',
      ],
      ['majestic', 'An attribute is worth +1 for every 3 points, up to +3.'],
      [
        'sunder',
        'Scores of 9 to 11 give 0. Strength fills in the melee modifier, which adds to melee attacks and to the damage dice shown. Other classes’ to-hit and every character’s save are typed, or asked for when needed. A bow, crossbow, sling or dart, or a weapon named as thrown, is a missile.',
      ],
    ],
  },
  initiative: {
    title: 'Initiative',
    game: 'd20',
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
    game: 'd20',
    text: [
      ['custom', 'Morale holds on 2d6 at or under the score. On a failure the whole group flees or surrenders.'],
      [
        'sunder',
        'The score is 7 unless set. Sunder reminds you at a group’s first death, when half of it is out, and when its leader falls. A retainer has an employer and a morale score, and may be level 0. One who is a Fighter has extra attacks but no maneuvers.',
      ],
    ],
  },
  stunts: {
    title: 'Stunts',
    game: 'd20',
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
    game: 'd20',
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
  },
  'extra attacks': {
    title: 'Extra attacks',
    game: 'd20',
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
  },
  blows: {
    title: 'Attack and defence',
    game: 'heartbreaker',
    text: [
      [
        'heartbreaker',
        'Players roll everything, in pools of d6 where any 6 passes. A DEX test puts a character before the monsters or after them, with no order inside a step. Distance is Near, Close, Far or Distant, and anywhere Close is a turn’s run away.',
      ],
      [
        'heartbreaker',
        'An attack always hits. Roll the Fighting dice and a Hit Locator, and keep one die as damage. If it matches the Locator it is a crit, and another d6 is rolled; on the head that explodes. A Fighting die can be traded for an extra Locator to aim at a limb, with no crit.',
      ],
      [
        'heartbreaker',
        'To defend, roll the Fighting dice, keep one as the foe’s damage, and only then roll the Locator. Armour takes off 1 to 3.',
      ],
      [
        'sunder',
        'Crit dice add, and a head crit goes on while it rolls 6. Armour comes off the total once, and never leaves less than 1. Aiming can be repeated while a die is left, and hitting the limb is only a note. Each attack a monster lists is one defence, and one on the party’s side attacks with Fighting dice of its own. Plain damage and healing stand in for spells and missiles, and provoke no Counter. A blow brings a Close foe Near. One on a foe further off, or with a broken weapon, is an override. A d20 monster wears gambeson from AC 12, maille from 14 and plate from 16.',
      ],
    ],
  },
  counters: {
    title: 'Counters and wear',
    game: 'heartbreaker',
    text: [
      [
        'heartbreaker',
        'Whoever takes exactly 1 damage may Counter, and the table should shout it. Being Countered nicks a character’s weapon; Countering from a defence nicks their armour. Then roll the item’s quality: under its nicks it is damaged, or if already damaged it breaks.',
      ],
      [
        'sunder',
        'A Counter is a free ordinary attack at Near by someone still standing, and a foe’s is a defence roll. One that is declined nicks nothing. Quality is a die, a d6 unless set; the nick is added first, and a check that cannot fail is skipped. Damaged gear works, broken gear gives nothing until repaired, and foes’ gear is not tracked.',
      ],
    ],
  },
  'maiming and killing': {
    title: 'Maiming and killing',
    game: 'heartbreaker',
    text: [
      [
        'heartbreaker',
        'Compare HD, with armour’s added, to see whether it can be tried. A foe at half its hit points is Staggered. It takes two successes: the first does the deed, and the second avoids a wound, grievous for a maim and mortal for a kill.',
      ],
      [
        'sunder',
        'Whole HD are compared, and armour counts on both sides; untrained plate adds nothing. Here Maimed does not make a foe Staggered. Neither deed deals damage, and hirelings add no dice. A wound is a lasting note on a rolled location and costs no hit points; a mortal one to the head is the referee’s call.',
      ],
    ],
  },
  parts: {
    title: 'Parts and emblematic monsters',
    game: 'heartbreaker',
    text: [
      [
        'heartbreaker',
        'A monster’s parts can have HD of their own. Some are guarded, and out of reach until something is done; some are vital, and the monster cannot die while they are whole. An emblematic monster has a cause, and comes back unless that is mended.',
      ],
      [
        'sunder',
        'A part may have its own hit points; a blow to one without falls on the body. A monster with a whole vital part lives on at 0 hp, and dies when its last vital part is destroyed, after which healing does nothing for it. Destroying any other part Maims its owner. The cause is shown at the kill and in the recap.',
      ],
    ],
  },
  hirelings: {
    title: 'Hirelings',
    game: 'heartbreaker',
    text: [
      [
        'heartbreaker',
        'Hirelings take no turn. Each who fights adds a die of another colour to their employer’s attack, and it can crit. One whose die makes an exploding crit, or a kill worth telling of, earns a name.',
      ],
      [
        'heartbreaker',
        'Asking more than their station takes a morale test: they obey, or rout. With their life at stake they do it and then flee, or else rout or give up.',
      ],
      [
        'sunder',
        'They add one die each, to ordinary attacks and Counters; a bearer does only once ordered forward. Any crit to the head counts as exploding. A thrown shield is a note and no more. Morale is a pool, of 2 dice unless set.',
      ],
    ],
  },
}
