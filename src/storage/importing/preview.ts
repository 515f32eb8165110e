import * as v from 'valibot'
import { fightName, summarise } from '../../campaign/summary'
import { FIGHT, type FightJournal } from '../../engine/fight-log'
import { titleOfFight } from '../../fight/title'
import { BESTIARY, CARDS, isFightLog, keyOf } from '../../log/entry'
import { openJournal } from '../../log/journal'
import { allNews, campaignNews, counted, type News } from '../../review/devices/news'
import type { CampaignOutcome } from './outcome'
import { isGoing } from './outcome'
import type { Arrival, Placed } from './placing'

// What an import would do, in the referee's words.

const ARRIVALS: Partial<Record<Arrival, string>> = {
  new: '',
  longer: 'brought up to date',
  mended: 'mended',
  copy: 'in another version',
}

const fightOf = ({ address, whole }: Placed): FightJournal => openJournal(FIGHT, address, whole)

/** One that was begun and left at once is no news. */
const isBlank = (placed: Placed): boolean => placed.whole.length === 1 && summarise(fightOf(placed)).blank

const byArrival = (logs: readonly Placed[], noun: string, name: (placed: Placed) => string): News =>
  allNews(
    ...Object.entries(ARRIVALS).map(([arrival, how]) =>
      counted(
        logs.filter((each) => each.arrival === arrival),
        noun,
        how,
        name,
      ),
    ),
  )

function fightNews(fights: readonly Placed[]): News {
  const coming = new Map<string, Placed>()
  // Two logs of a file can add to one fight, which is then as new as the first found it.
  for (const placed of fights.filter(({ entries }) => entries.length > 0)) {
    const key = keyOf(placed.address)
    coming.set(key, { ...placed, arrival: coming.get(key)?.arrival ?? placed.arrival })
  }
  const played = [...coming.values()].filter((placed) => !isBlank(placed))
  return byArrival(played, 'fight', (placed) => fightName(fightOf(placed)))
}

export function newsOf({ plan, after, fights, deleted, recounted }: CampaignOutcome): News {
  const going = deleted.filter(isGoing)
  return allNews(
    fightNews(fights),
    { headline: counted(going, 'fight', 'deleted', () => '').headline, details: [] },
    { headline: recounted.map(({ state }) => `the other version of ${titleOfFight(state)} now counts`), details: [] },
    campaignNews(plan.before.state, after.state),
  )
}

const Named = v.object({ events: v.looseTuple([v.object({ name: v.string() })]) })

/** Of the logs that are not merged. */
export function otherNews(others: readonly Placed[]): News {
  const bestiary = others.find(({ address }) => address.campaign === BESTIARY.campaign)
  const cards = others.filter(({ address }) => address.campaign === CARDS)
  const campaigns = others.filter((placed) => !isFightLog(placed.address) && placed !== bestiary)
  const nameOf = ({ whole: [first] }: Placed): string => (v.is(Named, first) ? first.events[0].name : 'Unnamed')
  return allNews(
    byArrival(campaigns, 'campaign', nameOf),
    fightNews(others.filter((placed) => isFightLog(placed.address) && !cards.includes(placed))),
    byArrival(cards, 'card', nameOf),
    { headline: bestiary?.entries.length ? ['your monsters'] : [], details: [] },
  )
}
