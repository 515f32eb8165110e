import { type Accessor, createMemo, type JSX, Show } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { mention, mentionFirst } from '../../../fight/names'
import { nextAttackOf } from '../../../fight/routine'
import { additionsOf, damageDiceOf } from '../../../games/d20/blow'
import type { D20 } from '../../../games/d20/events'
import { hpLeftText, rolledText } from '../../../games/d20/price-words'
import { priceOf, shieldSavesHp, withShieldSundered } from '../../../games/d20/stakes'
import { SHIELD_AC } from '../../../rules/d20'
import { RollForMe } from '../../fight/actions/AsPlayed'
import { createFells } from '../../fight/actions/Fells'
import { QuestionDialog } from '../../fight/actions/QuestionDialog'
import { useCombatant, useFight } from '../../fight/context/controls'
import { Button, Row } from '../../kit/controls'
import { AmountPad } from '../../kit/pads'
import { damageLabel } from './aiming'
import { Why } from './Why'

interface Props {
  about: D20<'ManeuverRolled'>
}

function useManeuver(props: Props): { actor: Accessor<Combatant>; target: Accessor<Combatant>; dice(): string } {
  return {
    actor: useCombatant(() => props.about.actor),
    target: useCombatant(() => props.about.target),
    dice: () => rolledText(props.about),
  }
}

export function ShieldQuestion(props: Props): JSX.Element {
  const { send } = useFight()
  const { actor, dice } = useManeuver(props)
  const cost = createMemo(() => priceOf(actor(), props.about.kind))
  return (
    <QuestionDialog
      title="Sunder the shield?"
      subtitle={
        <>
          {dice()} {mentionFirst(actor())} pays. <Why topic="maneuvers" />
        </>
      }
    >
      <Show when={shieldSavesHp(cost()) === false}>
        <p class="warning">Sundering would save nothing.</p>
      </Show>
      <Row>
        <Button hint={hpLeftText(cost())} onClick={() => send({ type: 'ChooseShield', sunder: false })}>
          Keep the shield
        </Button>
        <Button
          hint={`${hpLeftText(withShieldSundered(cost()))}, ${SHIELD_AC} AC worse`}
          onClick={() => send({ type: 'ChooseShield', sunder: true })}
        >
          Sunder it
        </Button>
      </Row>
    </QuestionDialog>
  )
}

export function DamageQuestion(props: Props): JSX.Element {
  const { fight, send } = useFight()
  const { actor, target, dice } = useManeuver(props)
  const fells = createFells(target)
  const deal = (damage?: number): void => send({ type: 'DealDamage', damage, fells: fells.ticked() })
  return (
    <QuestionDialog
      keys={
        <AmountPad
          label={damageLabel(additionsOf(fight(), actor()))}
          onPick={deal}
          after={<RollForMe onClick={() => deal()} />}
        />
      }
      specials
      title={`Damage to ${mention(target())}`}
      subtitle={`${dice()} Normal damage: ${damageDiceOf(actor(), nextAttackOf(fight(), actor()))}.`}
    >
      <fells.Box />
    </QuestionDialog>
  )
}

export function FateQuestion(props: Props): JSX.Element {
  const { send } = useFight()
  const { target, dice } = useManeuver(props)
  return (
    <QuestionDialog title="Dead or alive?" subtitle={`${dice()} The player chooses for ${mention(target())}.`}>
      <Row>
        <Button hint="incapacitated" onClick={() => send({ type: 'ChooseFate', fate: 'incapacitated' })}>
          Take alive
        </Button>
        <Button hint="dead" onClick={() => send({ type: 'ChooseFate', fate: 'dead' })}>
          Kill
        </Button>
      </Row>
    </QuestionDialog>
  )
}
