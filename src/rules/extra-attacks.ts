import { sumOf } from './dice'
import { budgetCostOf, type HitDice, isBelowOneHd, wholeHd } from './hit-dice'
import type { ExtraAttackRuleName } from './settings'

export interface Foe {
  id: string
  hd: HitDice
}

/** One attacker's turn so far. */
export interface Turn {
  level: number
  round: number
  /** The attacks they would have with no rule at all: 1, or a monster's routine. */
  routine: number
  swings: readonly (Foe & { killed: boolean })[]
  /** The foes able to attack them. */
  threats: () => readonly Foe[]
}

export interface ExtraAttackRule {
  /** How many more attacks the turn holds against this foe and its like. */
  attacksLeft(turn: Turn, foe: Foe): number
  /** Hit dice not yet spent, where the rule counts them. */
  budgetLeft?(turn: Turn): number
  meleeOnly?: boolean
  /** The attacker may step five feet between attacks. */
  mayStep?: boolean
  /** The referee says who threatens the attacker. */
  asksThreats?: boolean
  /** Whether the attacker's level and the foes' hit dice have no bearing. */
  ignoresHd?: boolean
  /** The monsters that share in the rule. */
  monsters?: 'skilled' | 'if the table says so'
}

const none: ExtraAttackRule = {
  attacksLeft: (turn) => turn.routine - turn.swings.length,
  ignoresHd: true,
}

/** As many attacks as the level, so long as every foe attacked qualifies. */
const levelTimes = (
  qualifies: (hd: HitDice, level: number) => boolean,
  otherwise: (turn: Turn) => number = () => 1,
): ExtraAttackRule => ({
  attacksLeft(turn, foe) {
    const allQualify = qualifies(foe.hd, turn.level) && turn.swings.every(({ hd }) => qualifies(hd, turn.level))
    return Math.max(allQualify ? turn.level : 0, otherwise(turn)) - turn.swings.length
  },
})

const weaker = levelTimes((hd, level) => wholeHd(hd) <= Math.ceil(level / 2))

const classic = levelTimes((hd) => budgetCostOf(hd) === 1)

const adnd = levelTimes(isBelowOneHd, ({ level, round }) => (level >= 13 || (level >= 7 && round % 2 === 1) ? 2 : 1))

const unspent = (turn: Turn): number => Math.max(0, turn.level - sumOf(turn.swings.map(({ hd }) => budgetCostOf(hd))))

const budget: ExtraAttackRule = {
  attacksLeft: (turn, foe) =>
    Math.max(turn.swings.length === 0 ? 1 : 0, Math.floor(unspent(turn) / budgetCostOf(foe.hd))),
  budgetLeft: unspent,
  meleeOnly: true,
  mayStep: true,
  monsters: 'skilled',
}

const threats: ExtraAttackRule = {
  attacksLeft(turn, foe) {
    if (turn.swings.some(({ id }) => id === foe.id)) return 0
    const threatening = turn.threats()
    const engaged = new Map([...threatening, ...turn.swings, foe].map(({ id, hd }) => [id, budgetCostOf(hd)]))
    let left = turn.level
    let attacks = 0
    for (const cost of [...engaged.values()].sort((a, b) => b - a)) {
      left -= cost
      if (left < 0) break
      attacks++
    }
    // A swing at someone who is no threat takes the place of one at a threat, and earns none of its own.
    return Math.max(1, Math.min(attacks, threatening.length)) - turn.swings.length
  },
  meleeOnly: true,
  mayStep: true,
  asksThreats: true,
  monsters: 'skilled',
}

const cleave: ExtraAttackRule = {
  attacksLeft({ routine, level, swings }) {
    const kills = swings.filter(({ killed }) => killed).length
    return routine + Math.min(kills, level) - swings.length
  },
  meleeOnly: true,
  mayStep: true,
  monsters: 'if the table says so',
}

export const EXTRA_ATTACKS: Record<ExtraAttackRuleName, ExtraAttackRule> = {
  weaker,
  budget,
  threats,
  cleave,
  classic,
  adnd,
  none,
}

/** Under haste: two whole turns' worth. The second begins with the first swing that the first has no room for. */
export function twice(rule: ExtraAttackRule): ExtraAttackRule {
  function turnsLeft(turn: Turn): Turn[] {
    const { swings } = turn
    const second = swings.findIndex(
      (foe, place) => rule.attacksLeft({ ...turn, swings: swings.slice(0, place) }, foe) <= 0,
    )
    return second < 0 ? [turn, { ...turn, swings: [] }] : [{ ...turn, swings: swings.slice(second) }]
  }
  const { budgetLeft } = rule
  return {
    ...rule,
    attacksLeft: (turn, foe) => sumOf(turnsLeft(turn).map((each) => Math.max(0, rule.attacksLeft(each, foe)))),
    budgetLeft: budgetLeft && ((turn) => sumOf(turnsLeft(turn).map(budgetLeft))),
  }
}
