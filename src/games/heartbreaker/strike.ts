import * as v from 'valibot'
import { actingAs } from '../../fight/acting'
import { refuseForMissing, requireCombatant, requirePair } from '../../fight/checks'
import type { Combatant } from '../../fight/combatant'
import type { Chance } from '../../fight/game-rules'
import * as input from '../../fight/inputs'
import { refuse } from '../../log/refusal'
import { Power } from '../../rules/abilities/ability'
import { throwDice } from '../../rules/dice'
import { passGate } from '../kit/gates'
import { addToCrit, blowBetween, diceAfterAim, isDefendedAgainst, keepDie, mostDiceToAimWith, rollerOf } from './blow'
import type { Happening, Heartbreaker } from './events'
import { closingIn, outOfReach, partOf } from './reach'
import type { Exchange, HeartbreakerFight } from './state'
import { action, answer } from './state'

/** The two faces from the table that decide a blow. */
const Faces = v.object({ kept: input.face(6), locator: input.face(6) })
export type Faces = v.InferOutput<typeof Faces>

function rollPool(fight: HeartbreakerFight, blow: Exchange, { roll }: Chance): Heartbreaker<'PoolRolled'> {
  const { kind, aim, hirelings } = blow
  const roller = requireCombatant(fight, rollerOf(blow))
  const faces = throwDice(diceAfterAim(roller.fighting ?? refuseForMissing(roller, 'fighting'), blow), 6, roll)
  const locators = kind === 'attack' ? throwDice(1 + (aim?.dice ?? 0), 6, roll) : []
  const locator = locators.find((face) => face === aim?.limb) ?? locators[0]
  const theirs = hirelings.map((hireling) => ({
    face: roll(6),
    hireling,
    locator: fight.settings.hirelingLocators && !aim ? roll(6) : locator,
  }))
  return { type: 'PoolRolled', dice: [...faces.map((face) => ({ face, locator })), ...theirs], locators }
}

const throwFor = (fight: HeartbreakerFight, blow: Exchange, faces: Faces | undefined, chance: Chance): Happening[] =>
  faces ? keepDie(fight, blow, { ...faces, by: 'table' }, chance) : [rollPool(fight, blow, chance)]

function checkAim({ dice }: NonNullable<Exchange['aim']>, actor: Combatant): void {
  if (isDefendedAgainst(actor)) refuse('Only the party can aim.')
  if (dice < 1 || dice > mostDiceToAimWith(actor.fighting ?? refuseForMissing(actor, 'fighting')))
    refuse('Aiming gives up Fighting dice, and must leave one.')
}

/** With nobody to ask for Fighting dice that were never given, everyone has one. */
const withFighting = (fight: HeartbreakerFight): HeartbreakerFight => ({
  ...fight,
  roster: fight.roster.map((someone) => ({ ...someone, fighting: someone.fighting ?? 1 })),
})

export const STRIKE_ACTIONS = {
  Strike: action({
    fields: {
      actor: input.id,
      target: input.id,
      part: v.optional(v.string()),
      aim: v.optional(v.object({ limb: input.face(6), dice: input.amount })),
      override: input.flag,
      regardless: input.flag,
      using: v.optional(Power),
      /** Without them Sunder rolls the pool, and asks which die is kept. */
      faces: v.optional(Faces),
    },
    when: 'inPlay',
    check(asked) {
      const { command, fight } = asked
      const { actor, target } = requirePair(fight, command)
      const setAside = passGate(asked, outOfReach(actor, target, partOf(target, command.part)))
      if (command.aim) checkAim(command.aim, actor)
      return { actor, target, setAside }
    },
    rules({ command: { part, aim, faces, regardless, using }, fight, chance, checked: { actor, target, setAside } }) {
      const began = {
        part,
        aim,
        setAside,
        regardless,
        using,
        ...blowBetween(fight, actor, target),
        ...actingAs(fight, actor),
      }
      const closing = closingIn(fight, began, actor, target)
      return [began, ...closing, ...throwFor(fight, { critRolls: [], ...began }, faces, chance)]
    },
  }),

  /** The dice of a Counter. */
  ThrowDice: answer('dice', {
    fields: { faces: v.optional(Faces), withoutAsking: input.flag },
    rules: ({ command, fight, chance, about: blow }) =>
      throwFor(command.withoutAsking ? withFighting(fight) : fight, blow, command.faces, chance),
  }),

  KeepDie: answer('keep', {
    fields: { place: input.place },
    check: ({ command, about: blow }) => blow.pool?.dice[command.place] ?? refuse('There is no such die in the pool.'),
    rules: ({ fight, chance, about: blow, checked: { face, hireling, locator } }) =>
      keepDie(fight, blow, { kept: face, locator: locator ?? chance.roll(6), hireling, by: 'app' }, chance),
  }),

  RollCrit: answer('crit', {
    fields: { face: v.optional(input.face(6)) },
    check: ({ about: blow }) => blow.kept ?? refuse('No die has been kept.'),
    rules: ({ command, fight, chance, about: blow, checked: kept }) =>
      addToCrit(fight, blow, kept, command.face, chance),
  }),
}
