import type { JSX } from 'solid-js'
import { undoName, undoNameIn } from '../../campaign/undo-names'
import { UndoRedo } from '../kit/UndoRedo'
import type { StoredCampaign } from './stored-campaign'

export const UndoLine = (props: { stored: StoredCampaign; encounter?: string }): JSX.Element => (
  <UndoRedo
    journal={props.stored.journal()}
    nameOf={(event) =>
      props.encounter
        ? undoNameIn(props.encounter, props.stored.journal(), event)
        : undoName(props.stored.journal(), event)
    }
    onChoose={(type) => props.stored.send({ type })}
  />
)
