import { type Combatant, isMonster } from '../fight/combatant'
import { hpOf } from '../fight/derived'
import type { CoreEvent } from '../fight/events'
import { count, listOf, mentionAll, nameOf, unitsOf } from '../fight/names'
import type { Changes } from '../fight/patch'
import { find } from '../fight/state'
import { details, type Line, quoted, slotName, sumUp, type Telling, theyDo, who, whoAll } from '../games/kit/sentences'
import type { FightEvent } from '../games/registry'
import { gameOf } from '../games/registry'
import type { ByType, Handlers } from '../log/by-type'
import { showAc } from '../rules/d20'
import { signed } from '../rules/dice'
import { settingChanges } from '../rules/setting-names'
import type { Settings } from '../rules/settings'
import { DEED_SENTENCES, isIntroduced } from './deed-sentences'
import { ifLeftText } from './left-sentences'

const FIELD_NAMES: Partial<Record<string, string>> = {
  ac: 'AC',
  maxHp: 'max hp',
  damage: 'damage taken',
  toHit: 'to-hit',
  className: 'class',
  xp: 'XP',
  ownHp: 'keeps own hp',
  harness: 'armour wear',
  experience: 'XP',
  noTurns: 'takes no turns',
  hidden: 'hidden from the players',
  alias: 'name for the players',
}

/** Those whose names say what someone is or does, rather than what they have. */
const STATES = ['ownHp', 'hidden', 'noTurns']

const rankName = (someone: Combatant | undefined, settings: Settings): string =>
  someone && !isMonster(someone) ? gameOf({ settings }).sheet.rankName : 'HD'

/** Whether a name takes "the" changes with the name, and is no news. */
const isTold = (field: string): boolean => field !== 'common'

