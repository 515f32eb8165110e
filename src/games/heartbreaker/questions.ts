import { lastOf } from '../../log/by-type'
import type { Asking, QuestionDefinitions } from '../kit/questions'
import { riderQuestion } from '../kit/questions'
import type { HeartbreakerCommand } from './actions'
import { bestDie } from './blow'
import type { Heartbreaker, HeartbreakerEvent } from './events'
import type { Exchange, HeartbreakerFight, HeartbreakerSubjects } from './state'

type HeartbreakerAsking = Asking<HeartbreakerFight, HeartbreakerEvent, HeartbreakerSubjects>

const counterIn = ({ facts, answered }: HeartbreakerAsking): Heartbreaker<'CounterOffered'> | undefined =>
  answered?.name === 'rider' ? answered.about.counter : lastOf(facts, 'CounterOffered')

function askAboutBlow({ facts, answered }: HeartbreakerAsking): { involves: string[]; about: Exchange } | undefined {
  let blow = answered && answered.name !== 'rider' && answered.about.type === 'BlowBegan' ? answered.about : undefined
  for (const fact of facts)
    if (fact.type === 'BlowBegan') blow = { critRolls: [], ...fact }
    else if (blow && fact.type === 'PoolRolled') blow = { ...blow, pool: fact }
    else if (blow && fact.type === 'DieKept') blow = { ...blow, kept: fact }
    else if (blow && fact.type === 'CritRolled') blow = { ...blow, critRolls: [...blow.critRolls, fact.face] }
  return blow && { about: blow, involves: [blow.actor, blow.target] }
}

export const HEARTBREAKER_QUESTIONS: QuestionDefinitions<
  HeartbreakerFight,
  HeartbreakerEvent,
  HeartbreakerCommand,
  HeartbreakerSubjects
> = {
  dice: {
    ask: askAboutBlow,
    ifLeft: () => ({ type: 'ThrowDice', withoutAsking: true }),
    ifLeftText: 'Sunder rolls the dice',
  },
  keep: {
    ask: askAboutBlow,
    ifLeft: (blow, fight) => ({ type: 'KeepDie', place: bestDie(fight, blow) }),
    ifLeftText: 'the best die is kept',
  },
  crit: { ask: askAboutBlow, ifLeft: () => ({ type: 'RollCrit' }), ifLeftText: 'Sunder rolls the crit' },
  counter: {
    ask(asking) {
      const about = counterIn(asking)
      return about && { about, involves: [about.actor, about.target] }
    },
    ifLeft: () => ({ type: 'AnswerCounter', taken: false }),
    ifLeftText: 'there is no Counter',
  },
  quality: {
    ask({ facts, answered }) {
      const nicked = lastOf(facts, 'GearNicked')
      return nicked && answered?.name === 'counter'
        ? { about: { ...nicked, counter: answered.about }, involves: answered.involves }
        : undefined
    },
    ifLeft: () => ({ type: 'CheckQuality' }),
    ifLeftText: 'Sunder rolls its quality',
  },
  name: {
    ask({ facts }) {
      const about = lastOf(facts, 'NameOffered')
      return about && { about, involves: [about.actor, ...about.hirelings] }
    },
    ifLeft: () => ({ type: 'PutOffNaming' }),
    ifLeftText: 'nobody is named yet',
  },
  wound: {
    ask({ facts }) {
      const about = lastOf(facts, 'CalledShotRolled')
      return about && { about, involves: [about.actor] }
    },
    ifLeft: () => ({ type: 'LeaveWoundUnplaced' }),
    ifLeftText: 'the wound’s place is unknown',
  },
  nerve: {
    ask({ facts }) {
      const about = lastOf(facts, 'HirelingTested')
      return about && { about, involves: [about.hireling] }
    },
    ifLeft: () => ({ type: 'BreakHireling', how: 'fled' }),
    ifLeftText: 'they rout',
  },
  rider: riderQuestion((asking: HeartbreakerAsking) => ({ counter: counterIn(asking) })),
}
