import { wornDown } from '../../../fight/derived'
import { count, nameOf } from '../../../fight/names'
import { unrolled } from '../../../fight/order'
import { find } from '../../../fight/state'
import { FACES, percent } from '../../../rules/dice'
import {
  critGoesOn,
  failChance,
  HEAD,
  holdsOn,
  locationAt,
  poolChance,
  WOUND_RISKED,
} from '../../../rules/heartbreaker'
import type { Gear } from '../../../rules/stat-block'
import { choice, type Playable } from '../../kit/moves'
import { openQuestion } from '../../kit/questions'
import type { Seated } from '../../kit/seat'
import { dotted } from '../../kit/sheet'
import type { HeartbreakerCommand } from '../actions'
import { prospectsOf, rollerOf } from '../blow'
import { wearOfCounter } from '../counter'
import { dexSlots } from '../dex'
import type { Heartbreaker } from '../events'
import type { Exchange, HeartbreakerFight, HeartbreakerSubjects } from '../state'
import { locator, outcomeText, poolFigure, throwing } from './blows'

type Asked = Playable<HeartbreakerCommand>

const counterDice = (fight: HeartbreakerFight, blow: Exchange): Asked => ({
  key: 'dice',
  deed: 'The Counter’s dice',
  name: blow.kind === 'attack' ? 'Your Counter' : 'Defend against its Counter',
  ...throwing(fight, blow, (faces) => ({ type: 'ThrowDice', faces })),
})

function keep(fight: HeartbreakerFight, blow: Exchange): Asked {
  const dice = blow.pool?.dice ?? []
  const located = dice[0]?.locator
  const keys = dice.map(({ face, hireling, locator: against }): [string, string] => {
    const owner = find(fight, hireling)
    return [
      `${face}`,
      dotted([outcomeText(prospectsOf(fight, blow, { kept: face, locator: against })), owner && nameOf(owner)]),
    ]
  })
  return {
    key: 'keep',
    deed: 'The die to keep',
    name: 'Which die do you keep?',
    figure: poolFigure(fight, blow),
    note: located ? `Locator ${located}: the ${locationAt(located)}.` : 'The Locator is rolled once a die is kept.',
    prompts: [choice('The dice that Sunder rolled', ...keys)],
    command: ([place = 0]) => ({ type: 'KeepDie', place }),
  }
}

function crit(fight: HeartbreakerFight, blow: Exchange): Asked {
  const { kept = 0, locator: where = 0 } = blow.kept ?? {}
  const hints = FACES.map((face) => {
    const critRolls = [...blow.critRolls, face]
    return critGoesOn(where, critRolls) ? 'Again' : outcomeText(prospectsOf(fight, blow, { kept }, critRolls))
  })
  return {
    key: 'crit',
    name: where === HEAD ? 'A crit to the head: it explodes' : 'A crit',
    prompts: [{ kind: 'die', label: `The die added to ${[kept, ...blow.critRolls].join(' + ')}`, sides: 6, hints }],
    canBeRolled: true,
    command: ([face]) => ({ type: 'RollCrit', face }),
  }
}

const counter = (fight: HeartbreakerFight, offered: Heartbreaker<'CounterOffered'>): Asked => ({
  key: 'counter',
  name: offered.from === 'defence' ? 'You may Counter' : 'Does the referee Counter?',
  deed: 'The Counter',
  shout: 'COUNTER!',
  prompts: [choice('Exactly 1 damage', ['Decline'], ['Counter', wearOfCounter(fight, offered)])],
  command: ([taken]) => ({ type: 'AnswerCounter', taken: taken === 1 }),
})

const quality = (gear: Gear): Asked => ({
  key: 'quality',
  name: `Does the ${gear.name} hold?`,
  note: `${count(gear.nicks, 'nick')}. A roll under that leaves it ${wornDown(gear)}: ${percent(failChance(gear))}.`,
  prompts: [
    {
      kind: 'die',
      label: `Its quality, a d${gear.quality}`,
      sides: gear.quality,
      hints: Array.from({ length: gear.quality }, (_, place) => (holdsOn(gear, place + 1) ? 'holds' : wornDown(gear))),
    },
  ],
  canBeRolled: true,
  command: ([face]) => ({ type: 'CheckQuality', face }),
})

const wound = ({ kind }: Heartbreaker<'CalledShotRolled'>): Asked => ({
  key: 'wound',
  deed: 'The wound’s place',
  name: `You take a ${WOUND_RISKED[kind]} wound`,
  note: 'It lasts, and costs no hit points.',
  prompts: [locator()],
  canBeRolled: true,
  command: ([face]) => ({ type: 'LocateWound', face }),
})

function dexTest({ fight, me }: Seated<HeartbreakerFight>): Asked | undefined {
  if (!unrolled(fight, dexSlots(fight)).some(({ key }) => key === me.id)) return undefined
  const { dex } = me
  return {
    key: 'dex',
    name: 'Test DEX',
    figure: { value: dex ? `${dex}d6` : '?', text: 'for any 6', working: dex ? percent(poolChance(dex)) : undefined },
    prompts: [choice('The test', ['Failed', 'after the monsters'], ['Passed', 'before the monsters'])],
    canBeRolled: true,
    command: ([passed]) => ({
      type: 'TestDex',
      slot: me.id,
      passed: passed === undefined ? undefined : passed === 1 ? [me.id] : [],
    }),
  }
}

export function askedOf(seated: Seated<HeartbreakerFight>): Asked | undefined {
  const { fight, me, onCard } = seated
  const question = openQuestion<HeartbreakerSubjects>(fight)
  switch (question?.name) {
    case undefined:
      return dexTest(seated)
    case 'dice':
      return rollerOf(question.about) === me.id ? counterDice(fight, question.about) : undefined
    case 'keep':
      return rollerOf(question.about) === me.id ? keep(fight, question.about) : undefined
    case 'crit':
      return rollerOf(question.about) === me.id ? crit(fight, question.about) : undefined
    // A foe's Counter is the referee's to take. A card has to be told what they said.
    case 'counter':
      return question.about.actor === me.id || onCard ? counter(fight, question.about) : undefined
    case 'quality':
      return question.about.actor === me.id ? quality(question.about.gear) : undefined
    case 'wound':
      return question.about.actor === me.id ? wound(question.about) : undefined
    case 'name':
    case 'nerve':
    case 'rider':
      return undefined
  }
}
