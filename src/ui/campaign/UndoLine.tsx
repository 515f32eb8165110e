import { type JSX, Show } from 'solid-js'
import type { CampaignEvent } from '../../campaign/campaign'
import { factsIn } from '../../log/history'
import { redo, undo } from '../../log/journal'
import { WORLD } from '../../storage/world'
import { Button } from '../kit/controls'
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
  EncountersSaved: 'saving the encounter',
  EncounterDeleted: 'deleting the encounter',
}

export function UndoLine(props: { desk: Desk }): JSX.Element {
  const nameOf = (which: 'undoable' | 'redoable'): string | undefined => {
    const { entries, history } = props.desk.journal()
    const entry = entries.findLast(({ id }) => id === history[which])
    const first = entry && factsIn(entry)[0]
    return first && NAMES[first.type]
  }
  return (
    <Show when={nameOf('undoable') || nameOf('redoable')}>
      <div class="row">
        <Show when={nameOf('undoable')}>
          <Button look="small" onClick={() => props.desk.revise((journal) => undo(journal, WORLD))}>
            Undo {nameOf('undoable')}
          </Button>
        </Show>
        <Show when={nameOf('redoable')}>
          <Button look="small" onClick={() => props.desk.revise((journal) => redo(journal, WORLD))}>
            Redo {nameOf('redoable')}
          </Button>
        </Show>
      </div>
    </Show>
  )
}
