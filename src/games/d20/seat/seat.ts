import type { Combatant } from '../../../fight/combatant'
import type { Patch } from '../../../fight/patch'
import { SHIELD_AC } from '../../../rules/d20'
import { MANEUVERS } from '../../../rules/gates'
import { usesStaggered } from '../../../rules/in-play'
import { HEAVY_AC, POOR_AC, thresholdsOf } from '../../../rules/lethal'
import { oneTap, type Playable } from '../../kit/moves'
import { type Call, type GameSeat, type Opening, type Seated, STATE_CALL } from '../../kit/seat'
import type { D20Command } from '../actions'
import { canSunder, hasManeuvers, prospectOf } from '../stakes'
import type { D20Fight } from '../state'
import { askedOf } from './asked'
import { attackOn, attacksTag, weaponsOf } from './attacks'
import { maneuverOn, stuntOn } from './maneuvers'

const ARMOUR_CALL: Call = {
  label: 'Its armour',
  answers: [
    { text: 'Usual armour', patch: {} },
    { text: 'Vulnerable', patch: { ac: POOR_AC } },
    { text: 'Resistant', patch: { ac: HEAVY_AC } },
  ],
}

function shieldOf({ fight, me }: Seated<D20Fight>): string | undefined {
  if (!hasManeuvers(fight, me)) return me.shield ? 'Shield' : undefined
  if (!me.shield) return me.sunderedToday ? 'Shield sundered' : undefined
  return canSunder(me) ? 'Shield can be sundered today' : 'Shield cannot be sundered again today'
}

const goesByBands = ({ fight, me }: Seated<D20Fight>): boolean =>
  hasManeuvers(fight, me) || (usesStaggered(fight.settings) && fight.settings.stunts === 'die')

function against(seated: Seated<D20Fight>, foe: Combatant): Opening<D20Command>[] {
  const { fight, me, onCard } = seated
  const maneuvers = hasManeuvers(fight, me) ? MANEUVERS : []
  const prospect = goesByBands(seated) ? prospectOf(fight, me, foe) : undefined
  const tags = [
    prospect?.band.name,
    onCard && prospect?.terms.base.code === 'halfHd' && 'half HD',
    attacksTag(seated, foe),
  ]
  const moves = [
    ...weaponsOf(seated).map((weapon) => attackOn(seated, foe, weapon)),
    ...(usesStaggered(fight.settings) ? [stuntOn(seated, foe)] : []),
    ...maneuvers.map((kind) => maneuverOn(seated, foe, kind)),
  ]
  return [{ tags: tags.flatMap((tag) => tag || []), moves }]
}

function others({ me, onCard }: Seated<D20Fight>): Playable<D20Command>[] {
  if (!onCard) return me.stunted ? [oneTap('recover', 'Recover from the stunt', { type: 'Recover', actor: me.id })] : []
  const edit = (key: string, name: string, patch: Patch): Playable<D20Command> =>
    oneTap(key, name, { type: 'Edit', ids: [me.id], patch })
  const ac = me.ac === undefined ? undefined : me.ac + SHIELD_AC
  return [
    ...(me.shield ? [] : [edit('shield', 'Take up a shield', { shield: true, ac })]),
    ...(me.sunderedToday ? [edit('day', 'A new day', { sunderedToday: undefined })] : []),
  ]
}

export const D20_SEAT: GameSeat<D20Fight, D20Command> = {
  standing(seated) {
    const { fight, me } = seated
    const thresholds = hasManeuvers(fight, me) && me.maxHp !== undefined ? thresholdsOf(me.maxHp) : undefined
    return { thresholds, gear: [shieldOf(seated) ?? []].flat() }
  },
  against,
  others,
  asked: askedOf,
  calls: (seated) => (goesByBands(seated) ? [STATE_CALL, ARMOUR_CALL] : []),
  answerOnCard({ question }) {
    if (question?.name === 'damage') return { type: 'ForgoDamage' }
    return question?.name === 'fate' ? { type: 'ChooseFate', fate: 'dead' } : undefined
  },
}
