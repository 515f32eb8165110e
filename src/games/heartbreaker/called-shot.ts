import * as v from 'valibot'
import { actingAs, spendTurns } from '../../fight/acting'
import { refuseForMissing, requirePair, whoLacksHd } from '../../fight/checks'
import { type Combatant, isMonster } from '../../fight/combatant'
import { slaying } from '../../fight/effects/inflict'
import type { Chance } from '../../fight/game-rules'
import { isMaimed, isStaggered } from '../../fight/health'
import * as input from '../../fight/inputs'
import type { Objection } from '../../fight/objection'
import { rollOrUseFace, rollOrUseFaces } from '../../fight/rolling'
import type { Roll } from '../../rules/dice'
import { isOpen, MANEUVERS, type Maneuver } from '../../rules/gates'
import { armourHd, locationAt, type Size, sixesIn, sizeOf, WOUND_RISKED } from '../../rules/heartbreaker'
import { levelOf } from '../../rules/hit-dice'
import type { Settings } from '../../rules/settings'
import type { Part } from '../../rules/stat-block'
import { closedBy, harmlessTo, passGate } from '../kit/gates'
import { harmWith } from './blow'
import type { Happening, Heartbreaker } from './events'
import { objection } from './objections'
import { closingIn, maimedByLossOf, outOfReach, partOf, wholeVitals } from './reach'
import type { HeartbreakerFight } from './state'
import { action, answer } from './state'

interface Sizing {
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
): Objection | undefined {
  if (isMonster(actor)) return objection('notCharacter')
  const unreached = outOfReach(actor, target, part)
  if (unreached) return unreached
  const [vital] = wholeVitals(target)
  if (kind === 'kill' && !part && vital) return objection('vitalIsWhole', { who: target.id, item: vital.name })
  const partBloodied = part?.maxHp !== undefined && (part.damage ?? 0) * 2 >= part.maxHp
  if (isOpen(size[kind], { staggered: isStaggered(target) || partBloodied, maimed: isMaimed(target) }))
    return harmlessTo(target, actor.weapon?.name ?? '', harmWith(actor))
  return closedBy(kind, size)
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
  { actor, target }: { actor: Combatant; target: Combatant },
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
  if (!part) return [kind === 'maim' ? maiming : slaying(target, by, harmWith(actor))]
  const ruin = { type: 'PartRuined', target: target.id, part: part.name, by } as const
  return kind === 'maim'
    ? [{ ...ruin, how: 'maimed' }, maiming]
    : [{ ...ruin, how: 'destroyed' }, ...maimedByLossOf(part, target, by, chance)]
}

/** Without a roll of the Locator, its place is unknown. */
function woundFrom(
  { actor, kind }: Heartbreaker<'CalledShotRolled'>,
  roll: Roll | undefined,
  chance: Chance,
): Happening[] {
  const injury = { id: chance.newId(), kind: WOUND_RISKED[kind], location: roll && locationAt(roll.total) }
  const wounded: Happening[] = [{ type: 'Injured', targets: [actor], injury }, { type: 'ActionFinished' }]
  return roll ? [{ type: 'WoundLocated', actor, roll }, ...wounded] : wounded
}

/** Whether the deed was done, and whether the second success came. */
export type Successes = [worked: boolean, safe: boolean]

export const isWoundedBy = ([worked, safe]: Successes, { secondTestAlways }: Settings): boolean =>
  !safe && (worked || secondTestAlways)

/** Every way the real dice can fall, under the table's settings. */
export function waysToFall({ calledShots, secondTestAlways }: Settings): [string, Successes][] {
  if (calledShots === 'one pool')
    return [
      ['No 6', [false, false]],
      ['One 6', [true, false]],
      ['Two 6s', [true, true]],
    ]
  const failing: [string, Successes][] = secondTestAlways
    ? [
        ['Fail, fail', [false, false]],
        ['Fail, pass', [false, true]],
      ]
    : [['Fail', [false, false]]]
  return [...failing, ['Pass, fail', [true, false]], ['Pass, pass', [true, true]]]
}

export const CALLED_SHOT_ACTIONS = {
  TryCalledShot: action({
    fields: {
      kind: v.picklist(MANEUVERS),
      actor: input.id,
      target: input.id,
      part: v.optional(v.string()),
      note: input.optionalText('note'),
      override: input.flag,
      /** Whether each of the two successes came, at the table. Without them, Sunder rolls. */
      successes: v.optional(v.tuple([v.boolean(), v.boolean()])),
    },
    when: 'inPlay',
    check(asked) {
      const { command, fight } = asked
      const { actor, target } = requirePair(fight, command)
      const part = partOf(target, command.part)
      const { size } = sizeUp(actor, target, part) ?? refuseForMissing(whoLacksHd(actor, target), 'hd')
      return { actor, target, part, setAside: passGate(asked, barred(command.kind, actor, target, size, part)) }
    },
    rules({ command: { kind, successes, note }, fight, chance, checked: { actor, target, part, setAside } }) {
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
        wounded: isWoundedBy([worked, safe], fight.settings),
        rolls,
        note,
        setAside,
      }
      return [
        shot,
        ...closingIn(fight, shot, target),
        ...(worked ? deed(shot, { actor, target }, part, chance) : []),
        ...(shot.wounded && !successes ? woundFrom(shot, rollOrUseFace(6, undefined, chance.roll), chance) : []),
        ...spendTurns(fight, [actor]),
      ]
    },
  }),

  LocateWound: answer('wound', {
    fields: { face: v.optional(input.face(6)) },
    rules: ({ command, chance, about }) => woundFrom(about, rollOrUseFace(6, command.face, chance.roll), chance),
  }),

  LeaveWoundUnplaced: answer('wound', {
    fields: {},
    rules: ({ chance, about }) => woundFrom(about, undefined, chance),
  }),
}
