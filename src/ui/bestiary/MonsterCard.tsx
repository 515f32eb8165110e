import type { JSX } from 'solid-js'
import type { Monster } from '../../bestiary/bestiary'
import { makeAttacks } from '../../rules/attacks'
import { showAc } from '../../rules/d20'
import { armourForAc } from '../../rules/heartbreaker'
import { PRESETS, type Settings } from '../../rules/settings'
import './bestiary.css'

export function summaryOf(monster: Monster, { game, acStyle }: Settings): string {
  const { hd, hdChoices, ac, hp, attacks = [] } = monster
  const armour = monster.armour ?? (ac === undefined ? undefined : armourForAc(ac))
  return [
    hd ? `HD ${hd}` : hdChoices && `HD ${hdChoices[0]} to ${hdChoices.at(-1)}`,
    game === 'd20' ? ac !== undefined && `AC ${showAc(ac, acStyle)}` : armour !== 'none' && armour,
    hp && `${hp.slice(0, 8).join(', ')} hp`,
    makeAttacks(game === 'd20' ? attacks : attacks.map((each) => ({ ...each, damage: undefined }))),
  ]
    .filter(Boolean)
    .join(' · ')
}

/** Outside a campaign, nothing says which way the table counts AC. */
export const BOTH_WAYS: Settings = { ...PRESETS['Lethal Fighters'], acStyle: 'both' }

export const MonsterCard = (props: { title: string; note: string; onClick(): void }): JSX.Element => (
  <button type="button" class="monster" onClick={() => props.onClick()}>
    {props.title} <small>{props.note}</small>
  </button>
)
