import type { Combatant } from '../../../fight/combatant'
import { capitalised } from '../../../fight/names'
import { find } from '../../../fight/state'
import { FACES, percent } from '../../../rules/dice'
import type { Maneuver } from '../../../rules/gates'
import { calledShotOdds, LOCATIONS, poolChance, WOUND_RISKED } from '../../../rules/heartbreaker'
import type { Part } from '../../../rules/stat-block'
import { choice, type Move, type Playable, type Prompt } from '../../kit/moves'
import type { Seated } from '../../kit/seat'
import type { HeartbreakerCommand } from '../actions'
import { blowBetween, canCrit, mostDiceToAimWith, type Prospects, prospectsOf } from '../blow'
import { barred, isWoundedBy, sizeUp, waysToFall } from '../called-shot'
import type { Heartbreaker } from '../events'
import { explain } from '../objections'
import { briefLocation, poolOf } from '../pool'
import { outOfReach } from '../reach'
import type { HeartbreakerFight } from '../state'
import type { Faces } from '../strike'

type Blow = Heartbreaker<'BlowBegan'>
type Played = Playable<HeartbreakerCommand>

export function outcomeText({ crit, fells, counter, damage }: Prospects): string {
  if (crit) return 'Crit'
  if (fells) return 'Fells'
  return counter ? 'Counter' : `${damage} dmg`
}

export const locator = (label = 'Hit Locator'): Prompt & { kind: 'die' } => ({
  kind: 'die',
  label,
  sides: 6,
  hints: FACES.map(briefLocation),
})

const keptDie = (fight: HeartbreakerFight, blow: Blow): Prompt & { kind: 'die' } => ({
  kind: 'die',
  label: 'The die you keep',
  sides: 6,
  hints: FACES.map((kept) => outcomeText(prospectsOf(fight, blow, { kept }))),
})

export function poolFigure(fight: HeartbreakerFight, blow: Blow): Move['figure'] {
  // A foe's attack is not named, since what the referee calls it may give the foe away.
  const { dice, working } = poolOf(fight, { ...blow, weapon: undefined })
  return {
    value: dice,
    text: `to ${blow.kind === 'attack' ? 'attack' : 'defend'}, keeping one`,
    working: working.replace('Their', 'Your'),
  }
}

/** The two faces that decide a blow: an attack's Locator first, a defence's last. */
export function throwing(
  fight: HeartbreakerFight,
  blow: Blow,
  command: (faces: Faces | undefined) => HeartbreakerCommand,
): Pick<Played, 'figure' | 'prompts' | 'canBeRolled' | 'command'> {
  const isAttack = blow.kind === 'attack'
  const [first, second] = isAttack ? [locator(), keptDie(fight, blow)] : [keptDie(fight, blow), locator()]
  return {
    figure: poolFigure(fight, blow),
    prompts: [first, { ...second, onMatch: canCrit(fight, blow) ? 'Crit' : undefined }],
    canBeRolled: true,
    command([one, other]) {
      if (one === undefined || other === undefined) return command(undefined)
      return command(isAttack ? { locator: one, kept: other } : { kept: one, locator: other })
    },
  }
}

export function attackOn({ fight, me, onCard }: Seated<HeartbreakerFight>, foe: Combatant, part?: Part): Played[] {
  const blow = { ...blowBetween(fight, me, foe), part: part?.name }
  const strike = { type: 'Strike', actor: me.id, target: foe.id, part: part?.name } as const
  const closed = explain(outOfReach(me, foe, part), fight)?.reason
  const plain: Played = {
    key: 'attack',
    name: 'Attack',
    variant: 'Anywhere',
    note: onCard ? 'Throw one more for each hireling who fights. The card does not count them.' : undefined,
    closed,
    ...throwing(fight, blow, (faces) => ({ ...strike, faces })),
  }
  const spare = FACES.slice(0, mostDiceToAimWith(me.fighting ?? 1))
  if (spare.length === 0) return [plain]
  const aimed: Played = {
    key: 'aim',
    name: 'Attack',
    variant: 'Aim at a limb',
    closed,
    note: 'Each Fighting die that you give up adds a Locator. There is no crit.',
    prompts: [
      choice('The limb', ...LOCATIONS.map((_, place): [string] => [briefLocation(place + 1)])),
      choice(
        'Dice given up',
        ...spare.map((dice): [string, string] => [`${dice}`, `${percent(poolChance(dice + 1))} on it`]),
      ),
      locator('Hit Locator: the limb, if any of them shows it'),
      keptDie(fight, blow),
    ],
    command: ([limb = 0, dice = 0, face = 1, kept = 1]) => ({
      ...strike,
      aim: { limb: limb + 1, dice: dice + 1 },
      faces: { kept, locator: face },
    }),
  }
  return [plain, aimed]
}

const NO_HD_ON_CARD = 'Your hit dice decide whom you may try this on, and your card has none.'

export function calledShotOn(
  { fight, me, onCard }: Seated<HeartbreakerFight>,
  foe: Combatant,
  kind: Maneuver,
  part?: Part,
): Played {
  const { settings } = fight
  const size = sizeUp(me, foe, part)?.size
  // At a live table the referee is asked for the missing number instead.
  const withoutSize = onCard ? NO_HD_ON_CARD : undefined
  const odds = me.fighting === undefined ? undefined : calledShotOdds(me.fighting, settings)
  const ways = waysToFall(settings)
  const outcomes = ways.map(([label, successes]): [string, string] => [
    label,
    `${successes[0] ? 'works' : 'fails'}, ${isWoundedBy(successes, settings) ? 'wounded' : 'unhurt'}`,
  ])
  return {
    key: kind,
    name: capitalised(kind),
    closed: size ? explain(barred(kind, me, foe, size, part), fight)?.reason : withoutSize,
    figure: {
      value: me.fighting === undefined ? '?' : `${me.fighting}d6`,
      text: settings.calledShots === 'one pool' ? 'in one pool, for two 6s' : 'for each of two tests, on a 6',
      working: size && `${size.name} foe`,
    },
    stakes: odds && [
      { chance: percent(odds.works), text: kind === 'maim' ? 'It is Maimed' : 'It dies', isBad: false },
      { chance: percent(odds.wounded), text: 'You are wounded', price: WOUND_RISKED[kind], isBad: true },
    ],
    prompts: [choice('How the dice fell', ...outcomes)],
    canBeRolled: true,
    command: ([way]) => ({
      type: 'TryCalledShot',
      kind,
      actor: me.id,
      target: foe.id,
      part: part?.name,
      successes: ways[way ?? ways.length]?.[1],
    }),
  }
}

/** `attacker` may be out of the players' sight, and so not in the fight that they are given. */
export function defenceAgainst({ fight, me }: Seated<HeartbreakerFight>, attacker: string): Played {
  const foe = find(fight, attacker)
  const unseen: Blow = { type: 'BlowBegan', actor: attacker, target: me.id, kind: 'defence', hirelings: [] }
  return {
    key: 'defend',
    name: 'Defend',
    ...throwing(fight, foe ? blowBetween(fight, foe, me) : unseen, (faces) => ({
      type: 'Strike',
      actor: attacker,
      target: me.id,
      faces,
    })),
  }
}
