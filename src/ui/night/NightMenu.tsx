import { type JSX, Show } from 'solid-js'
import { isAwarded } from '../../campaign/night'
import { type GameSession, titleOf } from '../../campaign/sessions'
import { WORLD } from '../../storage/world'
import { Button } from '../kit/controls'
import { Dialog } from '../kit/Dialog'
import { go } from '../kit/router'
import { TextDialog } from '../kit/TextDialog'
import type { Tonight } from './tonight'

export function NightMenu(props: { tonight: Tonight; session: GameSession }): JSX.Element {
  const { stored, id, night } = props.tonight
  const { dialogs } = stored
  function describe(more: { name?: string; notes?: string }): boolean {
    const { name, notes } = { ...props.session, ...more }
    return stored.send({ type: 'DescribeSession', session: id, name, notes })
  }
  const rename = (): JSX.Element => (
    <TextDialog
      mayBeBlank
      title="Name the session"
      label="Name"
      kind="name"
      value={props.session.name}
      onDone={(name) => describe({ name })}
    />
  )
  const annotate = (): JSX.Element => (
    <TextDialog
      mayBeBlank
      title="Your notes"
      label="Notes"
      kind="note"
      value={props.session.notes}
      onDone={(notes) => describe({ notes })}
    />
  )
  return (
    <Dialog title={titleOf(props.session)}>
      <Button onClick={() => dialogs.show(rename)}>Rename</Button>
      <Button onClick={() => dialogs.show(annotate)}>Notes</Button>
      <Button
        hint="for treasure or awards with no fight"
        onClick={() => go(`session/${stored.id}/${WORLD.newId()}/end`)}
      >
        Another night
      </Button>
      <Show when={isAwarded(night())}>
        <Button
          look="danger"
          hint="Levels that were gained stay"
          onClick={() => stored.send({ type: 'AwardExperience', session: id, parts: [] }) && dialogs.close()}
        >
          Take the experience back
        </Button>
      </Show>
    </Dialog>
  )
}
