import { createResource, For, type JSX, Show } from 'solid-js'
import { type GameSession, sessionsOf, titleOf } from '../../campaign/sessions'
import { keyOf } from '../../log/entry'
import { WORLD } from '../../storage/world'
import { DeleteSheet, ExportSheet } from '../backup/sheets'
import { Annotating } from '../fight/Annotating'
import type { Live } from '../fight/live'
import { useTable } from '../fight/table'
import { Button } from '../kit/controls'
import { dayOf } from '../kit/dates'
import { href } from '../kit/router'
import { Sheet, useClose } from '../kit/Sheet'
import { summariesOf, whenAnswered } from '../shell/library'

function MoveSheet(props: { live: Live }): JSX.Element {
  const close = useClose()
  const { campaign: id, log } = props.live.journal().address
  const [fights] = createResource(() => whenAnswered(() => summariesOf(id)))
  const sessions = (): GameSession[] => {
    const campaign = props.live.campaign()
    return campaign ? sessionsOf(campaign, fights() ?? []).reverse() : []
  }
  function move(session: string): void {
    props.live.toCampaign(() => [{ type: 'FightMoved', fight: log, session }])
    close()
  }
  return (
    <Sheet title="Move to a game session">
      <Button onClick={() => move(WORLD.newId())}>A session of its own</Button>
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
    </Sheet>
  )
}

export default function ReviewMenu(props: { live: Live }): JSX.Element {
  const { live } = props
  const { fight, sheets } = useTable()
  const { address } = live.journal()
  return (
    <Sheet title={fight().name}>
      <div class="grid roomy">
        <a class="button" href={href(`fight/${keyOf(address)}`)}>
          Open the fight
        </a>
        <Annotating />
        <Show when={live.campaign()}>
          <Button onClick={() => sheets.show(() => <MoveSheet live={live} />)}>Move to a session</Button>
        </Show>
        <Button onClick={() => sheets.show(() => <ExportSheet scope={address} name={fight().name} />)}>
          Export the fight
        </Button>
        <Button
          look="danger"
          onClick={() =>
            sheets.show(() => (
              <DeleteSheet
                scope={address}
                name={fight().name}
                consequence="The party keeps what the fight has already given it."
                leaveFor={live.parent}
                beforehand={live.bringHome}
              />
            ))
          }
        >
          Delete the fight
        </Button>
      </div>
    </Sheet>
  )
}
