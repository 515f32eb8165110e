import { For, type JSX } from 'solid-js'
import { capitalised } from '../../fight/names'
import { makeAttacks } from '../../rules/attacks'
import { flip, meleeModifierOf, saveOf, toHitOf, USUAL_MORALE } from '../../rules/d20'
import { signed } from '../../rules/dice'
import { ARMOUR, armourHd, armourWorn, STATIONS, USUAL_MORALE_DICE } from '../../rules/heartbreaker'
import type { Settings } from '../../rules/settings'
import type { Gear, StatBlock } from '../../rules/stat-block'
import { partText, wearText } from './describe'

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

function heartbreakerFacts(block: StatBlock): Fact[] {
  const { hd, fighting, dex, weapon, spares = [], parts = [], hireling, cause } = block
  const armour = armourWorn(block)
  const gearText = (gear: Gear): string =>
    `${gear.name} (${[`d${gear.quality}`, wearText(gear)].filter(Boolean).join(', ')})`
  const dice = [hd && `HD ${hd}`, fighting && `Fighting ${fighting}`, dex && `DEX ${dex}`]
  return [
    ['Dice', dice.filter(Boolean).join(', ')],
    ['Armour', armour !== 'none' && `${armour}: takes off ${ARMOUR[armour].takesOff}, adds ${armourHd(block)} HD`],
    ['Weapon', weapon && gearText(weapon)],
    ['Spares', spares.map(gearText).join(', ')],
    ['Station', hireling && STATIONS[hireling].goesAsFarAs],
    ['Morale', hireling && `${block.moraleDice ?? USUAL_MORALE_DICE}d6`],
    ...parts.map((part): Fact => [capitalised(part.name), `${partText(part)}${part.guard ? ` (${part.guard})` : ''}`]),
    ['Cause', cause],
  ]
}

/** What the monster book would say. */
export function Facts(props: { block: StatBlock; monster: boolean; settings: Settings; more?: Fact[] }): JSX.Element {
  const facts = (): Fact[] => {
    const { block, settings } = props
    const all: Fact[] = [
      // In the Heartbreaker an attack's own dice are never rolled.
      [
        'Attacks',
        makeAttacks(
          (block.attacks ?? []).map((each) => (settings.game === 'd20' ? each : { ...each, damage: undefined })),
        ),
      ],
      ...(settings.game === 'd20' ? d20Facts(block, props.monster, settings) : heartbreakerFacts(block)),
      ['Move', block.move],
      ['XP', block.xp],
      ['Special', block.special],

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
