import { type Accessor, createMemo, type JSX, Show } from 'solid-js'
import type { Combatant } from '../../../fight/core/combatant'
import { mention } from '../../../fight/core/names'
import { nextAttackOf } from '../../../fight/core/routine'
import { damageDiceOf, extraDamageOf } from '../../../fight/d20/aim'
import { costOf, inThresholds } from '../../../fight/d20/stakes'
import { Button, Row } from '../../kit/controls'
import { AmountPad } from '../../kit/pads'
import { createFells } from '../Fells'
import { Name, QuestionSheet, RollForMe, Why } from '../parts'
import { useCombatant, useTable } from '../table'
import { damageLabel } from './aiming'

function useManeuver(): { actor: Accessor<Combatant>; target: Accessor<Combatant>; dice(): string } {
  const { fight } = useTable()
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
  const { fight, send } = useTable()
  const { actor, dice } = useManeuver()
  const cost = createMemo(() => costOf(actor(), fight().maneuver?.kind ?? 'maim'))
  const outcome = (sundered: boolean): string => {
    const { hp, steps } = cost()
    if (hp) return `${hp.now} → ${sundered ? hp.withShield : hp.after} hp`
    return sundered && steps === 1 ? 'unhurt' : inThresholds({ ...cost(), steps: sundered ? steps - 1 : steps })
  }
  return (
    <QuestionSheet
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
    </QuestionSheet>
  )
}

export function DamageQuestion(): JSX.Element {
  const { fight, send } = useTable()
  const { actor, target, dice } = useManeuver()
  const fells = createFells(target)
  const deal = (damage?: number): void => send({ type: 'DealDamage', damage, fells: fells.ticked() })
  return (
    <QuestionSheet
      title={`Damage to ${mention(target())}`}
      subtitle={`${dice()} Normal damage: ${damageDiceOf(actor(), nextAttackOf(fight(), actor()))}.`}
    >
      <fells.Box />
      <AmountPad
        label={damageLabel(extraDamageOf(fight(), actor()))}
        onPick={deal}
        after={<RollForMe onClick={() => deal()} />}
      />
    </QuestionSheet>
  )
}

export function FateQuestion(): JSX.Element {
  const { send } = useTable()
  const { target, dice } = useManeuver()
  return (
    <QuestionSheet title="Dead or alive?" subtitle={`${dice()} The player chooses for ${mention(target())}.`}>
      <Row>
        <Button hint="incapacitated" onClick={() => send({ type: 'ChooseFate', fate: 'incapacitated' })}>
          Take alive
        </Button>
        <Button hint="dead" onClick={() => send({ type: 'ChooseFate', fate: 'dead' })}>
          Kill
        </Button>
      </Row>
    </QuestionSheet>
  )
}
