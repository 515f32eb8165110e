import { dequal } from 'dequal'
import type { Bestiary } from '../../bestiary/bestiary'
import { monstersById } from '../../bestiary/clashes'
import { fullName } from '../../bestiary/monster'
import type { Campaign } from '../../campaign/campaign'
import { changesBetween, patchIn } from '../../campaign/changes'
import { thingsOf } from '../../campaign/merging/clashes'
import { isDead } from '../../campaign/party'
import type { Combatant } from '../../fight/combatant'
import { count, listOf, lowered, nameOf } from '../../fight/names'
import { dotted } from '../../games/kit/sheet'
import type { FormContext } from '../../games/kit/sheet-fields'
import { gameOf } from '../../games/registry'
import { HOUSE_RULE_KEYS, settingChanges } from '../../rules/setting-names'
import { marksOf } from '../marks'
import { fieldName, memberText } from './sheet-words'

/** What an import brings: a few words for each piece of news, and lines that say more. */
export interface News {
  headline: string[]
  details: string[]
}

export const allNews = (...some: News[]): News => ({
  headline: some.flatMap(({ headline }) => headline),
  details: some.flatMap(({ details }) => details),
})

const MOST_NAMED = 6

/** "2 encounters changed", and which they are. Only the few that are shown are asked for their names. */
export function counted<Thing>(
  things: readonly Thing[],
  noun: string,
  how: string,
  name: (thing: Thing) => string,
): News {
  if (things.length === 0) return allNews()
  const phrase = `${count(things.length, noun)} ${how}`.trim()
  const names = things.slice(0, MOST_NAMED).map(name).join(', ')
  return { headline: [phrase], details: [`${phrase}: ${names}${things.length > MOST_NAMED ? '…' : ''}`] }
}

function changesAmong<Thing>(
  before: ReadonlyMap<string, Thing>,
  after: ReadonlyMap<string, Thing>,
  noun: string,
  name: (thing: Thing) => string,
): News {
  const those = (things: ReadonlyMap<string, Thing>, test: (id: string) => boolean): Thing[] =>
    [...things].flatMap(([id, thing]) => (test(id) ? [thing] : []))
  const added = those(after, (id) => !before.has(id))
  const changed = those(after, (id) => before.has(id) && !dequal(before.get(id), after.get(id)))
  const deleted = those(before, (id) => !after.has(id))
  return allNews(
    counted(added, noun, '', name),
    counted(changed, noun, 'changed', name),
    counted(deleted, noun, 'deleted', name),
  )
}

export const bestiaryNews = (before: Bestiary, after: Bestiary): News =>
  changesAmong(monstersById(before), monstersById(after), 'monster', fullName)

/** Fields that say nothing to a reader, or that the marks on their card tell better. */
const UNSAID = [
  'common',
  'group',
  'label',
  'regrowth',
  'below',
  'earnedName',
  'nameOwed',
  'status',
  'injuries',
  'conditions',
  'noTurns',
]
/** Fields whose value is too long for a line. */
const ONLY_NAMED = ['note', 'special', 'employer', 'leads', 'abilities', 'parts']

function fieldNews(was: Combatant, now: Combatant, key: string, context: FormContext): string | undefined {
  const [name, text] = [lowered(fieldName(key, context)), memberText(now, key, context)]
  if (key === 'name') return `now called ${now.name}`
  if (key === 'damage' || key === 'experience') return text
  if (key === 'weapon' || key === 'harness')
    return was[key]?.name === now[key]?.name && was[key]?.quality === now[key]?.quality ? undefined : text
  if (text === 'yes') return name
  if (text === 'no' || text === 'none') return `${name}: ${text}`
  return ONLY_NAMED.includes(key) ? `${name} changed` : `${name} ${text}`
}

