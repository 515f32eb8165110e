import { For, type JSX } from 'solid-js'
import { UNDEAD_IMMUNITIES } from '../../fight/effects/resistance'
import { capitalised, listOf } from '../../fight/names'
import type { Ability } from '../../rules/abilities/ability'
import { abilityText } from '../../rules/abilities/action-words'
import { ACTIONS } from '../../rules/abilities/actions'
import { ROUNDS_IN } from '../../rules/abilities/effect'
import { lastsText, OUR_EFFECTS, partsText } from '../../rules/abilities/effect-words'
import { EFFECTS } from '../../rules/abilities/effects'
import { DAMAGE_KINDS } from '../../rules/abilities/kinds'
import { MONSTER_POWERS, REGENERATION } from '../../rules/abilities/powers'
import { rankOfUndead, turningOf } from '../../rules/abilities/turning'
import { numbersTo } from '../kit/controls'
import { Table } from '../kit/Table'
import type { Article } from './article'

// The game beneath the three authors' rules. Every list here is the data that the rules run on.

const Entries = (props: { entries: readonly (readonly [string, string])[] }): JSX.Element => (
  <dl class="facts">
    <For each={props.entries}>
      {([name, text]) => (
        <>
          <dt>{name}</dt>
          <dd>{capitalised(text)}</dd>
        </>
      )}
    </For>
  </dl>
)

const entriesFor = (abilities: readonly Ability[]): [string, string][] =>
  abilities.map((ability) => [ability.name, abilityText(ability)])

const EffectsTable = (): JSX.Element => (
  <Entries
    entries={EFFECTS.map((effect) => [
      `${effect.name}${OUR_EFFECTS.includes(effect.name) ? '*' : ''}`,
      `${partsText(effect.does) || 'a plain label'}; ${lastsText(effect)}`,
    ])}
  />
)

const UNDEAD_BY_RANK = [1, 2, 2, 3, 4, 5, 6, 7].map((dice, place) => {
  const hasRider = place === 2
  return {
    heading: `${dice}${hasRider ? '*' : dice === 7 ? '–9' : ''}`,
    rank: rankOfUndead({ dice, modifier: 0 }, hasRider),
  }
})
const TURNING_SIGNS: Partial<Record<string, string>> = { turned: 'T', destroyed: 'D', fails: '–' }

const ActionsTables = (): JSX.Element => (
  <>
    <Entries entries={entriesFor(ACTIONS)} />
    <Table
      caption="Turning, by the undead’s HD. A number is needed on 2d6, T turns and D destroys. 2* has a rider."
      head={['Level', ...UNDEAD_BY_RANK.map(({ heading }) => heading)]}
      rows={numbersTo(11).map((level) => [
        level,
        ...UNDEAD_BY_RANK.map(({ rank }) => turningOf(rank, level)).map((result) => TURNING_SIGNS[result] ?? result),
      ])}
    />
  </>
)

export const ABILITY_ARTICLES: Record<string, Article> = {
  effects: {
    title: 'Effects',
    text: [
      [
        'bx',
        `An effect changes the numbers that it names, and the working shows it. The same effect twice does not add up. A turn is ${ROUNDS_IN.turns} rounds. One who is helpless cannot act, and melee hits them without a roll.`,
      ],
      [
        'sunder',
        'Sunder rolls durations. Someone who cannot act is passed over, and each round of that costs exactly one turn. Any other effect ends when its causer’s turn comes round. Damage and healing tick as a round begins. One who cannot attack counts as fled if the fight ends, and a monster in that state is passed over.',
      ],
      [
        'sunder',
        'An effect with time left stays on the party after the fight. The next fight offers to end them all, and a rest or a new day does. A charm changes whom someone fights for, and not who they are. Extra hp are the first to be lost. The effects marked * have numbers of ours.',
      ],
      [
        'sunder',
        'In the Heartbreaker, to-hit, AC, saves, morale and extra damage dice are only shown. The rest works there too.',
      ],
    ],
    Tables: EffectsTable,
  },
  actions: {
    title: 'Spells and other actions',
    text: [
      [
        'bx',
        'An action takes the place of attacking. A spell’s damage is also magic. Magic missile has one missile, three from level 6 and five from 11. Hold person takes one target or 1d4. Sleep and turning count whole HD, and at least 1 each; turning always takes one.',
      ],
      [
        'sunder',
        'Sunder keeps no spell books or slots. Give an action uses a day and it counts them, until a new day. Missiles are shared out evenly among their targets. Whatever an immunity or a limit would stop is said first, and “Does not apply” sets it aside.',
      ],
    ],
    Tables: ActionsTables,
  },
  powers: {
    title: 'Monsters’ powers',
    text: [
      [
        'bx',
        `Damage may be ${listOf(DAMAGE_KINDS)}, or several at once, and an immunity goes by its kinds. Holy water hurts any undead. The undead are immune to ${listOf(UNDEAD_IMMUNITIES)}, and ghouls cannot paralyse elves. A dragon’s breath deals its present hp.`,
      ],
      [
        'bx',
        `A troll regains ${REGENERATION.amount} hp a round, starting ${REGENERATION.after} rounds after it is first hurt, and never what ${REGENERATION.except.join(' or ')} took. At 0 hp it rises in ${REGENERATION.rises} rounds, unless one of those felled it or is put to it. A drained level takes its to-hit and saves with it, and leaves XP at the middle of the new level.`,
      ],
      [
        'sunder',
        'A drained level takes the maximum hp divided by the level, rounded down, and never fells by itself. At level 0 you are asked. A Killing Blow only brings a troll to 0 hp. A maim can take away any ability.',
      ],
      [
        'sunder',
        'A weapon’s kinds are read from its name, as in “silver dagger” and “sword +1”, or from words after its dice: “sword 1d8 fire”. A silver or magic weapon still cuts a foe that is immune to its fire. A rider is always asked about, and one that is left does not apply.',
      ],
    ],
    Tables: () => <Entries entries={entriesFor(MONSTER_POWERS)} />,
  },
}
