import type { Combatant, Side } from '../../fight/combatant'
import type { Chance } from '../../fight/game-rules'
import { capitalised, lowered, unitsOf } from '../../fight/names'
import { rollNotation } from '../../fight/rolling'
import type { Roller } from '../../rules/dice'
import { isSurprised, reactionTo, surpriseOn } from '../../rules/meeting'
import type { WanderingTable } from './encounter'
import { foesText, met } from './foes'

/** One roll of a check. */
interface CheckStep {
  question: string
  dice: string
  /** What a total comes to. */
  meaning(total: number): string
}

/** A check is nothing but its table and the totals so far, so that taking one back is dropping it. */
interface Check {
  settled: (CheckStep & { total: number })[]
  /** Absent once the check is over. */
  next?: CheckStep
  /** The table's own line for foes who have come, which may say more than who they are. */
  aside?: string
  /** Present once it is over, if there is anyone to fight. */
  meeting?: { foes(chance: Chance): Combatant[]; surprise?: Side }
}

type Row = WanderingTable['rows'][number]

const rowFor = ({ rows }: WanderingTable, total: number): Row | undefined =>
  rows.find(({ from, to }) => total >= from && total <= to)

const rowText = (row: Row | undefined): string => (row ? foesText(row) || row.text : 'Nothing')

const surpriseOf = (who: string): CheckStep => ({
  question: `Are ${who} surprised?`,
  dice: '1d6',
  meaning: (total) => `${capitalised(who)} are ${surpriseOn(total).toLowerCase()}`,
})

/** Yields each roll in turn, and is handed its total. */
function* stepsOf(table: WanderingTable): Generator<CheckStep, Check['meeting'], number> {
  const comes = (total: number): boolean => total <= table.chance
  const sign = yield {
    question: 'Does anything come?',
    dice: '1d6',
    meaning: (total) => (comes(total) ? 'Something comes' : 'Nothing comes'),
  }
  if (!comes(sign)) return undefined
  const what = yield { question: 'What is it?', dice: table.die, meaning: (total) => rowText(rowFor(table, total)) }
  const row = rowFor(table, what)
  if (!row || row.combatants.length === 0) return undefined
  const counts = new Map<string, number>()
  for (const { id, name, members } of unitsOf(row.combatants)) {
    const dice = row.dice?.[id]?.many
    if (dice)
      counts.set(
        id,
        yield {
          question: `How many ${lowered(name)}?`,
          dice,
          meaning: (total) => (total > 1 ? `${total} ${name}` : `1 ${members[0].name}`),
        },
      )
  }
  const party = isSurprised(yield surpriseOf('the characters'))
  const foes = isSurprised(yield surpriseOf('the foes'))
  yield { question: 'How do they react?', dice: '2d6', meaning: reactionTo }
  return {
    foes: (chance) => met(row, chance, (unit) => counts.get(unit) ?? 1),
    surprise: party === foes ? undefined : party ? 'foes' : 'party',
  }
}

export function checkAfter(table: WanderingTable, totals: readonly number[]): Check {
  const steps = stepsOf(table)
  const settled: Check['settled'] = []
  let step = steps.next()
  for (const total of totals) {
    if (step.done) break
    settled.push({ ...step.value, total })
    step = steps.next(total)
  }
  const aside = step.done && step.value ? rowFor(table, totals[1] ?? 0)?.text : undefined
  return step.done ? { settled, aside, meeting: step.value } : { settled, next: step.value }
}

/** The totals with Sunder's rolls added, for that many steps at most. */
export function rolledOn(table: WanderingTable, totals: readonly number[], roller: Roller, steps = Infinity): number[] {
  const { next } = checkAfter(table, totals)
  if (!next || steps === 0) return [...totals]
  return rolledOn(table, [...totals, rollNotation(next.dice, roller).total], roller, steps - 1)
}
