import type { JSX } from 'solid-js'
import { undoName } from '../../campaign/undo-names'
import { UndoRedo } from '../kit/UndoRedo'
import type { StoredCampaign } from './stored-campaign'

/** With `nameOf`, only the actions that it names are offered. */
export const UndoLine = (props: { stored: StoredCampaign; nameOf?: typeof undoName }): JSX.Element => (
  <UndoRedo
    journal={props.stored.journal()}
    nameOf={(event) => (props.nameOf ?? undoName)(props.stored.journal(), event)}
    onChoose={(type) => props.stored.send({ type })}
  />
)
