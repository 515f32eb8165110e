import { type JSX, Show } from 'solid-js'
import type { Monster } from '../../bestiary/monster'
import { wholeGameOf } from '../../games/whole-games'
import { PRESETS, type Settings } from '../../rules/settings'
import { attacksText } from '../sheets/describe'
import './bestiary.css'

export function summaryOf(monster: Monster, settings: Settings): string {
  const { hd, hdChoices, hp } = monster
  return [
    hd ? `HD ${hd}` : hdChoices && `HD ${hdChoices[0]} to ${hdChoices.at(-1)}`,
    wholeGameOf({ settings }).sheet.defenceOf(monster, settings),
    hp && `${hp.slice(0, 8).join(', ')} hp`,
    attacksText(monster, settings),
  ]
    .filter(Boolean)
    .join(' · ')
}

/** Outside a campaign, nothing says which way the table counts AC. */
export const BOTH_WAYS: Settings = { ...PRESETS['Lethal Fighters'], acStyle: 'both' }

export const MonsterCard = (props: {
  title: string
  note: string
  origin?: string
  current?: boolean
  onClick(): void
}): JSX.Element => (
  <button type="button" class="monster" aria-current={props.current || undefined} onClick={() => props.onClick()}>
    {props.title} <small>{props.note}</small>
    <Show when={props.origin}>
      {' '}
      <small class="origin">{props.origin}</small>
    </Show>
  </button>
)
