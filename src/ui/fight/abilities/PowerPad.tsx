import { createMemo, createSignal, type JSX, Match, Show, Switch } from 'solid-js'
import type { UseAbility } from '../../../fight/actions/abilities'
import type { Combatant } from '../../../fight/combatant'
import { hpOf } from '../../../fight/derived'
import { usesLeft } from '../../../fight/effects/abilities'
import { caughtBy, exemptionsIn, foesFacing, likelyTargets, turningsIn } from '../../../fight/effects/aiming'
import { halfOf } from '../../../fight/effects/inflict'
import { whoLackSave } from '../../../fight/effects/saves'
import { courseOf, saveAgainst, type Use, withinPower } from '../../../fight/effects/use'
import { capitalised, mentionAll, mentionFirst } from '../../../fight/names'
import { findAll, idsOf } from '../../../fight/state'
import { isWaiting } from '../../../fight/turns'
import { gameOf } from '../../../games/registry'
import type { Power } from '../../../rules/abilities/ability'
import { abilityText } from '../../../rules/abilities/action-words'
import { Button, Row } from '../../kit/controls'
import { Dialog, useClose } from '../../kit/Dialog'
import { AsPlayed, RollForMe, Still } from '../actions/AsPlayed'
import { Figure } from '../actions/Figure'
import { RuleLink } from '../actions/RuleLink'
import { Someone } from '../actions/Someone'
import { useCombatant, useFight } from '../context/controls'
import { AddOrDrop } from './AddOrDrop'
import { Exemptions } from './Exemptions'
import { failedText, SaveFigure } from './SaveFigure'
import { Total } from './Total'
import { type Saves, WhoSaves } from './WhoSaves'

