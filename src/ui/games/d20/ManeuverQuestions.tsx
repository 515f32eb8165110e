import { type Accessor, createMemo, type JSX, Show } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { mention } from '../../../fight/names'
import { nextAttackOf } from '../../../fight/routine'
import { damageDiceOf, extraDamageOf } from '../../../games/d20/aim'
import { inThresholds, priceOf } from '../../../games/d20/stakes'
import { createFells } from '../../fight/actions/Fells'
import { Name, QuestionDialog, RollForMe, Why } from '../../fight/actions/parts'
import { useCombatant, useFight } from '../../fight/context/controls'
import { Button, Row } from '../../kit/controls'
import { AmountPad } from '../../kit/pads'
import { damageLabel } from './aiming'

function useManeuver(): { actor: Accessor<Combatant>; target: Accessor<Combatant>; dice(): string } {
  const { fight } = useFight()
  return {
    actor: useCombatant(() => fight().maneuver?.actor ?? ''),
    target: useCombatant(() => fight().maneuver?.target ?? ''),
    dice() {
      const { roll, need } = fight().maneuver ?? {}
      return `${roll ? `Rolled ${roll.faces.join(' and ')}, needing` : 'Needed'} ${need}+.`
    },
  }
}

export function ShieldQuestion(): JSX.Element {
  const { fight, send } = useFight()
  const { actor, dice } = useManeuver()
  const cost = createMemo(() => priceOf(actor(), fight().maneuver?.kind ?? 'maim'))
  const outcome = (sundered: boolean): string => {
    const { hp, thresholdsOwed } = cost()
    if (hp) return `${hp.now} → ${sundered ? hp.withShield : hp.after} hp`
    return sundered && thresholdsOwed === 1
      ? 'unhurt'
      : inThresholds({ ...cost(), thresholdsOwed: sundered ? thresholdsOwed - 1 : thresholdsOwed })
  }
  return (
    <QuestionDialog
      title="Sunder the shield?"
      subtitle={
        <>
          {dice()} {Name(actor())} pays. <Why topic="maneuvers" />
        </>
      }
    >
      <Show when={cost().hp && cost().hp?.withShield === cost().hp?.after}>
        <p class="warning">Sundering would save nothing.</p>
      </Show>
      <Row>
        <Button hint={outcome(false)} onClick={() => send({ type: 'ChooseShield', sunder: false })}>
          Keep the shield
        </Button>
        <Button hint={`${outcome(true)}, 1 AC worse`} onClick={() => send({ type: 'ChooseShield', sunder: true })}>
          Sunder it
        </Button>
      </Row>
    </QuestionDialog>
  )
}

export function DamageQuestion(): JSX.Element {
  const { fight, send } = useFight()
  const { actor, target, dice } = useManeuver()
  const fells = createFells(target)
  const deal = (damage?: number): void => send({ type: 'DealDamage', damage, fells: fells.ticked() })
  return (
    <QuestionDialog
      title={`Damage to ${mention(target())}`}
      subtitle={`${dice()} Normal damage: ${damageDiceOf(actor(), nextAttackOf(fight(), actor()))}.`}
    >
      <fells.Box />
      <AmountPad
        label={damageLabel(extraDamageOf(fight(), actor()))}
        onPick={deal}
        after={<RollForMe onClick={() => deal()} />}
      />
    </QuestionDialog>
  )
}

export function FateQuestion(): JSX.Element {
  const { send } = useFight()
  const { target, dice } = useManeuver()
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
