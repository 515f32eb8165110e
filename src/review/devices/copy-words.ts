import { partyIn } from '../../campaign/carry'
import { summarise } from '../../campaign/summary'
import type { FightJournal } from '../../engine/fight-log'
import { nameOf } from '../../fight/names'
import { hpText } from '../cards'
import { latestIn } from '../latest'
import { roundName } from '../story'

/** What tells one copy of a fight from the others: how it stands, those whom it leaves otherwise, and its last word. */
export function copyText(fight: FightJournal, copies: readonly FightJournal[]): string {
  const { stage, round, outcome } = summarise(fight)
  const everyone = copies.flatMap((copy) => partyIn(copy).members)
  const unlike = partyIn(fight).members.filter((member) =>
    everyone.some((other) => other.id === member.id && hpText(other) !== hpText(member)),
  )
  const deeds = fight.history.effective.filter(({ events }) => !events.some(({ type }) => type === 'FightEnded'))
  return [
    stage === 'ended' ? outcome : `Unfinished: ${roundName(stage === 'setup' ? undefined : round)}`,
    ...unlike.map((member) => `${nameOf(member)} ${hpText(member)}`),
    `Last: ${latestIn(deeds)}`,
  ].join('\n')
}
