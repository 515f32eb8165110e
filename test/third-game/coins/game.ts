import * as v from 'valibot'
import { setup } from 'xstate'
import { spendTurns } from '../../../src/fight/acting'
import { definersFor } from '../../../src/fight/action'
import { requirePair } from '../../../src/fight/checks'
import * as input from '../../../src/fight/inputs'
import { anyOpponentOf, waitingIn } from '../../../src/fight/turns'
import { finishes } from '../../../src/games/kit/questions'
import { showing, withheld } from '../../../src/games/kit/secrets'
import { who } from '../../../src/games/kit/sentences'
import { COMMON_FIELDS } from '../../../src/games/kit/sheet-fields'
import { lastOf } from '../../../src/log/by-type'
import { event } from '../../../src/log/entry'
import { unchanged } from '../../../src/log/model'

// Coins: toss one at a foe. Heads hurts them for 2, and the tosser may then pocket it.

const CoinTossed = event('CoinTossed', { actor: v.string(), target: v.string(), heads: v.boolean() })
const PurseFilled = event('PurseFilled', { actor: v.string(), coins: v.array(v.string()) })

const { action, answer } = definersFor()

export const COINS = {
  name: 'coins',
  since: 2,
  events: [CoinTossed, PurseFilled],
  initial: () => ({ purses: {} }),
  evolvers: {
    CoinTossed: unchanged,
    // It keeps the event's own array, and pushes to it later, as Immer allows.
    PurseFilled({ actor, coins }, { purses }) {
      if (purses[actor]) purses[actor].push(...coins)
      else purses[actor] = coins
    },
  },

  actions: {
    Toss: action({
      fields: { actor: input.id, target: input.id },
      when: 'inRound',
      check: ({ command, fight }) => requirePair(fight, command),
      rules({ fight, chance, checked: { actor, target } }) {
        const heads = chance.roll(2) === 1
        const harm = heads
          ? [{ type: 'DamageDealt', targets: [target.id], amount: 2, by: actor.id, cause: 'attack' }]
          : []
        return [
          { type: 'CoinTossed', actor: actor.id, target: target.id, heads },
          ...harm,
          ...spendTurns(fight, [actor]),
        ]
      },
    }),
    Pocket: answer('pocket', {
      fields: { kept: v.boolean() },
      rules: ({ command, about }) => [
        ...(command.kept ? [{ type: 'PurseFilled', actor: about.actor, coins: ['penny'] }] : []),
        { type: 'ActionFinished' },
      ],
    }),
  },

  subjects: { pocket: CoinTossed },
  questions: {
    pocket: {
      ask: ({ facts: [about] }) => ({ about, involves: [about.actor] }),
      ifLeft: () => ({ type: 'Pocket', kept: false }),
      ifLeftText: 'the coin rolls away',
    },
  },
  questionChart: setup({
    guards: { finishes, isHeads: ({ event }) => !!lastOf(event.facts, 'CoinTossed')?.heads },
  }).createMachine({
    id: 'question',
    initial: 'none',
    states: {
      none: { on: { acted: { guard: 'isHeads', target: 'pocket' } } },
      pocket: { on: { acted: { guard: 'finishes', target: 'none' } } },
    },
  }),

  enlist: (block) => block,
  slots: () => [],
  hasSwings: () => false,
  saveOf: () => undefined,
  keepsOrder: () => true,
  explain: () => undefined,

  form: { fields: { note: COMMON_FIELDS.note } },
  sheet: {
    rankName: 'HD',
    follower: 'Retainer',
    rollsWeaponDice: false,
    defenceOf: () => undefined,
    summaryOf: () => [],
    guardOf: () => [],
    factsOf: () => [],
  },
  sentences: {
    CoinTossed: ({ actor, target, heads }, telling) => ({
      kind: 'attack',
      say: `${who(telling, actor)} tosses ${heads ? 'heads' : 'tails'} at ${who(telling, target)}`,
    }),
    PurseFilled: ({ actor }, telling) => ({ say: `${who(telling, actor)} pockets the coin` }),
  },
  review: {
    shown: { CoinTossed: showing('actor', 'target', 'heads'), PurseFilled: withheld },
  },
  player: {
    missingNumbers: () => [],
    next(fight) {
      const [actor] = waitingIn(fight)
      return actor
        ? { type: 'Toss', actor: actor.id, target: anyOpponentOf(fight, actor).id }
        : { type: 'CallInitiative', first: 'party' }
    },
    answers: { pocket: () => ({ type: 'Pocket', kept: true }) },
    bearable: 'it is a penny',
    leavesOut: 'Every coin is pocketed.',
  },
}
