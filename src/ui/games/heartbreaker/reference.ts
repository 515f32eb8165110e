import type { Article } from '../../rules/article'
import { BlowsTables, HirelingsTables, MaimingAndKillingTables } from './tables'

export const HEARTBREAKER_ARTICLES = {
  blows: {
    title: 'Attack and defence',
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
    Tables: BlowsTables,
  },
  counters: {
    title: 'Counters and wear',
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
    Tables: MaimingAndKillingTables,
  },
  parts: {
    title: 'Parts and emblematic monsters',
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
    Tables: HirelingsTables,
  },
} satisfies Record<string, Article>

export type HeartbreakerTopic = keyof typeof HEARTBREAKER_ARTICLES
