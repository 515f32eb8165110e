import { hpOf, unrecordedThresholds } from '../../fight/derived'
import { bonusesText, bonusText } from '../../fight/effects/in-force'
import { count, listOf } from '../../fight/names'
import { find } from '../../fight/state'
import { lastOf } from '../../log/by-type'
import { showAc } from '../../rules/d20'
import { signed } from '../../rules/dice'
import { details, facesOf, quoted, type Sentences, slotName, type Telling, theyDo, who } from '../kit/sentences'
import type { D20, D20Event } from './events'
import { inThresholds, workingOf } from './stakes'
import { lastAimedAt } from './volley'

function needed(event: D20<'AttackMade' | 'VolleyBegan'>, { fight }: Telling<D20Event>): string | undefined {
  const { need, ac, bonus, edge, adjusted, sure, bonuses = [], acBonuses } = event
  if (sure) return 'the target was helpless'
  if (need === undefined || bonus === undefined || ac === undefined) return undefined
  const edged = 'aims' in event && event.aims ? ', for the first; the others differ' : edge ? `, with ${edge}` : ''
  const parts = [...bonuses.map(bonusText), ...(adjusted ? [`${signed(adjusted)} from the referee`] : [])]
  const armour = `AC ${showAc(ac, fight.settings.acStyle)}${acBonuses ? ` with ${bonusesText(acBonuses)}` : ''}`
  return `needed ${need}+ (${armour}, ${signed(bonus)}${parts.length > 0 ? `, of which ${listOf(parts)}` : ''}${edged})`
}

export const D20_SENTENCES: Sentences<D20Event> = {
  AttackMade(event, telling) {
    const { actor, target, hit, roll, weapon, missile, stepped, outOfTurn, using, regardless } = event
    const verb = `${stepped ? 'steps and ' : ''}${missile && !using ? (hit ? 'shoots' : 'shoots at and misses') : hit ? 'hits' : 'misses'}`
    return {
      kind: 'attack',
      say: `${outOfTurn ? 'out of turn, ' : ''}${who(telling, actor)} ${verb} ${who(telling, target)}${using ? ` with ${using.name}` : ''}`,
      detail: details(
        weapon,
        roll && facesOf(roll).replace('Rolled', 'rolled'),
        needed(event, telling),
        regardless && 'the referee says that no immunity applies',
      ),
    }
  },
  ThreatsTicked: ({ actor }, telling) => ({
    kind: 'turn',
    say: `the referee says who threatens ${who(telling, actor)}`,
  }),

  VolleyBegan: (event, telling) => ({
    kind: 'attack',
    say: `${theyDo(telling, event.actors, 'attacks', 'attack')} ${who(telling, event.target)}`,
    detail: details(count(event.attacks, 'attack'), event.weapon !== 'attack' && event.weapon, needed(event, telling)),
  }),
  VolleyHit({ target }, telling) {
    const last = lastOf(telling.earlier, 'VolleyHit')
    const turned = target !== lastAimedAt(telling.earlier)
    return { say: `${last ? 'another' : 'one'} hits${turned ? ` ${who(telling, target)}` : ''}` }
  },
  VolleyTurned: ({ target }, telling) => ({ say: `the attacks turn on ${who(telling, target)}` }),
  VolleyRolled: ({ roll }) => ({ quiet: 'the rest miss', detail: facesOf(roll) }),

  StuntAttempted: ({ actor, target, worked, need, roll, note }, telling) => ({
    kind: 'maneuver',
    say: `${who(telling, actor)} ${worked ? 'pulls off' : 'fails'} a stunt on ${who(telling, target)}${quoted(note)}`,
    detail: roll && details(facesOf(roll), need !== undefined && `needed ${need}+`),
  }),
  Recovered: ({ actor }, telling) => ({ kind: 'condition', say: `${who(telling, actor)} recovers from the stunt` }),

  ManeuverRolled({ actor, target, kind, need, terms, roll, successes, note, ...rest }, telling) {
    const working = terms ? workingOf(terms, need) : rest.working
    const [does, tries] =
      kind === 'maim' ? ['maims', 'fails to maim'] : ['lands a Killing Blow on', 'fails a Killing Blow on']
    const outcome = ['no successes', 'one success', 'two successes'][successes]
    return {
      kind: 'maneuver',
      opening: `${who(telling, actor)} ${successes > 0 ? does : tries} ${who(telling, target)}${quoted(note)}`,
      detail: details(roll && facesOf(roll), `needed ${need}+${working && ` (${working})`}: ${outcome}`),
    }
  },
  ShieldSundered: ({ actor }, telling) => ({ say: `${who(telling, actor)}’s shield is sundered` }),
  CostPaid({ actor, steps, amount, thresholds }, telling) {
    const fighter = find(telling.fight, actor)
    const name = who(telling, actor)
    const hp = fighter && hpOf(fighter)
    if (steps === 0) return { say: `${name} is unhurt` }
    if (hp !== undefined && amount !== undefined)
      return {
        say: `${name} drops from ${hp} to ${Math.max(0, hp - amount)} hp`,
        detail: `Paid ${count(steps, 'threshold')}`,
      }
    const most = fighter?.maxHp
    const cost = inThresholds({
      thresholdsOwed: steps,
      thresholds: thresholds ?? (most === undefined ? undefined : unrecordedThresholds(most)),
    })
    return { say: `${name} drops ${steps === 1 ? 'one hp threshold' : 'two hp thresholds'} (${cost})` }
  },

  MoraleChecked({ unit, score, bonuses, roll, held }, telling) {
    const { name, many } = slotName(telling, unit)
    const verb = held ? (many ? 'hold firm' : 'holds firm') : many ? 'fail morale' : 'fails morale'
    return {
      kind: 'morale',
      say: `${name} ${verb}${roll ? ` (${roll.total} against ${score})` : ''}`,
      detail: details(roll && facesOf(roll), bonusesText(bonuses)),
    }
  },
  MoraleWaived: ({ unit }, telling) => ({ kind: 'turn', say: `no morale check for ${slotName(telling, unit).name}` }),
}
