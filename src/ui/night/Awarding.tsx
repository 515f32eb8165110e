import { type JSX, Show } from 'solid-js'
import { isAwarded } from '../../campaign/night'
import { undoNameOn } from '../../campaign/undo-names'
import { isOwing, partsToAward } from '../../review/night/reckoning'
import { ExportDialog } from '../backup/dialogs'
import { UndoLine } from '../campaign/UndoLine'
import { Button } from '../kit/controls'
import type { Tonight } from './tonight'

/** The button that puts the night on the sheets, with Undo. */
export function Awarding(props: { tonight: Tonight; began: number }): JSX.Element {
  const { stored, id, night, fought, reckoning } = props.tonight
  function done(): string {
    const rising = reckoning().parts.filter(({ level }) => level).length
    return rising > 0 ? `It is on the sheets, and ${rising} can level up.` : 'The experience is on the sheets.'
  }
  const award = (): boolean =>
    stored.send({
      type: 'AwardExperience',
      session: id,
      began: props.began,
      fights: fought().map(({ summary }) => summary.id),
      parts: partsToAward(reckoning(), stored.campaign(), night()),
    })
  return (
    <>
      <UndoLine stored={stored} nameOf={(journal, event) => undoNameOn(id, journal, event)} />
      <div class="row awarding">
        <Button look="quiet" onClick={() => stored.dialogs.show(() => <ExportDialog scope={{}} name="everything" />)}>
          Back up
        </Button>
        <Show
          when={isOwing(reckoning())}
          fallback={<p role="status">{isAwarded(night()) ? done() : 'Nothing to award yet.'}</p>}
        >
          <Button look="primary" onClick={award}>
            {isAwarded(night()) ? 'Award the difference' : 'Award experience'}
          </Button>
        </Show>
      </div>
    </>
  )
}
