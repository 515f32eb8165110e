import { choiceOf, holds, openingOf } from '../campaign/merging/copy-choice'
import type { FightJournal } from '../engine/fight-log'
import type { CampaignStoreCommand } from './campaign-store'
import type { FightStore } from './fight-store'
import type { Library } from './library'

// Commands for a fight's campaign that depend on what the fight's other copies hold.

const twinsIn = ({ fights }: Library, { twins }: FightStore): Promise<FightJournal[]> =>
  Promise.all(twins.map(({ address }) => fights.read(address)))

/** Makes this copy the one that counts. */
export async function counting(library: Library, store: FightStore): Promise<CampaignStoreCommand[]> {
  const twins = await twinsIn(library, store)
  const home = store.home?.now()?.journal
  const { journal } = store
  return home ? [{ type: 'CountCopy', opening: openingOf(journal), ...choiceOf(home, journal, twins) }] : []
}

/** Goes before a fight is erased. What it shares with a copy that stays is not being deleted. */
export async function deleting(library: Library, store: FightStore): Promise<CampaignStoreCommand[]> {
  const twins = await twinsIn(library, store)
  const { journal } = store
  const entries = journal.entries.map(({ id }) => id).filter((id) => !twins.some((twin) => holds(twin, id)))
  const forget: CampaignStoreCommand = { type: 'ForgetFight', opening: openingOf(journal), entries }
  return journal.state.stage === 'ended' ? [{ type: 'BringPartyHome' }, forget] : [forget]
}
