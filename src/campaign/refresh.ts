import { dequal } from 'dequal/lite'
import type { Combatant, Condition } from '../fight/combatant'
import { ifAny } from '../fight/effects/in-force'
import { applyChanges } from '../fight/patch'
import { type CoreFight, findAll } from '../fight/state'
import type { Command } from '../games/registry'
import { copyOf } from '../log/copy'
import { plain } from '../log/entry'
import { rebased } from '../log/merging/rebase'
import { asMember } from './after-the-fight'
import { changesBetween } from './changes'

/** The campaign counts an effect's time from the first round of a fight. */
const timedFrom = (round: number, { conditions }: Combatant): Condition[] =>
  conditions.map(({ ends, ...rest }) => (ends ? { ...rest, ends: { ...ends, round: ends.round + round - 1 } } : rest))

/** Someone in a fight, changed only in those things that the campaign has otherwise. */
function caughtUp(inPlay: Combatant, inCampaign: Combatant, round: number): Combatant {
  const was = asMember(inPlay, round)
  const changes = changesBetween(was, inCampaign)
  const conditions = rebased('conditions', timedFrom(round, was), timedFrom(round, inCampaign), inPlay.conditions)
  const now = copyOf(inPlay)
  if (changes) applyChanges(now, { ...changes, set: { ...changes.set, conditions } })
  if (was.status !== inCampaign.status) delete now.statusEnds
  return plain(now)
}

/** Hands a fight these members of the party afresh. Whoever is asleep, casting or charmed in it stays so. */
export function refreshing(fight: CoreFight, characters: Combatant[]): Command {
  const inPlay = characters.flatMap((inCampaign) =>
    findAll(fight, [inCampaign.id])
      .map((someone) => caughtUp(someone, inCampaign, Math.max(1, fight.round)))
      .filter((someone) => !dequal(someone, inCampaign)),
  )
  return { type: 'RefreshParty', characters, inPlay: ifAny(inPlay) }
}