function describeChanges({ set, cleared = [] }: Changes, someone: Combatant | undefined, settings: Settings): string {
  const named = (key: string): string =>
    key === 'hd'
      ? rankName(someone, settings)
      : (FIELD_NAMES[key] ?? key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`))
  const shown = (key: string, value: unknown): string =>
    typeof value === 'object' || typeof value === 'boolean' || ['note', 'employer', 'leads'].includes(key)
      ? named(key)
      : `${named(key)} ${key === 'ac' ? showAc(Number(value), settings.acStyle) : value}`
  return [
    ...Object.entries(set).flatMap(([key, value]) => (isTold(key) ? shown(key, value) : [])),
    ...cleared.filter(isTold).map((key) => `no ${STATES.includes(key) ? 'longer ' : ''}${named(key)}`),
  ].join(', ')
}

function statsOf(combatants: readonly Combatant[], settings: Settings): string | undefined {
  const lines = unitsOf(combatants).flatMap(({ name, members }) => {
    const [first] = members
    const hp = members.flatMap((member) => hpOf(member) ?? [])
    const known = [
      first.hd && `${rankName(first, settings)} ${first.hd}`,
      hp.length > 0 && `${hp.join(', ')} hp`,
    ].filter(Boolean)
    return known.length > 0 ? [`${name}: ${known.join(', with ')}`] : []
  })
  return lines.join('; ') || undefined
}

function orderOf(event: Extract<CoreEvent, { type: 'InitiativeSettled' }>, telling: Telling<FightEvent>): string {
  const [first] = event.order
  if (event.surprise) return `the ${event.surprise} ${event.surprise === 'foes' ? 'have' : 'has'} surprise`
  if (!first) return 'nobody can act'
  if (first.slots.includes('party') && first.slots.includes('foes')) return 'initiative is tied: both sides act at once'
  const names = first.slots.map((slot) => slotName(telling, slot))
  const verb = names.length > 1 || names[0]?.many ? 'go' : 'goes'
  return `${listOf(names.map(({ name }) => name))} ${verb} first${event.how === 'kept' ? ' again' : ''}`
}

export const CORE_SENTENCES: Handlers<ByType<CoreEvent>, [Telling<FightEvent>], Line> = {
  FightOpened: () => ({ kind: 'roster', quiet: 'the fight opens' }),
  FightRenamed: ({ name }) => ({ kind: 'note', say: `the fight is named “${name}”` }),
  SettingsChanged: ({ settings }) => ({ kind: 'note', say: `house rules change: ${settingChanges(settings)}` }),
  FightEnded: () => ({ kind: 'turn', say: 'the fight ends' }),
  FightReopened: () => ({ kind: 'turn', say: 'the fight is taken up again' }),
  NoteWritten: ({ text }) => ({ kind: 'note', say: `Note: ${text}` }),
  MomentKept: ({ kept }) => ({ kind: 'turn', say: kept ? 'a moment is kept' : 'a kept moment is let go' }),
  TreasureEntered: ({ xp }) => ({ kind: 'note', say: `the treasure is worth ${xp} XP` }),
  ShareSet: ({ ids, share }, telling) => ({
    kind: 'note',
    say: `${theyDo(telling, ids, 'takes', 'take')} ${count(share, 'share')} of the experience`,
  }),
  DiceRolled: ({ roll, purpose }, telling) =>
    isIntroduced(telling) || purpose === 'damage' || purpose === 'healing'
      ? { detail: sumUp(roll) }
      : {
          kind: 'dice',
          say: `${purpose ?? 'A roll'} (${roll.notation}): ${roll.total}`,
          detail: sumUp(roll),
        },

  WeaponChosen: ({ actors, weapon }, telling) => ({
    kind: 'turn',
    say: `${theyDo(telling, actors, 'switches', 'switch')} to the ${weapon}`,
  }),

  CombatantsJoined: ({ combatants }, { fight }) => ({
    kind: 'roster',
    say: `${mentionAll(combatants)} ${combatants.length > 1 ? 'join' : 'joins'} the fight`,
    detail: statsOf(combatants, fight.settings),
  }),
  CombatantsEdited({ ids, changes }, telling) {
    if (changes.set.side)
      return { kind: 'roster', say: `${theyDo(telling, ids, 'goes', 'go')} over to the ${changes.set.side}` }
    const described = describeChanges(changes, find(telling.fight, ids[0]), telling.fight.settings)
    return { kind: 'roster', say: `${theyDo(telling, ids, 'is', 'are')} edited: ${described}` }
  },
  CombatantsRemoved: ({ ids }, telling) => ({ kind: 'roster', say: `${theyDo(telling, ids, 'is', 'are')} removed` }),
  PartyRefreshed: ({ characters }, { fight }) => ({
    kind: 'roster',
    say: `${listOf(characters.map(nameOf))} ${characters.length > 1 ? 'return' : 'returns'} as they are now`,
    detail: statsOf(characters, fight.settings),
  }),

  ...DEED_SENTENCES,
  StaggerChanged: ({ targets, staggered }, telling) => ({
    kind: 'condition',
    say: `${theyDo(telling, targets, 'is', 'are')} ${staggered ? '' : 'no longer '}Staggered`,
  }),
  Injured({ targets, injury }, telling) {
    if (injury.kind !== 'maim')
      return {
        say: `${whoAll(telling, targets)} takes a ${injury.kind} wound${injury.location ? ` to the ${injury.location}` : ''}${injury.kind === 'mortal' && injury.location === 'head' ? ': the referee’s call' : ''}`,
      }
    const told = telling.earlier.some((event) => 'kind' in event && event.kind === 'maim')
    return { kind: 'condition', [told ? 'quiet' : 'say']: `${theyDo(telling, targets, 'is', 'are')} Maimed` }
  },
  InjuryNoted: ({ target, note, loses }, telling) => ({
    kind: 'note',
    say: `${who(telling, target)}’s injury is noted${quoted(note)}${loses ? `: it takes away ${loses}` : ''}`,
  }),
  InjuryHealed: ({ target, injury }, telling) => ({
    kind: 'healing',
    say: `${who(telling, target)}’s injury is mended${quoted(find(telling.fight, target)?.injuries.find(({ id }) => id === injury)?.note)}`,
  }),
  CastingMarked: ({ targets, casting }, telling) => ({
    kind: 'deed',
    say: casting
      ? `${theyDo(telling, targets, 'begins', 'begin')} casting`
      : `${theyDo(telling, targets, 'stops', 'stop')} casting`,
  }),

  InitiativeRolled({ slot, score, roll, bonus }, telling) {
    const { name, many } = slotName(telling, slot)
    const sum = roll && bonus ? `${roll.total}${signed(bonus)} = ${score}` : `${score}`
    return {
      kind: 'turn',
      quiet: `${name} ${many ? 'roll' : 'rolls'} ${sum} for initiative`,
      detail: details(`${name} ${sum}`),
    }
  },
  InitiativeSettled: (event, telling) =>
    telling.earlier.at(-1)?.type === 'RoundBegan'
      ? { quiet: 'the order holds' }
      : { kind: 'turn', say: orderOf(event, telling) },
  OrderChanged({ slot, how }, telling) {
    const { name, many } = slotName(telling, slot)
    const [one, all] = {
      late: ['takes a place', 'take a place'],
      delayed: ['waits', 'wait'],
      moved: ['moves', 'move'],
    }[how]
    return { kind: 'turn', say: `${name} ${many ? all : one}${how === 'delayed' ? '' : ' in the order'}` }
  },
  StepBegan: ({ slot }, telling) => ({ quiet: `the turn passes to ${slotName(telling, slot).name}` }),
  TurnEnded({ actors, passed }, telling) {
    const struck = actors.some((id) => telling.fight.swings[id])
    if (passed)
      return {
        kind: 'turn',
        say: struck ? theyDo(telling, actors, 'stops', 'stop') : theyDo(telling, actors, 'passes', 'pass'),
      }
    return { quiet: theyDo(telling, actors, 'has acted', 'have acted') }
  },
  RoundBegan: ({ round }) => ({ quiet: `round ${round} begins` }),
  QuestionLeft: ({ question }, { earlier, fight }) => ({
    say: `${earlier.some(({ type }) => type === 'QuestionLeft') ? '' : 'the question is left, so '}${ifLeftText(fight, question)}`,
  }),
  ActionFinished: () => ({ quiet: 'nothing more comes of it' }),
  ActionAbandoned: (_, telling) => ({
    [telling.fight.question ? 'say' : 'quiet']:
      `${who(telling, telling.fight.question?.involves[0])}’s action is left unfinished`,
  }),
}
