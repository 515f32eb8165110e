import { X } from 'lucide'
import type { JSX } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { mentionAll } from '../../../fight/names'
import { idsOf } from '../../../fight/state'
import { Button } from '../../kit/controls'
import { Icon } from '../../kit/Icon'
import { useFight } from '../context/controls'

export default function CastingReminder(props: { struck: Combatant[] }): JSX.Element {
  const { send } = useFight()
  return (
    <div class="banner" role="alert">
      <p>
        <strong>Hit while casting:</strong> {mentionAll(props.struck)}. Is the spell lost?
      </p>
      <Button
        look="icon"
        label="Dismiss the casting reminder"
        onClick={() => send({ type: 'MarkCasting', targets: idsOf(props.struck), casting: false })}
      >
        <Icon of={X} />
      </Button>
    </div>
  )
}
