import * as v from 'valibot'
import { refuse } from '../../log/refusal'
import { Power } from '../../rules/abilities/ability'
import type { Roll } from '../../rules/dice'
import { actingAs, spendTurns } from '../acting'
import { type CommandOf, coreAction } from '../action'
import { refuseForMissing, requireAll, requireCombatant } from '../checks'
import type { Combatant } from '../combatant'
import { hpOf } from '../derived'
import { ifAny } from '../effects/in-force'
import { befalling, type Doing, dealing, healing } from '../effects/inflict'
import { type SaveNeeded, type SavesAsked, saveNeeded, savesOf } from '../effects/saves'
import { courseOf, exemptionOf, harmOf, saveAgainst, turningFor, type Use } from '../effects/use'
import type { CoreEvent } from '../events'
import { EXEMPTIONS } from '../events'
import * as input from '../inputs'
import { rollNotation } from '../rolling'
import { idsOf } from '../state'

/** Someone whose level or hit dice it turns on, and who has none. */
function lacksHd({ actor, power, targets }: Use): Combatant | undefined {
  const { perLevel, missiles, turning, pool, mostHd } = power
  return [...(perLevel || missiles || turning ? [actor] : []), ...(pool || mostHd ? targets : [])].find(
    (someone) => someone.hd === undefined && (someone === actor || !exemptionOf({ actor, power, targets }, someone)),
  )
}

/** The table's totals, and then Sunder's for any that are still wanted. */
function allTotals(use: Use, given: readonly number[], { chance }: Doing): { totals: number[]; rolls: Roll[] } {
  const totals = [...given]
  const rolls: Roll[] = []
  for (;;) {
    const { wanted } = courseOf(use, totals)
    const next = wanted[totals.length]
    if (!next) return { totals: totals.slice(0, wanted.length), rolls }
    const roll = rollNotation(next.dice ?? refuse('Enter the damage.'), chance.roll)
    rolls.push(roll)
    totals.push(Math.max(0, roll.total))
  }
}

function unaffected(use: Use, reached: readonly Combatant[]): CoreEvent[] {
  const missed = use.targets.filter((target) => !reached.includes(target))
  return EXEMPTIONS.flatMap((why) => {
    const targets = idsOf(missed.filter((target) => (exemptionOf(use, target) ?? 'notReached') === why))
    return targets.length > 0 ? [{ type: 'Unaffected', targets, why }] : []
  })
}

function outcomeOf(use: Use, totals: readonly number[], saving: SavesAsked, doing: Doing): CoreEvent[] {
  const { actor, power } = use
  const { wanted, reached } = courseOf(use, totals)
  const save = saveAgainst(use)
  const needOf = (target: Combatant): SaveNeeded => saveNeeded(doing, target, save, power.name)
  const { saves, struck, spared } = savesOf(reached, needOf, save ? saving : {}, doing.chance.roll)
  const deal = (amount: number, only?: Combatant): CoreEvent[] => {
    const among = (some: Combatant[]): Combatant[] => some.filter((each) => each === (only ?? each))
    return dealing(doing, amount, harmOf(use), among(struck), among(save?.half ? spared : []))
  }
  const amounts = wanted.flatMap(({ purpose, target }, place) => {
    if (purpose === 'damage') return deal(totals[place] ?? 0, target)
    return purpose === 'healing' ? healing(doing, totals[place] ?? 0, struck) : []
  })
  const hp = power.dealsHp ? hpOf(actor) : undefined
  const destroyed = struck.filter((target) => power.turning && turningFor(use, target) === 'destroyed')
  return [
    ...saves,
    ...(hp === undefined ? [] : deal(hp)),
    ...amounts,
    ...befalling(
      doing,
      power,
      struck.filter((target) => !destroyed.includes(target)),
    ),
    ...befalling(doing, { name: power.name, kills: true }, destroyed),
    ...unaffected(use, reached),
  ]
}

export const ABILITY_ACTIONS = {
  /** A spell, a breath or the like. It need not be on the actor's sheet. */
  UseAbility: coreAction({
    fields: {
      actor: input.id,
      power: Power,
      targets: v.pipe(input.ids, v.nonEmpty('Choose at least one target.')),
      /** From the table, in the order that they are wanted. Sunder rolls any that are missing. */
      totals: v.optional(v.array(input.amount)),
      saved: v.optional(input.ids),
      rollSaves: input.flag,
      needIfUnknown: v.optional(input.face(20)),
      regardless: input.flag,
      missed: input.flag,
    },
    when: 'inPlay',
    check({ command, fight }): Use {
      const use = {
        ...command,
        actor: requireCombatant(fight, command.actor),
        targets: requireAll(fight, command.targets),
      }
      const unknown = lacksHd(use)
      return unknown ? refuseForMissing(unknown, 'hd') : use
    },
    rules({ command, fight, game, chance, checked: use }) {
      const { actor, power, regardless } = use
      const doing = { fight, game, chance, by: actor }
      const { missed } = command
      const { totals, rolls } = missed ? { totals: [], rolls: [] } : allTotals(use, command.totals ?? [], doing)
      return [
        {
          type: 'AbilityUsed',
          ...actingAs(fight, actor),
          power,
          targets: idsOf(use.targets),
          totals,
          rolls: ifAny(rolls),
          regardless,
          hp: power.dealsHp ? hpOf(actor) : undefined,
          missed,
        },
        ...(missed ? [] : outcomeOf(use, totals, command, doing)),
        ...spendTurns(fight, [actor]),
      ]
    },
  }),
}

export type UseAbility = CommandOf<typeof ABILITY_ACTIONS>
