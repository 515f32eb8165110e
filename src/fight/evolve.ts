import { copyOf } from '../log/copy'
import type { Evolvers } from '../log/model'
import { unchanged } from '../log/model'
import type { Combatant } from './combatant'
import { canRunOut, changeAndNoteFalls, countHit, countUse, drain, noteAttack } from './consequences'
import { gainEffect, heal, hpOf, loseEffects, wound } from './derived'
import type { CoreEvent } from './events'
import { unitIdOf } from './names'
import { applyChanges } from './patch'
import { type CoreFight, find, findAll, idsOf } from './state'

export function countSwing(fight: CoreFight, actor: string, target: string, hit: boolean): void {
  fight.swings[actor] ??= []
  fight.swings[actor].push({ target, hit })
}

export function wield(fight: CoreFight, actors: readonly string[], weapon: string | undefined): void {
  if (weapon) for (const actor of actors) fight.wielded[actor] = weapon
}

function noteCopy(fight: CoreFight, character: Combatant): void {
  fight.copied[character.id] = { character: copyOf(character), times: (fight.copied[character.id]?.times ?? 0) + 1 }
}

function clearNewcomers(fight: CoreFight): void {
  if (fight.newcomers.length > 0) fight.newcomers = []
}

export const CORE_EVOLVERS: Evolvers<CoreFight, CoreEvent> = {
  FightOpened({ name, unnamed, session, settings }, fight) {
    Object.assign(fight, { name, session, settings })
    if (unnamed) fight.unnamed = true
  },
  FightRenamed({ name }, fight) {
    fight.name = name
    delete fight.unnamed
  },
  SettingsChanged({ settings }, fight) {
    fight.settings = { ...fight.settings, ...settings }
  },
  FightEnded: unchanged,
  FightReopened: unchanged,
  MomentKept({ seq, kept }, fight) {
    fight.moments = [...fight.moments.filter((each) => each !== seq), ...(kept ? [seq] : [])]
  },
  NoteWritten: unchanged,
  TreasureEntered({ xp }, fight) {
    fight.treasure = xp
  },
  ShareSet({ ids, share }, fight) {
    for (const id of ids) fight.shares[id] = share
  },
  DiceRolled: unchanged,

  CombatantsJoined({ combatants, fromParty, encounter }, fight) {
    if (encounter) fight.encounters.push(encounter)
    const present = new Set(fight.roster.map(({ id }) => id))
    const joining = combatants.filter(({ id }) => !present.has(id))
    fight.newcomers = [...fight.newcomers, ...idsOf(joining)]
    for (const someone of joining) {
      fight.roster.push(someone)
      fight.removed = fight.removed.filter(({ id }) => id !== someone.id)
      if (fromParty) noteCopy(fight, someone)
    }
  },
  CombatantsEdited({ ids, changes }, fight) {
    for (const someone of findAll(fight, ids)) {
      if (changes.set.side && !fight.newcomers.includes(someone.id)) fight.firstSide[someone.id] ??= someone.side
      applyChanges(someone, copyOf(changes))
    }
    // A foe's worth can still be given after it is cleared away.
    for (const someone of fight.removed) if (ids.includes(someone.id)) applyChanges(someone, copyOf(changes))
  },
  CombatantsRemoved({ ids }, fight) {
    fight.removed.push(...findAll(fight, ids))
    fight.roster = fight.roster.filter(({ id }) => !ids.includes(id))
  },
  PartyRefreshed({ characters, inPlay }, fight) {
    for (const character of characters) {
      const place = fight.roster.findIndex(({ id }) => id === character.id)
      if (place < 0) continue
      fight.roster[place] = inPlay?.find(({ id }) => id === character.id) ?? character
      noteCopy(fight, character)
    }
  },

  WeaponChosen({ actors, weapon }, fight) {
    wield(fight, actors, weapon)
    for (const someone of findAll(fight, actors)) someone.inHand = weapon
  },
  DeedDone: unchanged,
  AbilityUsed({ actor, power }, fight) {
    countUse(fight, actor, power.name)
    if (!power.friendly) noteAttack(fight, [actor])
  },
  Unaffected: unchanged,
  RiderSettled: unchanged,
  LevelDrained(event, fight) {
    for (const someone of findAll(fight, [event.target])) drain(someone, event)
  },
  EffectTicked({ target, by, how, amount, kinds }, fight) {
    changeAndNoteFalls(fight, { targets: [target], by }, (someone) =>
      how === 'harms' ? wound(someone, amount, fight, kinds) : heal(someone, amount),
    )
  },
  RisingTimed({ target, round }, fight) {
    for (const someone of findAll(fight, [target]))
      if (hpOf(someone) === 0) someone.regrowth = { burnt: 0, ...someone.regrowth, risesIn: round }
  },
  SaveMade: unchanged,
  DamageDealt(event, fight) {
    clearNewcomers(fight)
    countHit(fight, event)
    changeAndNoteFalls(fight, event, (someone) => wound(someone, event.amount, fight, event.kinds))
  },
  Healed({ targets, amount }, fight) {
    for (const someone of findAll(fight, targets)) heal(someone, amount)
  },
  StatusChanged(event, fight) {
    const { status, ends } = event
    clearNewcomers(fight)
    changeAndNoteFalls(fight, event, (someone) => {
      someone.status = status
      someone.statusEnds = copyOf(ends)
      if (status === 'fled') fight.fledIn[someone.id] = fight.round
    })
  },
  StaggerChanged({ targets, cause, staggered }, fight) {
    for (const someone of findAll(fight, targets))
      someone[cause === 'stunt' ? 'stunted' : 'ruledStaggered'] = staggered || undefined
  },
  Injured({ targets, injury }, fight) {
    for (const someone of findAll(fight, targets)) someone.injuries.push(copyOf(injury))
  },
  InjuryNoted({ target, injury, note, loses }, fight) {
    for (const each of find(fight, target)?.injuries ?? []) if (each.id === injury) Object.assign(each, { note, loses })
  },
  InjuryHealed({ target, injury }, fight) {
    const someone = find(fight, target)
    if (someone) someone.injuries = someone.injuries.filter(({ id }) => id !== injury)
  },
  ConditionGained({ targets, condition }, fight) {
    for (const someone of findAll(fight, targets)) gainEffect(someone, copyOf(condition))
  },
  ConditionLifted({ targets, name }, fight) {
    for (const someone of findAll(fight, targets)) loseEffects(someone, (each) => each.name === name)
  },
  CastingMarked({ targets, casting }, fight) {
    for (const someone of findAll(fight, targets)) someone.casting = casting ? 'casting' : undefined
  },

  InitiativeRolled({ slot, score }, fight) {
    fight.scores[slot] = score
  },
  InitiativeSettled({ round, order, surprise }, fight) {
    clearNewcomers(fight)
    Object.assign(fight, { round, roundsFought: round, order, surprise, current: undefined })
  },
  OrderChanged({ slot, order, how }, fight) {
    fight.order = order
    if (how === 'late') return
    fight.current = undefined
    const moved = fight.roster.filter((someone) => unitIdOf(someone) === slot).map(({ id }) => id)
    fight.owed = fight.owed.filter((id) => !moved.includes(id))
  },
  StepBegan({ slot, together }, fight) {
    fight.current = slot
    if (together) fight.owed.push(...together)
  },
  TurnEnded({ actors }, fight) {
    clearNewcomers(fight)
    for (const someone of findAll(fight, actors)) {
      fight.acted[someone.id] = true
      if (someone.casting) someone.casting = undefined
    }
  },
  EffectExpired({ targets, condition }, fight) {
    for (const someone of findAll(fight, targets)) {
      if (condition !== undefined) loseEffects(someone, (each) => each.name === condition && canRunOut(fight, each))
      else if (someone.statusEnds) Object.assign(someone, { status: 'up', statusEnds: undefined })
    }
  },
  RoundBegan({ round }, fight) {
    Object.assign(fight, {
      round,
      current: undefined,
      scores: {},
      acted: {},
      owed: [],
      swings: {},
      landed: {},
    })
    for (const someone of fight.roster) if (someone.casting === 'casting') someone.casting = undefined
  },
  QuestionLeft: unchanged,
  ActionFinished: unchanged,
  ActionAbandoned: unchanged,
}
