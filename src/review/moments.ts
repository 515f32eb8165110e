import type { Combatant } from '../fight/combatant'
import { statusOf } from '../fight/derived'
import { isDeadForGood, mayRise } from '../fight/effects/abilities'
import { hasFallen } from '../fight/health'
import { capitalised, mentionAll } from '../fight/names'
import { type CoreFight, idsOf } from '../fight/state'

/** Something that the table would stop to mark. */
export interface Moment {
  kind: 'death' | 'maim' | 'shield'
  who: string[]
  text: string
}

interface Kind {
  kind: Moment['kind']
  befell(was: Combatant, is: Combatant): boolean
  one: string
  many: string
}

const maims = ({ injuries }: Combatant): number => injuries.filter(({ kind }) => kind === 'maim').length

/** The gravest first. */
const KINDS: Kind[] = [
  {
    kind: 'death',
    befell: (was, is) => !hasFallen(was) && statusOf(is) === 'down',
    one: ' goes down',
    many: ' go down',
  },
  {
    kind: 'death',
    befell: (was, is) => !isDeadForGood(was) && isDeadForGood(is),
    one: ' dies',
    many: ' die',
  },
  { kind: 'death', befell: (was, is) => !hasFallen(was) && mayRise(is), one: ' falls', many: ' fall' },
  { kind: 'maim', befell: (was, is) => mayRise(was) && !hasFallen(is), one: ' rises', many: ' rise' },
  {
    kind: 'shield',
    befell: (was, is) => !was.sunderedToday && !!is.sunderedToday,
    one: '’s shield is sundered',
    many: '’s shields are sundered',
  },
  {
    kind: 'maim',
    befell: (was, is) => maims(is) > maims(was) && !hasFallen(is),
    one: ' is maimed',
    many: ' are maimed',
  },
]

/** What one tap has brought about. */
export function momentsBetween(before: CoreFight, after: CoreFight): Moment[] {
  const earlier = new Map(before.roster.map((someone) => [someone.id, someone]))
  const changed = after.roster.filter((someone) => earlier.get(someone.id) !== someone)
  return KINDS.flatMap(({ kind, befell, one, many }) => {
    const those = changed.filter((is) => befell(earlier.get(is.id) ?? is, is))
    const text = capitalised(mentionAll(those)) + (those.length > 1 ? many : one)
    return those.length > 0 ? [{ kind, who: idsOf(those), text }] : []
  })
}
