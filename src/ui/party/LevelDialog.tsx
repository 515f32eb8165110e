import { type JSX, Show } from 'solid-js'
import type { LevelUp } from '../../campaign/levels'
import { isNumber } from '../../campaign/prepared/foes'
import type { Combatant } from '../../fight/combatant'
import { nameOf } from '../../fight/names'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { Button } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { notify } from '../kit/Notice'
import { AmountPad } from '../kit/pads'

export function LevelDialog(props: { stored: StoredCampaign; member: Combatant; levelUp: LevelUp }): JSX.Element {
  const { stored, member, levelUp } = props
  const close = useClose()
  function rise(hp: string): void {
    if (!stored.send({ ...levelUp, hp })) return
    const { maxHp } = stored.campaign().party.find(({ id }) => id === member.id) ?? {}
    close()
    notify(`${nameOf(member)} is level ${levelUp.level}${maxHp ? `, with a maximum of ${maxHp} hp` : ''}.`)
  }
  return (
    <Dialog
      title={`${nameOf(member)} reaches level ${levelUp.level}`}
      subtitle="To-hit and saves follow by themselves."
    >
      <Show
        when={member.maxHp !== undefined}
        fallback={
          <Button look="primary" hint="The sheet has no maximum hp to add to" onClick={() => rise(levelUp.hp)}>
            Level up
          </Button>
        }
      >
        <AmountPad
          label={`Hit points gained (${levelUp.hp}, with any modifier)`}
          onPick={(hp) => rise(`${hp}`)}
          after={
            <Button look="quiet" onClick={() => rise(levelUp.hp)}>
              {isNumber(levelUp.hp) ? `The usual ${levelUp.hp}` : 'Roll for me'}
            </Button>
          }
        />
      </Show>
    </Dialog>
  )
}
