import { idsOf } from '../../fight/state'
import { allOf, lastOf } from '../../log/by-type'
import type { Asking, QuestionDefinitions } from '../kit/questions'
import { riderQuestion } from '../kit/questions'
import type { D20Command } from './actions'
import type { D20, D20Event } from './events'
import { membersOf } from './nerve'
import type { D20Fight, D20Subjects, Volley } from './state'
import { lastAimedAt } from './volley'

type D20Asking = Asking<D20Fight, D20Event, D20Subjects>

function askAboutManeuver({
  facts,
  answered,
}: D20Asking): { involves: string[]; about: D20<'ManeuverRolled'> } | undefined {
  const about = answered?.name === 'shield' ? answered.about : lastOf(facts, 'ManeuverRolled')
  return about && { about, involves: [about.actor, about.target] }
}

function askForHits({ facts, answered }: D20Asking): { involves: string[]; about: Volley } | undefined {
  if (answered?.name !== 'hits') {
    const began = lastOf(facts, 'VolleyBegan')
    const volley = answered?.name === 'rider' ? answered.about.volley : began && { ...began, hits: 0, misses: 0 }
    return volley && { about: volley, involves: [...volley.actors, volley.target] }
  }
  const { about, involves } = answered
  const hits = allOf(facts, 'VolleyHit')
  const misses = about.misses + (lastOf(facts, 'VolleyRolled')?.misses ?? 0)
  return {
    involves,
    about: { ...about, target: lastAimedAt(facts) ?? about.target, hits: about.hits + hits.length, misses },
  }
}

export const D20_QUESTIONS: QuestionDefinitions<D20Fight, D20Event, D20Command, D20Subjects> = {
  shield: {
    ask: askAboutManeuver,
    ifLeft: () => ({ type: 'ChooseShield', sunder: false }),
    ifLeftText: 'the shield is kept',
  },
  damage: { ask: askAboutManeuver, ifLeft: () => ({ type: 'ForgoDamage' }), ifLeftText: 'no damage is dealt' },
  fate: { ask: askAboutManeuver, ifLeft: () => ({ type: 'ChooseFate', fate: 'dead' }), ifLeftText: 'the blow kills' },
  hits: { ask: askForHits, ifLeft: () => ({ type: 'EndVolley' }), ifLeftText: 'the rest miss' },
  rout: {
    ask({ facts, fight }) {
      const about = lastOf(facts, 'MoraleChecked')
      return about && { about, involves: idsOf(membersOf(fight, about.unit)).slice(0, 1) }
    },
    ifLeft: () => ({ type: 'Rout', how: 'fled' }),
    ifLeftText: 'they run',
    secret: true,
  },
  rider: riderQuestion((asking: D20Asking) => ({
    volley: lastOf(asking.facts, 'ActionFinished') ? undefined : askForHits(asking)?.about,
  })),
}
