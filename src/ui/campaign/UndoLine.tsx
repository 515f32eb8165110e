import type { JSX } from 'solid-js'
import { undoName, undoNameIn } from '../../campaign/undo-names'
import { UndoRedo } from '../kit/UndoRedo'
import type { Desk } from './desk'

export const UndoLine = (props: { desk: Desk; encounter?: string }): JSX.Element => (
  <UndoRedo
    journal={props.desk.journal()}
    nameOf={(event) =>
      props.encounter ? undoNameIn(props.encounter, props.desk.journal(), event) : undoName(props.desk.journal(), event)
    }
    onChange={(next) => props.desk.revise(() => next)}
  />
)
