import { createMemo, createSignal, type JSX, Match, Show, Switch } from 'solid-js'
import { mention } from '../../../fight/names'
import { isCrit, type Prospects, prospectsOf, rollerOf } from '../../../games/heartbreaker/blow'
import type { Heartbreaker } from '../../../games/heartbreaker/events'
import { briefLocation, poolOf } from '../../../games/heartbreaker/pool'
import type { Faces } from '../../../games/heartbreaker/strike'
import { FACES } from '../../../rules/dice'
import { locationAt } from '../../../rules/heartbreaker'
import { Figure } from '../../fight/actions/Figure'
import { useCombatant, useFight } from '../../fight/context/controls'
import { Pad } from '../../kit/pads'

type Blow = Heartbreaker<'BlowBegan'>

/** What keeping a face would do, in a word or two. */
export function Outcome(props: { of: Prospects }): JSX.Element {
  return (
    <Switch fallback={`${props.of.damage} dmg`}>
      <Match when={props.of.crit}>
        <b class="crit">Crit</b>
      </Match>
      <Match when={props.of.fells}>
        <b class="crit">Fells</b>
      </Match>
      <Match when={props.of.counter}>
        <b class="bad">Counter</b>
      </Match>
    </Switch>
  )
}

/** The dice to throw, large, beside what they are and what the armour takes off. */
export function Pool(props: { blow: Blow; children?: JSX.Element }): JSX.Element {
  const { fight } = useFight()
  const pool = createMemo(() => poolOf(fight(), props.blow))
  return (
    <Figure value={pool().dice}>
      {props.blow.kind === 'attack' ? 'to attack' : 'to defend'}, keeping one
      {props.children} <span class="muted">{pool().working}</span>
    </Figure>
  )
}

/** Asks for the two faces that decide a blow: an attack's Locator first, a defence's last. */
export function BlowFaces(props: { blow: Blow; onFaces(faces: Faces): void }): JSX.Element {
  const { fight } = useFight()
  const roller = useCombatant(() => rollerOf(props.blow))
  const [faces, setFaces] = createSignal<Partial<Faces>>({})
  function pick(more: Partial<Faces>): void {
    const { kept, locator } = setFaces({ ...faces(), ...more })
    if (kept === undefined || locator === undefined) return
    setFaces({})
    props.onFaces({ kept, locator })
  }
  function locatorLabel(): string {
    const { aim, hirelings } = props.blow
    if (aim) return `Hit Locator: the ${locationAt(aim.limb)}, if any of the ${aim.dice + 1} shows it`
    return `Hit Locator${hirelings.length > 0 && fight().settings.hirelingLocators ? ' that goes with the kept die' : ''}`
  }
  const locator = (): JSX.Element => (
    <Pad
      label={locatorLabel()}
      values={FACES}
      picked={faces().locator}
      hint={(face) => (isCrit(fight(), props.blow, faces().kept, face) ? <b class="bad">Crit</b> : briefLocation(face))}
      onPick={(face) => pick({ locator: face })}
    />
  )
  return (
    <>
      <Show when={props.blow.kind === 'attack'}>{locator()}</Show>
      <Pad
        label={`The die ${mention(roller())} keeps`}
        values={FACES}
        picked={faces().kept}
        hint={(kept) => <Outcome of={prospectsOf(fight(), props.blow, { kept, locator: faces().locator })} />}
        onPick={(kept) => pick({ kept })}
      />
      <Show when={props.blow.kind === 'defence'}>{locator()}</Show>
    </>
  )
}
