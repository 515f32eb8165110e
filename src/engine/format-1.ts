import type { CoreFight } from '../fight/state'
import type { FightEvent } from '../games/registry'
import type { PhaseChange } from '../log/phase'

/**
 * FROZEN. An entry of format 1 records no phase, so this reads one from each of its events, as that release did.
 * It must not follow later changes to the charts. Undefined where the event moved nothing.
 */
export function format1Phase(event: FightEvent, { question, endedIn, roster }: CoreFight): PhaseChange | undefined {
  const ask = (name: string, about: unknown, involves = question?.involves ?? []): PhaseChange => ({
    question: { name, involves, about },
  })
  const was = Object(question?.about)
  const goOn = (more: object, name = question?.name): PhaseChange | undefined =>
    question && name ? ask(name, { ...was, ...more }) : undefined
  switch (event.type) {
    case 'InitiativeSettled':
      return { stage: 'acting' }
    case 'RoundBegan':
      return { stage: 'initiative' }
    case 'FightEnded':
      return { stage: 'ended' }
    case 'FightReopened':
      return { stage: endedIn }
    case 'ActionFinished':
    case 'ActionAbandoned':
      return { question: null }

    case 'ManeuverRolled':
      if (event.shieldOffered) return ask('shield', event, [event.actor, event.target])
      return event.successes > 0
        ? ask(event.kind === 'maim' ? 'damage' : 'fate', event, [event.actor, event.target])
        : undefined
    case 'CostPaid':
      return question?.name === 'shield' && was.successes > 0
        ? goOn({}, was.kind === 'maim' ? 'damage' : 'fate')
        : undefined
    case 'VolleyBegan':
      return ask('hits', { ...event, hits: 0, misses: 0 }, [...event.actors, event.target])
    case 'VolleyHit':
      return goOn({ target: event.target, hits: was.hits + 1 })
    case 'VolleyRolled':
      return goOn({ misses: was.misses + (event.misses ?? 0) })
    case 'MoraleChecked': {
      const member = roster.find(({ id, group }) => (group?.id ?? id) === event.unit)
      return member && !event.held ? ask('rout', event, [member.id]) : undefined
    }

    case 'BlowBegan':
      return ask('dice', { ...event, critRolls: [] }, [event.actor, event.target])
    case 'PoolRolled':
      return goOn({ pool: event }, 'keep')
    case 'DieKept':
      return event.crit ? goOn({ kept: event }, 'crit') : undefined
    case 'CritRolled':
      return goOn({ critRolls: [...(was.critRolls ?? []), event.face] })
    case 'CounterOffered':
      return ask('counter', event, [event.actor, event.target])
    case 'GearNicked':
      return question && event.checks ? ask('quality', { ...event, counter: was }) : undefined
    case 'NameOffered':
      return ask('name', event, [event.actor, ...event.hirelings])
    case 'CalledShotRolled':
      return event.wounded ? ask('wound', event, [event.actor]) : undefined
    case 'HirelingTested':
      return !event.passed && event.atStake ? ask('nerve', event, [event.hireling]) : undefined
    default:
      return undefined
  }
}
