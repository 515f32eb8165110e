import { type JSX, Show } from 'solid-js'
import type { Members } from '../../../fight/names'
import { idsOf } from '../../../fight/state'
import { canBeDisguised } from '../../../review/players/disguise'
import { Button, Row } from '../../kit/controls'
import { TextDialog } from '../../kit/TextDialog'
import { useFight } from '../context/controls'

/** Hides a foe or a group from the players, or gives it another name for them. */
export function Disguise(props: { members: Members }): JSX.Element {
  const { fight, send, over } = useFight()
  const isHidden = (): boolean => props.members.every(({ hidden }) => hidden)
  const alias = (): string | undefined =>
    props.members.every((each) => each.alias === props.members[0].alias) ? props.members[0].alias : undefined
  const edit = (patch: { hidden?: boolean; alias?: string }): void =>
    send({ type: 'Edit', ids: idsOf(props.members), patch })
  const naming = (): JSX.Element => (
    <TextDialog
      mayBeBlank
      title="What do the players call it?"
      label="Name for the players, or blank for its own"
      kind="name"
      value={alias()}
      onDone={(name) => edit({ alias: name || undefined })}
    />
  )
  return (
    <Show when={canBeDisguised(fight(), props.members[0])}>
      <Row>
        <Button look="small" onClick={() => edit({ hidden: !isHidden() || undefined })}>
          {isHidden() ? 'Show to the players' : 'Hide from the players'}
        </Button>
        <Button look="small" hint={alias()} onClick={() => over.show(naming)}>
          Name for the players…
        </Button>
      </Row>
    </Show>
  )
}
