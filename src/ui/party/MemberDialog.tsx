import { For, type JSX, Show } from 'solid-js'
import { lifting } from '../../campaign/lifting'
import { type Combatant, STATUSES } from '../../fight/combatant'
import { capitalised, type Members } from '../../fight/names'
import { idsOf } from '../../fight/state'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { Select } from '../kit/choices'
import { Button } from '../kit/controls'
import { href } from '../kit/router'
import EditDialog, { type Draft } from '../sheets/EditDialog'

/** Injuries and conditions are each one's own, so a group's form has none. */
function Ailments(props: { draft: Draft; alone: boolean }): JSX.Element {
  const someone = (): Combatant => props.draft.someone
  return (
    <>
      <Select
        label="Status"
        options={STATUSES.map((status) => [status, status === 'up' ? 'With the party' : capitalised(status)] as const)}
        value={someone().status}
        onChange={(chosen) => props.draft.change({ status: STATUSES.find((status) => status === chosen) })}
      />
      <For each={props.alone && someone().injuries}>
        {(injury) => (
          <Button
            look="small"
            onClick={() => props.draft.change({ injuries: someone().injuries.filter((each) => each !== injury) })}
          >
            Mend:{' '}
            {[injury.kind === 'maim' ? 'Maimed' : `${injury.kind} wound`, injury.location, injury.note]
              .filter(Boolean)
              .join(', ')}
          </Button>
        )}
      </For>
      <For each={props.alone && someone().conditions}>
        {(condition) => (
          <Button look="small" onClick={() => props.draft.change(lifting(someone(), condition.name))}>
            Lift: {condition.name}
          </Button>
        )}
      </For>
    </>
  )
}

/** `onLeave` is called just before they are taken out of the party. */
export function MemberDialog(props: { stored: StoredCampaign; members: Members; onLeave?(): void }): JSX.Element {
  const { stored, members } = props
  function remove(): void {
    props.onLeave?.()
    stored.send({ type: 'RemoveMembers', ids: idsOf(members) })
  }
  return (
    <EditDialog
      members={members}
      roster={stored.campaign().party}
      settings={stored.campaign().settings}
      onSave={(edits) => stored.send({ type: 'EditMembers', edits })}
      onRemove={remove}
      extras={(draft) => (
        <>
          <Ailments draft={draft} alone={members.length === 1} />
          <Show when={members.length === 1 && members[0].group && !props.onLeave}>
            <a class="button small" href={href(`character/${stored.id}/${members[0].id}`)}>
              Their page
            </a>
          </Show>
        </>
      )}
    />
  )
}
