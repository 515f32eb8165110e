import { FIGHT, stepThrough } from '../../engine/fight-log'
import { type Combatant, isMonster } from '../../fight/combatant'
import { statusOf } from '../../fight/derived'
import { isDeadForGood } from '../../fight/effects/abilities'
import { hasFallen, putsOut, signedHpOf } from '../../fight/health'
import { capitalised, count, mention, mentionAll } from '../../fight/names'
import { find, findAll, isFoe } from '../../fight/state'
import type { Fight, FightEvent } from '../../games/registry'
import { copyOf } from '../../log/copy'
import type { EffectiveEntry } from '../../log/history'
import { namedIn } from '../cast'
import { scoresFor } from '../figures'
import { inThousands } from '../text'

/** The gravest first. */
export const MOMENT_KINDS = [
  'death',
  'drain',
  'wound',
  'maim',
  'shield',
  'down',
  'close call',
  'name',
  'helpless',
  'rout',
  'kill',
  'kill in a group',
] as const
export type MomentKind = (typeof MOMENT_KINDS)[number]

/** Something from a fight that would be told afterwards. */
export interface KeyMoment {
  kind: MomentKind
  /** The entry that its action began with, which is its place in the replay. */
  seq: number
  /** Whose moment it is, and how a sentence names them. */
  who: string
  name: string
  text: string
  /** For a close call, the share of their hit points that they had left. */
  left?: number
}

type Found = Omit<KeyMoment, 'seq'>

const about = (someone: Combatant, kind: MomentKind, text: string): Found => ({
  kind,
  who: someone.id,
  name: mention(someone),
  text: `${capitalised(text)}.`,
})

/** A kill or a maim means more from someone who is down to half. */
function inTheirState(someone: Combatant): string {
  const hp = signedHpOf(someone)
  const isLow = !isMonster(someone) && hp !== undefined && hp > 0 && hp * 2 <= (someone.maxHp ?? 0)
  return isLow ? `${mention(someone)}, at ${hp} hp,` : mention(someone)
}

/** What an event that has just been applied says outright. */
function toldBy(event: FightEvent, fight: Fight, isMember: (someone: Combatant) => boolean): Found[] {
  const by = 'by' in event ? find(fight, event.by) : undefined
  if (event.type === 'LevelDrained')
    return findAll(fight, [event.target])
      .filter(isMember)
      .map((victim) =>
        about(
          victim,
          'drain',
          `${mention(victim)} lost ${count(event.levels, 'level')}${by ? ` to ${mention(by)}` : ''}`,
        ),
      )
  if (event.type === 'Injured') {
    const { kind, location } = event.injury
    return findAll(fight, event.targets).map((victim) => {
      const harm = kind === 'maim' ? 'was maimed' : `took a ${kind} wound${location ? ` to the ${location}` : ''}`
      if (isMember(victim) || !by || kind !== 'maim')
        return about(victim, isMember(victim) ? 'wound' : 'maim', `${mention(victim)} ${harm}`)
      return about(victim, 'maim', `${inTheirState(by)} maimed ${mention(victim)}`)
    })
  }
  if (event.type !== 'ConditionGained' || !by) return []
  const { condition } = event
  const targets = findAll(fight, event.targets)
  const left = (those: Combatant[]): string =>
    `${mention(by)} left ${mentionAll(those)} ${condition.name.toLowerCase()}`
  if (!isMember(by))
    return putsOut(condition) ? targets.filter(isMember).map((victim) => about(victim, 'helpless', left([victim]))) : []
  const foes = targets.filter((someone) => !isMember(someone))
  return foes.length > 0 && (putsOut(condition) || condition.does?.cannotAttack) ? [about(by, 'rout', left(foes))] : []
}

const hasDied = (was: Combatant, is: Combatant): boolean => statusOf(was) !== 'dead' && statusOf(is) === 'dead'

/** One of a group is only worth a line if it took a Killing Blow. */
function foeKilled(was: Combatant, is: Combatant, striker: Combatant | undefined, byKillingBlow: boolean): Found[] {
  if (!hasDied(was, is) || !striker || (is.group && !byKillingBlow)) return []
  return [about(is, is.group ? 'kill in a group' : 'kill', `${inTheirState(striker)} killed ${mention(is)}`)]
}

/** Told where it was first earned, under the name that they end the fight with. */
function nameEarned(was: Combatant, is: Combatant, end: Fight): Found[] {
  if (was.earnedName || !is.earnedName) return []
  const named = find(end, is.id) ?? is
  return [about(named, 'name', `${mention(named)} earned a name`)]
}

