import { actingAs, spendTurns } from '../../fight/acting'
import { checkedText, passGate, refuse, refuseForMissing, requireCombatant, rollOrUseFaces } from '../../fight/checks'
import { type Combatant, fallenStatus, isMaimed, isMonster, isStaggered } from '../../fight/combatant'
import type { Roll } from '../../rules/dice'
import { type Closed, isOpen, type Maneuver, whyClosed } from '../../rules/gates'
import { armourHd, locationAt, type Size, sixesIn, sizeOf, WOUND_RISKED } from '../../rules/heartbreaker'
import { levelOf } from '../../rules/hit-dice'
import type { Part } from '../../rules/stat-block'
import type { Chance, Deciders } from '../game'
import type { Happening, Heartbreaker, HeartbreakerEvent } from './events'
import { closingIn, maimedByLossOf, outOfReach, partOf, wholeVitals } from './reach'
import type { HeartbreakerFight } from './state'

export type CalledShotCommand =
  | {
      type: 'TryCalledShot'
      kind: Maneuver
      actor: string
      target: string
      part?: string
      note?: string
      override?: boolean
      /** Whether each of the two successes came, at the table. Without them, Sunder rolls. */
      successes?: [boolean, boolean]
    }
  | { type: 'LocateWound'; face?: number }

export interface Sizing {
  size: Size
  /** Whole HD with armour's added. */
  own: number
  foe: number
}

/** Unknown while either's hit dice are. */
export function sizeUp(actor: Combatant, target: Combatant, part?: Part): Sizing | undefined {
  const ownHd = levelOf(actor)
  const foeHd = levelOf(part ?? target)
  if (ownHd === undefined || foeHd === undefined) return undefined
  const own = ownHd + armourHd(actor)
  const foe = foeHd + armourHd(target)
  return { size: sizeOf(own, foe), own, foe }
}

export function barred(
  kind: Maneuver,
  actor: Combatant,
  target: Combatant,
  size: Size,
  part?: Part,
): Closed | undefined {
  if (isMonster(actor)) return { brief: 'a monster', reason: 'Only characters roll to maim or kill.' }
  const unreached = outOfReach(actor, target, part)
  if (unreached) return unreached
  const [vital] = wholeVitals(target)
  if (kind === 'kill' && !part && vital)
    return { brief: `aim at its ${vital.name}`, reason: `It cannot die while its ${vital.name} is whole.` }
  const partBloodied = part?.maxHp !== undefined && (part.damage ?? 0) * 2 >= part.maxHp
  if (isOpen(size[kind], { staggered: isStaggered(target) || partBloodied, maimed: isMaimed(target) })) return undefined
  return whyClosed(kind, size)
}

function rollSuccesses({ settings }: HeartbreakerFight, dice: number, chance: Chance): [boolean, boolean, ...Roll[]] {
  const first = rollOrUseFaces(dice, 6, undefined, chance.roll)
  const sixes = sixesIn(first.faces)
  if (settings.calledShots === 'one pool' || (sixes === 0 && !settings.secondTestAlways))
    return [sixes > 0, sixes > 1, first]
  const second = rollOrUseFaces(dice, 6, undefined, chance.roll)
  return [sixes > 0, sixesIn(second.faces) > 0, first, second]
}

function deed(
  { kind, actor: by, note }: Heartbreaker<'CalledShotRolled'>,
  target: Combatant,
  part: Part | undefined,
  chance: Chance,
): Happening[] {
  const targets = [target.id]
  const maiming: Happening = {
    type: 'Injured',
    targets,
    injury: { id: chance.newId(), kind: 'maim', location: part?.name, note },
    by,
  }
  if (!part) return [kind === 'maim' ? maiming : { type: 'StatusChanged', targets, status: fallenStatus(target), by }]
  const ruin = { type: 'PartRuined', target: target.id, part: part.name, by } as const
  return kind === 'maim'
    ? [{ ...ruin, how: 'maimed' }, maiming]
    : [{ ...ruin, how: 'destroyed' }, ...maimedByLossOf(part, target, by, chance)]
}

/** Without a roll of the Locator, its place is unknown. */
export function woundFrom(
  { actor, kind }: Heartbreaker<'CalledShotRolled'>,
  roll: Roll | undefined,
  chance: Chance,
): Happening[] {
  const injury = { id: chance.newId(), kind: WOUND_RISKED[kind], location: roll && locationAt(roll.total) }
  const wounded: Happening[] = [{ type: 'Injured', targets: [actor], injury }, { type: 'ActionFinished' }]
  return roll ? [{ type: 'WoundLocated', actor, roll }, ...wounded] : wounded
}

const locatorRoll = (face: number | undefined, chance: Chance): Roll =>
  rollOrUseFaces(1, 6, face === undefined ? undefined : [face], chance.roll)

export const CALLED_SHOT_DECIDERS: Deciders<HeartbreakerFight, CalledShotCommand, HeartbreakerEvent> = {
  TryCalledShot(command, fight, chance) {
    const { kind, successes } = command
    const actor = requireCombatant(fight, command.actor)
    const target = requireCombatant(fight, command.target)
    const part = partOf(target, command.part)
    const { size } = sizeUp(actor, target, part) ?? refuseForMissing(actor.hd === undefined ? actor : target, 'hd')
    const overrode = passGate(barred(kind, actor, target, size, part)?.reason, command.override)
    const [worked, safe, ...rolls] =
      successes ?? rollSuccesses(fight, actor.fighting ?? refuseForMissing(actor, 'fighting'), chance)
    const shot: Heartbreaker<'CalledShotRolled'> = {
      type: 'CalledShotRolled',
      ...actingAs(fight, actor),
      target: target.id,
      kind,
      part: part?.name,
      dice: actor.fighting,
      worked,
      wounded: !safe && (worked || fight.settings.secondTestAlways),
      rolls,
      note: checkedText(command.note, 'note'),
      overrode,
    }
    return [
      shot,
      ...closingIn(target),
      ...(worked ? deed(shot, target, part, chance) : []),
      ...(shot.wounded && !successes ? woundFrom(shot, locatorRoll(undefined, chance), chance) : []),
      ...spendTurns(fight, [actor]),
    ]
  },
  LocateWound: ({ face }, fight, chance) =>
    woundFrom(fight.calledShot ?? refuse('Nobody is wounded.'), locatorRoll(face, chance), chance),
}
