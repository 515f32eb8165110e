import { nameOf } from '../fight/names'
import { allOf } from '../log/by-type'
import { factsIn } from '../log/history'
import type { CampaignEvent, CampaignJournal } from './campaign'

const NAMES: Record<CampaignEvent['type'], string | undefined> = {
  CampaignStarted: undefined,
  CampaignRenamed: 'renaming',
  SettingsChanged: 'the house rule',
  CharactersAdded: 'adding to the party',
  CharactersEdited: 'the edit',
  CharactersRemoved: 'the removal',
  PresenceTicked: 'who is present',
  PartyRested: 'the rest',
  DayBegan: 'the new day',
  // What a fight did to the party is undone in that fight.
  PartyReturned: undefined,
  PartyCarried: undefined,
  SessionDescribed: 'the session’s name and notes',
  FightMoved: 'moving the fight',
  CopyCounted: 'the choice of copy',
  FightDeleted: undefined,
  FightRestored: undefined,
  EncountersSaved: 'adding encounters',
  EncounterEdited: 'the change to an encounter',
  EncounterDeleted: 'deleting the encounter',
  TableSaved: 'saving the table',
  TableDeleted: 'deleting the table',
  AwardNoted: 'the treasure or award',
  AwardStruck: 'striking the award',
  ShareAgreed: 'the share',
  BonusAgreed: 'the bonus',
  ExperienceAwarded: 'the experience',
  LevelGained: 'the level',
  EffectKept: 'keeping the effect',
  EffectForgotten: 'forgetting the effect',
}

/** The one encounter that an event saves or changes, and whether it was there before. */
function savedBy(
  { entries, state }: CampaignJournal,
  event: CampaignEvent,
): { id: string; name: string; isNew: boolean } | undefined {
  const edited = event.type === 'EncounterEdited' && state.encounters.find(({ id }) => id === event.encounter)
  if (edited) return { ...edited, isNew: false }
  const [saved, another] = event.type === 'EncountersSaved' ? event.encounters : []
  if (!saved || another) return undefined
  const savesIt = (each: CampaignEvent): boolean =>
    each.type === 'EncountersSaved' && each.encounters.some(({ id }) => id === saved.id)
  return { ...saved, isNew: entries.flatMap(factsIn).find(savesIt) === event }
}

const wasChosenBefore = (
  { entries }: CampaignJournal,
  choice: Extract<CampaignEvent, { type: 'CopyCounted' }>,
): boolean =>
  allOf(entries.flatMap(factsIn), 'CopyCounted').find(({ opening }) => opening === choice.opening) !== choice

/** What Undo or Redo calls an action that begins with this event. One with no name is not offered. */
export function undoName(journal: CampaignJournal, event: CampaignEvent): string | undefined {
  const entry = event.type === 'EncounterDeleted' && journal.entries.findLast(({ events }) => events[0] === event)
  if (entry && entry.events.length > 1) return `deleting ${entry.events.length} encounters`
  // A fight's first choice of copy has no earlier one to go back to. Count this one changes it.
  if (event.type === 'CopyCounted' && !wasChosenBefore(journal, event)) return undefined
  const risen = event.type === 'LevelGained' && journal.state.party.find(({ id }) => id === event.id)
  if (risen) return `${nameOf(risen)}’s level`
  const saved = savedBy(journal, event)
  if (!saved) return NAMES[event.type]
  return saved.isNew ? `adding “${saved.name}”` : `the change to “${saved.name}”`
}

/** An encounter's own screen offers only the changes made to it. */
export function undoNameIn(encounter: string, journal: CampaignJournal, event: CampaignEvent): string | undefined {
  const saved = savedBy(journal, event)
  return saved?.id === encounter && !saved.isNew ? 'the encounter’s last change' : undefined
}

const OF_A_NIGHT: CampaignEvent['type'][] = [
  'AwardNoted',
  'AwardStruck',
  'ShareAgreed',
  'BonusAgreed',
  'ExperienceAwarded',
  'LevelGained',
]

/** A night's screen offers only what was done to that night. */
export const undoNameOn = (session: string, journal: CampaignJournal, event: CampaignEvent): string | undefined =>
  OF_A_NIGHT.includes(event.type) && 'session' in event && event.session === session
    ? undoName(journal, event)
    : undefined

/** A character's page offers only their own level, or an edit of their sheet. */
export function undoNameFor(member: string, journal: CampaignJournal, event: CampaignEvent): string | undefined {
  const isTheirs =
    event.type === 'LevelGained' ? event.id === member : event.type === 'CharactersEdited' && event.ids.includes(member)
  return isTheirs ? undoName(journal, event) : undefined
}