/** A spell, a breath or the like. Its targets are tapped on the board. `played` is the use being corrected. */
export default function PowerPad(props: {
  actor: string
  power: Power
  targets?: string[]
  played?: UseAbility
}): JSX.Element {
  const { fight, view, send, askFor, correcting, showOnBoard } = useFight()
  const close = useClose()
  const { power, played } = props
  const [actorId, setActor] = createSignal(props.actor)
  const actor = useCombatant(actorId)
  const [picked, setPicked] = createSignal(props.targets)
  const [totals, setTotals] = createSignal<number[]>([])
  const [saves, setSaves] = createSignal<Saves>({ saved: played?.saved ?? [], rollSaves: false })
  const [regardless, setRegardless] = createSignal(played?.regardless)
  const targets = createMemo(() => {
    const ids = picked()
    return ids ? findAll(fight(), ids) : likelyTargets(fight(), actor(), power, regardless())
  })
  const use = createMemo((): Use => ({ actor: actor(), power, targets: targets(), regardless: regardless() }))
  const course = createMemo(() => courseOf(use(), totals()))
  const wanted = createMemo(() => course().wanted[totals().length])
  /** Nobody saves until it is known how many it takes. */
  const able = createMemo(() => (wanted()?.purpose === 'howMany' ? [] : course().reached))
  const isForOwnSide = power.friendly && power.targets === 'side'
  /** Where it can touch none of the other side, it says why. */
  function exemptions(): string[] {
    const reachesNobody = !picked() && targets().length === 0 && power.targets === 'side' && !power.friendly
    return exemptionsIn(reachesNobody ? { ...use(), targets: foesFacing(fight(), actor(), power) } : use())
  }
  const hpDealt = (): number | undefined => (power.dealsHp ? hpOf(actor()) : undefined)
  /** One target's save is the whole of it, where no dice are to come. */
  const lone = (): Combatant | undefined => (power.save && !wanted() && targets().length === 1 ? able()[0] : undefined)

  function aimAt(ids: string[]): void {
    setPicked(ids)
    setTotals([])
  }
  function tap(tapped: readonly Combatant[]): void {
    const ids = idsOf(caughtBy(power, tapped))
    // The first tap on a foe takes the place of Sunder's guess. One on a friend leaves them out.
    const had = picked() ?? (isForOwnSide ? idsOf(targets()) : [])
    if (power.targets === 'one') aimAt(ids.slice(0, 1))
    else
      aimAt(
        ids.every((id) => had.includes(id)) ? had.filter((id) => !ids.includes(id)) : [...new Set([...had, ...ids])],
      )
  }
  const onBoard = createMemo(() => ({ picked: new Set(idsOf(targets())), tap }))
  showOnBoard({
    get actors() {
      return [actorId()]
    },
    get picking() {
      return onBoard()
    },
  })

  const finish = (more: Partial<UseAbility> = {}): void =>
    send(
      {
        type: 'UseAbility',
        actor: actorId(),
        power,
        targets: idsOf(targets()),
        totals: totals(),
        regardless: regardless(),
        ...saves(),
        ...more,
      },
      close,
    )
  /** The referee has no say in these saves, so nobody may fail one for want of a number. */
  function rollWithSaves(): void {
    const [lacking] = whoLackSave({ fight: fight(), game: gameOf(fight()) }, withinPower(use()), power.save)
    if (lacking) askFor({ id: lacking.id, field: 'save' }, rollWithSaves)
    else finish({ saved: [], rollSaves: true })
  }
  const savesAreToCome = (): boolean => !!power.save && wanted()?.purpose === 'howMany'
  function enter(total: number): void {
    const all = [...totals(), total]
    if (savesAreToCome() || courseOf(use(), all).wanted.length > all.length) setTotals(all)
    else finish({ totals: all })
  }

  return (
    <Dialog
      docked={!correcting}
      title={`${mentionFirst(actor())} ${power.spell ? 'casts' : 'uses'} ${power.name}`}
      footer={
        <Switch>
          <Match when={targets().length === 0}>
            <p class="prompt">
              {power.targets === 'one' ? 'Tap its target on the board.' : 'Tap its targets on the board.'}
            </p>
          </Match>
          <Match when={wanted()}>
            {(roll) => (
              <Total roll={roll()} onPick={enter}>
                <Show
                  when={played?.totals?.[totals().length]}
                  fallback={
                    <Show when={roll().dice && (view.rollsD20 || !savesAreToCome())}>
                      <RollForMe onClick={() => (savesAreToCome() ? rollWithSaves() : finish())} />
                    </Show>
                  }
                >
                  {(total) => <Still what={total()} onClick={() => enter(total())} />}
                </Show>
                <Show when={power.attack}>
                  <Button onClick={() => finish({ missed: true })}>Miss</Button>
                </Show>
              </Total>
            )}
          </Match>
          <Match when={lone()}>
            {(target) => (
              <>
                <Row>
                  <Button look="good" onClick={() => finish({ saved: [target().id] })}>
                    Saved
                  </Button>
                  <Button look="bad" onClick={() => finish({ saved: [], rollSaves: false })}>
                    {failedText(power)}
                  </Button>
                </Row>
                <Show when={view.rollsD20}>
                  <RollForMe onClick={rollWithSaves} />
                </Show>
              </>
            )}
          </Match>
          <Match when>
            <Button look="primary" onClick={() => finish()}>
              {power.spell ? 'Cast it' : 'Do it'}
            </Button>
          </Match>
        </Switch>
      }
    >
      <AsPlayed />
      <p class="muted brief">
        {capitalised(abilityText(power) || 'it has no parts')}.
        {isWaiting(fight(), actor()) || correcting ? '' : ' Out of turn.'} <RuleLink topic="actions" />
      </p>
      <Show when={hpDealt()}>
        {(hp) => <Figure value={hp()}>damage{power.save?.half && `, or ${halfOf(hp())} for a save`}</Figure>}
      </Show>
      <Show when={usesLeft(actor(), power) === 0}>
        <p class="warning">None are left today.</p>
      </Show>
      <Show when={correcting}>
        <Row>
          <Someone label="Who acts" value={actorId()} onChange={setActor} />
          <AddOrDrop ids={idsOf(targets())} onChange={aimAt} />
        </Row>
      </Show>
      <Show when={targets().length > 0 && !(power.save && able().length > 0)}>
        <p role="status">
          {turningsIn(use(), totals()[0]).join(' ') || `On ${mentionAll(targets())}.`}
          {isForOwnSide && !picked() && <span class="muted"> Tap any to leave them out.</span>}
        </p>
      </Show>
      <Exemptions
        said={exemptions().join(' ')}
        regardless={regardless()}
        onChange={(on) => {
          setRegardless(on)
          setTotals([])
        }}
      />
      <Show when={able().length > 0 && saveAgainst(use())}>
        {(save) => (
          <Show
            when={lone()}
            fallback={
              <WhoSaves targets={able()} save={save()} source={power.name} value={saves()} onChange={setSaves} />
            }
          >
            {(target) => <SaveFigure target={target()} save={save()} outcome={power} />}
          </Show>
        )}
      </Show>
    </Dialog>
  )
}