function memberNews(was: Combatant, now: Combatant, campaign: Campaign): News {
  const marksOn = (someone: Combatant): string[] => marksOf(someone, campaign).map(({ text }) => text)
  const [had, has] = [marksOn(was), marksOn(now)]
  const changed = Object.keys(patchIn(changesBetween(was, now)))
  const told = dotted([
    ...changed.map((key) => !UNSAID.includes(key) && fieldNews(was, now, key, { ...now, settings: campaign.settings })),
    ...has.filter((mark) => !had.includes(mark)),
    ...had.filter((mark) => !has.includes(mark)).map((mark) => `no longer “${mark}”`),
  ])
  const rank = gameOf(campaign).sheet.rankName === 'level' ? `level ${now.hd}` : `${now.hd} HD`
  const news = [was.hd !== now.hd && now.hd && `is now ${rank}`, isDead(now) && !isDead(was) && 'is dead']
  return {
    headline: news.flatMap((words) => (words ? `${nameOf(now)} ${words}` : [])),
    details: changed.length > 0 ? [`${nameOf(was)}: ${told || 'a small change'}`] : [],
  }
}

function partyNews(before: Campaign, after: Campaign): News {
  const [had, has] = [thingsOf('member', before), thingsOf('member', after)]
  const those = (some: Combatant[], does: string, theyDo: string): News => {
    const names = listOf(some.map(nameOf))
    if (some.length > 2) return { headline: [`${some.length} ${theyDo}`], details: [`${names} ${theyDo}`] }
    return { headline: some.length > 0 ? [`${names} ${some.length > 1 ? theyDo : does}`] : [], details: [] }
  }
  const sheets = after.party.flatMap((now) => {
    const was = had.get(now.id)
    return was ? memberNews(was, now, after) : []
  })
  const others = sheets.filter(({ headline, details }) => headline.length === 0 && details.length > 0)
  return allNews(
    those(
      after.party.filter(({ id }) => !had.has(id)),
      'joins the party',
      'join the party',
    ),
    those(
      before.party.filter(({ id }) => !has.has(id)),
      'leaves the party',
      'leave the party',
    ),
    ...sheets,
    { headline: others.length > 0 ? [`${count(others.length, 'sheet')} changed`] : [], details: [] },
  )
}

function turnedUp(before: Campaign, after: Campaign): string[] {
  const namesIn = (absent: string[], were: string[]): string[] =>
    after.party.filter(({ id }) => absent.includes(id) && !were.includes(id)).map(nameOf)
  const [away, back] = [namesIn(after.absent, before.absent), namesIn(before.absent, after.absent)]
  return [...(away.length > 0 ? [`${listOf(away)} absent`] : []), ...(back.length > 0 ? [`${listOf(back)} back`] : [])]
}

/** All but its fights. */
export function campaignNews(before: Campaign, after: Campaign): News {
  const isNew = before.name === ''
  const differs = (key: keyof Campaign): boolean => !isNew && !dequal(before[key], after[key])
  const rules = HOUSE_RULE_KEYS.filter((key) => !isNew && before.settings[key] !== after.settings[key])
  const paid = [...thingsOf('payout', after)].filter(
    ([id]) => !dequal(before.nights[id]?.given, after.nights[id]?.given),
  )
  const words = [
    paid.length > 0 && `experience for ${count(paid.length, 'night')}`,
    differs('name') && `the name “${after.name}”`,
    differs('day') && `day ${after.day}`,
    differs('settings') && 'house rules',
    ...turnedUp(before, after),
    differs('sessions') && 'a session’s name or notes',
    differs('moved') && 'a fight moved to another session',
    !dequal(thingsOf('share', before), thingsOf('share', after)) && !isNew && 'shares',
  ]
  return allNews(
    changesAmong(thingsOf('encounter', before), thingsOf('encounter', after), 'encounter', ({ name }) => name),
    changesAmong(thingsOf('table', before), thingsOf('table', after), 'wandering table', ({ table }) => table.name),
    partyNews(before, after),
    changesAmong(thingsOf('effect', before), thingsOf('effect', after), 'effect', ({ effect }) => effect.name),
    changesAmong(
      thingsOf('award', before),
      thingsOf('award', after),
      'award',
      ({ award }) => award.words ?? `${award.xp} XP`,
    ),
    {
      headline: words.flatMap((each) => each || []),
      details:
        rules.length > 0 ? [settingChanges(Object.fromEntries(rules.map((key) => [key, after.settings[key]])))] : [],
    },
  )
}
