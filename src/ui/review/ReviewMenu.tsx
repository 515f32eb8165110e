import { createResource, For, type JSX, Show } from 'solid-js'
import { type GameSession, sessionsOf, titleOf } from '../../campaign/sessions'
import { idOfFight } from '../../campaign/summary'
import { titleOfFight } from '../../fight/title'
import { keyOf } from '../../log/entry'
import { deleting } from '../../stores/fight-copies'
import { DeleteDialog, ExportDialog } from '../backup/dialogs'
import { useFight } from '../fight/context/controls'
import type { StoredFight } from '../fight/context/stored-fight'
import { Annotating } from '../fight/screen/Annotating'
import { Button } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { dayOf } from '../kit/dates'
import { href } from '../kit/router'
import { library, whenAnswered } from '../shell/library'

function MoveDialog(props: { stored: StoredFight }): JSX.Element {
  const close = useClose()
  const { campaign: id, log } = props.stored.journal().address
  const [fights] = createResource(() => whenAnswered(() => library.summariesOf(id)))
  const sessions = (): GameSession[] => {
    const campaign = props.stored.campaign()
    return campaign ? sessionsOf(campaign, fights() ?? []).reverse() : []
  }
  function move(session?: string): void {
    if (props.stored.sendHome({ type: 'MoveFight', fight: idOfFight(props.stored.journal()), session })) close()
  }
  return (
    <Dialog title="Move to a game session">
      <Button onClick={() => move()}>A session of its own</Button>
      <For each={sessions()}>
        {(session) => (
          <Button
            hint={dayOf(session.began)}
            pressed={session.fights.some(({ address }) => address.log === log)}
            onClick={() => move(session.id)}
          >
            {titleOf(session)}
          </Button>
        )}
      </For>
    </Dialog>
  )
}

export default function ReviewMenu(props: { stored: StoredFight }): JSX.Element {
  const { stored } = props
  const { fight, dialogs } = useFight()
  const { address } = stored.journal()
  function whatStays(): string {
    if (!stored.twins().some(({ unreadable }) => !unreadable))
      return fight().stage === 'ended'
        ? 'The party keeps what the fight has already given it.'
        : 'It is unfinished, so its wounds go with it, unless the party has since rested, been edited or fought again.'
    return stored.counts()
      ? 'Its other copy will count in its place, and the party will be as that one left it.'
      : 'Its other copy counts, and stays.'
  }
  return (
    <Dialog title={titleOfFight(fight())}>
      <div class="grid roomy">
        <a class="button" href={href(`fight/${keyOf(address)}`)}>
          Open the fight
        </a>
        <Annotating />
        <Show when={stored.campaign()}>
          <Button onClick={() => dialogs.show(() => <MoveDialog stored={stored} />)}>Move to a session</Button>
        </Show>
        <Button onClick={() => dialogs.show(() => <ExportDialog scope={address} name={titleOfFight(fight())} />)}>
          Export the fight
        </Button>
        <Button
          look="danger"
          onClick={() =>
            dialogs.show(() => (
              <DeleteDialog
                scope={address}
                name={titleOfFight(fight())}
                consequence={`${whatStays()} Another device deletes it too, when you next send it the campaign.`}
                leaveFor={stored.parent}
                beforehand={async () =>
                  stored.campaign() && (await deleting(library, stored.store)).every(stored.sendHome)
                }
              />
            ))
          }
        >
          Delete the fight
        </Button>
      </div>
    </Dialog>
  )
}
