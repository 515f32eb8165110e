import { For, type JSX } from 'solid-js'
import { makeAttacks } from '../../rules/attacks'
import { flip, meleeModifierOf, saveOf, toHitOf, USUAL_MORALE } from '../../rules/d20'
import { signed } from '../../rules/dice'
import type { Settings } from '../../rules/settings'
import type { StatBlock } from '../../rules/stat-block'

type Fact = [string, string | number | false | undefined]

function d20Facts(block: StatBlock, monster: boolean, { acStyle }: Settings): Fact[] {
  const toHit = toHitOf(block, monster)
  const save = saveOf(block, monster)
  const melee = meleeModifierOf(block)
  const numbers = [
    toHit !== undefined && (acStyle === 'descending' ? `THAC0 ${flip(toHit)}` : `to hit ${signed(toHit)}`),
    melee !== 0 && `melee ${signed(melee)}`,
    save !== undefined && `save ${save}+`,
    (monster || block.morale !== undefined) && `morale ${block.morale ?? USUAL_MORALE}`,
    block.skilled && 'skilled',
  ]
  return [['Rolls', numbers.filter(Boolean).join(', ')]]
}

/** What the monster book would say. */
export function Facts(props: { block: StatBlock; monster: boolean; settings: Settings; more?: Fact[] }): JSX.Element {
  const facts = (): Fact[] => {
    const { block, settings } = props
    const all: Fact[] = [
      ['Attacks', makeAttacks(block.attacks ?? [])],
      ...(settings.game === 'd20' ? d20Facts(block, props.monster, settings) : []),
      ['Move', block.move],
      ['XP', block.xp],
      ['Special', block.special],
      ['Cause', settings.game === 'heartbreaker' && block.cause],
      ...(props.more ?? []),
      ['Note', block.note],
    ]
    return all.filter(([, value]) => value || value === 0)
  }
  return (
    <dl class="facts">
      <For each={facts()}>
        {([label, value]) => (
          <>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </>
        )}
      </For>
    </dl>
  )
}