/** What follows from a member's being hurt. */
function befallen(was: Combatant, is: Combatant, striker: Combatant | undefined): Found[] {
  if (hasDied(was, is))
    return [about(is, 'death', `${mention(is)} ${striker ? `was killed by ${mention(striker)}` : 'died'}`)]
  if (!hasFallen(was) && hasFallen(is))
    return [about(is, 'down', `${mention(is)} ${striker ? `was struck down by ${mention(striker)}` : 'went down'}`)]
  const [before, hp, most] = [signedHpOf(was), signedHpOf(is), is.maxHp]
  if (before === undefined || hp === undefined || !most || hp >= before || hp <= 0 || is.damage <= was.damage) return []
  return [{ ...about(is, 'close call', `${mention(is)} was brought to ${hp} of ${most} hp`), left: hp / most }]
}

/** Leaves out what did not last, such as a death that was taken back, and all but each one's last or lowest. */
function lasting(moments: readonly KeyMoment[], end: Fight): KeyMoment[] {
  const everyone = [...end.roster, ...end.removed]
  const isDead = (id: string): boolean => everyone.some((someone) => someone.id === id && isDeadForGood(someone))
  const theirs = ({ who }: KeyMoment, kind: MomentKind): KeyMoment[] =>
    moments.filter((other) => other.who === who && other.kind === kind)
  return moments.filter((moment) => {
    const { kind, who } = moment
    const isLast = theirs(moment, kind).at(-1) === moment
    if (['death', 'kill', 'kill in a group'].includes(kind)) return isDead(who) && isLast
    if (kind === 'down') return !isDead(who) && isLast
    if (kind !== 'close call') return true
    const [lowest] = theirs(moment, kind).sort((a, b) => (a.left ?? 1) - (b.left ?? 1))
    return lowest === moment && !isDead(who) && theirs(moment, 'down').length === 0
  })
}

/** In the order that they happened. Given the players' log, they hold only what the players saw. */
export function keyMomentsOf(effective: readonly EffectiveEntry<FightEvent>[], end: Fight): KeyMoment[] {
  const fight = FIGHT.initial()
  const isMember = (someone: Combatant): boolean => !isFoe(end, someone)
  const moments: KeyMoment[] = []
  const began = new Map<string, number>()
  const killingBlows = new Set<string>()
  for (const { event, entry, apply } of stepThrough(effective, fight)) {
    const seq = began.get(entry.action) ?? entry.seq
    began.set(entry.action, seq)
    const before = findAll(fight, namedIn(event)).map((someone) => copyOf(someone))
    const scores = scoresFor(event, fight, [])
    if (scores.some(([, counts]) => counts.killingBlows)) killingBlows.add(entry.action)
    const sunderers = scores.flatMap(([id, { shields }]) => (shields && find(fight, id)) || [])
    apply()
    const by = 'by' in event ? find(fight, event.by) : undefined
    const outcomeFor = (was: Combatant, is: Combatant): Found[] => {
      const striker = by?.id === is.id ? undefined : by
      if (!isMember(is)) return foeKilled(was, is, striker, killingBlows.has(entry.action))
      return [...nameEarned(was, is, end), ...befallen(was, is, striker)]
    }
    const found = [
      ...sunderers.map((someone) => about(someone, 'shield', `${mention(someone)} sundered a shield`)),
      ...toldBy(event, fight, isMember),
      ...before.flatMap((was) => findAll(fight, [was.id]).flatMap((is) => outcomeFor(was, is))),
    ]
    moments.push(...found.map((moment) => ({ ...moment, seq })))
  }
  return lasting(moments, end)
}

/** The share of their hit points that someone must be down to, for it to be worth telling. */
const CLOSE = 0.5

/** With only the closest of the close calls, and not that if someone went down. */
export function withClosestCall<Moment extends KeyMoment>(moments: readonly Moment[]): Moment[] {
  const [closest] = moments.filter(({ kind }) => kind === 'close call').sort((a, b) => (a.left ?? 1) - (b.left ?? 1))
  const someoneFell = moments.some(({ kind }) => kind === 'down')
  return moments.flatMap((moment) => {
    if (moment.kind !== 'close call') return [moment]
    return moment === closest && !someoneFell && (moment.left ?? 1) <= CLOSE
      ? [{ ...moment, text: `The closest call: ${moment.text}` }]
      : []
  })
}

/** The treasure as it was last entered, which only the referee's log holds. */
export function lootIn(effective: readonly EffectiveEntry<FightEvent>[]): Pick<KeyMoment, 'seq' | 'text'>[] {
  const [last] = effective
    .flatMap(({ seq, events }) =>
      events.flatMap((event) => (event.type === 'TreasureEntered' ? [{ seq, xp: event.xp }] : [])),
    )
    .slice(-1)
  return last?.xp ? [{ seq: last.seq, text: `${lootText(last.xp)}.` }] : []
}

export const lootText = (xp: number): string => `The party took treasure worth ${inThousands(xp)} XP`
