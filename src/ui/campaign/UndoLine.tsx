import type { JSX } from 'solid-js'
import type { CampaignEvent } from '../../campaign/campaign'
import { UndoRedo } from '../kit/UndoRedo'
import type { Desk } from './desk'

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
  PartyCarried: undefined,
  SessionDescribed: 'the session’s name and notes',
  FightMoved: 'moving the fight',
  EncountersSaved: 'the encounter’s last change',
  EncounterDeleted: 'deleting the encounter',
}

export const UndoLine = (props: { desk: Desk }): JSX.Element => (
  <UndoRedo
    journal={props.desk.journal()}
    nameOf={({ type }) => NAMES[type]}
    onChange={(next) => props.desk.revise(() => next)}
  />
)
