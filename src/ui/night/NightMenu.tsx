import { type JSX, lazy, Show } from 'solid-js'
import { isAwarded } from '../../campaign/night'
import { type GameSession, titleOf } from '../../campaign/sessions'
import { capitalised } from '../../fight/names'
import { WORLD } from '../../storage/world'
import { Button } from '../kit/controls'
import { Dialog } from '../kit/Dialog'
import { go } from '../kit/router'
import { TextDialog } from '../kit/TextDialog'
import type { Tonight } from './tonight'

const SendDialog = lazy(() => import('../backup/SendDialog'))

export function NightMenu(props: { tonight: Tonight; session: GameSession }): JSX.Element {
  const { stored, id, night } = props.tonight
  const { dialogs } = stored
  function describe(more: { name?: string; notes?: string }): boolean {
    const { name, notes } = { ...props.session, ...more }
    return stored.send({ type: 'DescribeSession', session: id, name, notes })
  }
  const edit = (field: 'name' | 'notes', title: string): void =>
    dialogs.show(() => (
      <TextDialog
        mayBeBlank
        title={title}
        label={capitalised(field)}
        kind={field === 'name' ? 'name' : 'note'}
        value={props.session[field]}
        onDone={(text) => describe({ [field]: text })}
      />
    ))
  const parcel = { campaign: stored.id, fights: props.session.fights.map(({ address }) => address.log) }
  const name = `${stored.campaign().name} ${titleOf(props.session)}`
  const sending = (): JSX.Element => <SendDialog parcel={parcel} name={name} />
  return (
    <Dialog title={titleOf(props.session)}>
      <Button onClick={() => edit('name', 'Name the session')}>Rename</Button>
      <Button onClick={() => edit('notes', 'Your notes')}>Notes</Button>
      <Button
        hint="for treasure or awards with no fight"
        onClick={() => go(`session/${stored.id}/${WORLD.newId()}/end`)}
      >
        Another night
      </Button>
      <Show when={props.tonight.isWritable()}>
        <Button hint="the campaign, with only this night’s fights" onClick={() => dialogs.show(sending)}>
          Send to another device
        </Button>
      </Show>
      <Show when={isAwarded(night())}>
        <Button
          look="danger"
          hint="Levels that were gained stay"
          onClick={() =>
            stored.send({ type: 'AwardExperience', session: id, began: props.session.began, fights: [], parts: [] }) &&
            dialogs.close()
          }
        >
          Take the experience back
        </Button>
      </Show>
    </Dialog>
  )
}
