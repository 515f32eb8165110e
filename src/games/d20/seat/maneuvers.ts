import type { Combatant } from '../../../fight/combatant'
import { ifAny } from '../../../fight/effects/in-force'
import { capitalised } from '../../../fight/names'
import { percent } from '../../../rules/dice'
import type { Maneuver } from '../../../rules/gates'
import { dieChance, maneuverOdds } from '../../../rules/lethal'
import { choice, type Move, type Playable, type Prompt } from '../../kit/moves'
import type { Seated } from '../../kit/seat'
import type { D20Command } from '../actions'
import { shoots } from '../aim'
import { explain } from '../objections'
import { shieldText } from '../price-words'
import { closedGate, type Prospect, priceOf, priceText, prospectOf, workingOf } from '../stakes'
import type { D20Fight } from '../state'
import { weaponsOf } from './attacks'

const UNSIZED = 'The number needed is not known without your level and the foe’s hit dice.'

const d6 = (label: string, goodFrom: number | undefined): Prompt => ({ kind: 'die', label, sides: 6, goodFrom })

const figureOf = ({ need, terms }: Prospect, text: string): Move['figure'] => ({
  value: `${need}+`,
  text,
  working: workingOf(terms, need),
})

function stakesOf(me: Combatant, kind: Maneuver, need: number): Move['stakes'] {
  const { clean, costly, failed } = maneuverOdds(need)
  const price = priceOf(me, kind)
  const [works, fails] = kind === 'maim' ? ['It is Maimed', 'It fails'] : ['It dies', 'It lives']
  return [
    {
      chance: percent(clean),
      text: `${works}, at no cost`,
      price: price.hp && `stay at ${price.hp.now}`,
      isBad: false,
    },
    { chance: percent(costly), text: `${works}, and you pay`, price: priceText(price), isBad: true },
    { chance: percent(failed), text: `${fails}, and you pay`, price: priceText(price), isBad: true },
  ]
}

export function maneuverOn(seated: Seated<D20Fight>, foe: Combatant, kind: Maneuver): Playable<D20Command> {
  const { fight, me } = seated
  const prospect = prospectOf(fight, me, foe)
  // It is made in melee, so one who holds a bow takes up something else.
  const weapon = weaponsOf(seated).find((place) => !shoots(fight, me, { weapon: place }))
  return {
    key: kind,
    name: capitalised(kind),
    closed: prospect && explain(closedGate(fight, kind, me, foe, prospect.band, { weapon }), fight)?.reason,
    figure: prospect && figureOf(prospect, 'on each of two dice'),
    stakes: prospect && stakesOf(me, kind, prospect.need),
    note: prospect ? shieldText(me, priceOf(me, kind)) : UNSIZED,
    prompts: [d6('First die', prospect?.need), d6('Second die', prospect?.need)],
    canBeRolled: true,
    command: (faces) => ({
      type: 'TryManeuver',
      kind,
      actor: me.id,
      target: foe.id,
      weapon,
      faces: ifAny(faces),
    }),
  }
}

export function stuntOn({ fight, me, onCard }: Seated<D20Fight>, foe: Combatant): Playable<D20Command> {
  const stunt = { type: 'TryStunt', actor: me.id, target: foe.id } as const
  const told = { key: 'stunt', name: 'Stunt', note: 'Say what you mean. It deals no damage, and often Staggers.' }
  if (fight.settings.stunts === 'table')
    return {
      ...told,
      prompts: onCard ? [] : [choice('By the check that the referee names', ['It fails'], ['It works'])],
      command: ([worked]) => ({ ...stunt, worked: worked === 1 }),
    }
  const prospect = prospectOf(fight, me, foe)
  return {
    ...told,
    figure: prospect && figureOf(prospect, `on one die: ${percent(dieChance(prospect.need))}`),
    prompts: onCard ? [] : [d6('The die', prospect?.need)],
    canBeRolled: !onCard,
    command: (faces) => ({ ...stunt, faces: ifAny(faces) }),
  }
}
