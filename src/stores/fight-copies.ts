import { choiceOf, copyThatCounts, rivalsAmong } from '../campaign/merging/copy-choice'
import type { FightJournal } from '../engine/fight-log'
import { holds, openingOf } from '../log/entry-ids'
import type { CampaignStoreCommand } from './campaign-store'
import type { FightStore } from './fight-store'
import type { Library } from './library'

// Commands for a fight's campaign that depend on what the fight's other copies hold.

const twinsIn = ({ fights }: Library, { twins }: FightStore): Promise<FightJournal[]> =>
  Promise.all(twins.map(({ address }) => fights.read(address)))

function countingOne(
  { home }: FightStore,
  chosen: FightJournal,
  others: readonly FightJournal[],
): CampaignStoreCommand[] {
  const campaign = home?.now()?.journal
  return campaign ? [{ type: 'CountCopy', opening: openingOf(chosen), ...choiceOf(campaign, chosen, others) }] : []
}

/** Makes this copy the one that counts. */
export const counting = async (library: Library, store: FightStore): Promise<CampaignStoreCommand[]> =>
  countingOne(store, store.journal, await twinsIn(library, store))

/**
 * Goes before a fight is erased. If it counts, either another copy does in its place or the party keeps what it gave.
 * What it shares with a copy that stays is not being deleted.
 */
export async function deleting(library: Library, store: FightStore): Promise<CampaignStoreCommand[]> {
  const twins = await twinsIn(library, store)
  const { journal } = store
  const entries = journal.entries.map(({ id }) => id).filter((id) => !twins.some((twin) => holds(twin, id)))
  const forget: CampaignStoreCommand = { type: 'ForgetFight', opening: openingOf(journal), entries }
  const heir = store.counts ? copyThatCounts(rivalsAmong(twins), undefined) : undefined
  if (heir) return [...countingOne(store, heir, [journal, ...twins.filter((twin) => twin !== heir)]), forget]
  return journal.state.stage === 'ended' ? [{ type: 'BringPartyHome' }, forget] : [forget]
}
