import { createComputed, createSignal, type JSX, Match, on, Show, Switch } from 'solid-js'
import type { RiderCommand } from '../../../fight/actions/riders'
import { drainOf, levelAfterDrain } from '../../../fight/effects/inflict'
import type { RidersOwed } from '../../../fight/effects/riders'
import { hasFallen } from '../../../fight/health'
import { capitalised, count, lowered, mention, mentionFirst } from '../../../fight/names'
import { routineNow, swingsMade } from '../../../fight/routine'
import { find } from '../../../fight/state'
import { anyOpponentOf } from '../../../fight/turns'
import { gameOf } from '../../../games/registry'
import type { Rider } from '../../../rules/abilities/ability'
import { outcomeText } from '../../../rules/abilities/words'
import { levelOf } from '../../../rules/hit-dice'
import { Button, Row } from '../../kit/controls'
import { AmountPad } from '../../kit/pads'
import { RollForMe } from '../actions/AsPlayed'
import { QuestionDialog } from '../actions/QuestionDialog'
import { useCombatant, useFight } from '../context/controls'
import { failedText, SaveFigure } from './SaveFigure'

/** What follows a hit: a save, a drain, a hug. */
export default function RiderQuestion(props: { about: RidersOwed }): JSX.Element {
  const { fight, view, send, dialogs, correcting } = useFight()
  const rider = (): Rider => props.about.owed[0].rider
  const actor = useCombatant(() => props.about.owed[0].actor)
  const target = useCombatant(() => props.about.owed[0].target)
  /** The save, once it is known and there is still damage to enter. */
  const [saved, setSaved] = createSignal<boolean>()
  createComputed(
    on(
      () => props.about,
      () => setSaved(undefined),
    ),
  )

  function answer(command: RiderCommand): void {
    const [by, on] = [actor().id, target().id]
    send(command, () => {
      // Their pad comes back for the attacks that they have left.
      const [attacker, struck] = [find(fight(), by), find(fight(), on)]
      if (correcting || fight().question || dialogs.isOpen() || !attacker || swingsMade(fight(), attacker).length === 0)
        return
      const next = struck && !hasFallen(struck) ? struck : anyOpponentOf(fight(), attacker)
      if (next) dialogs.show(() => <view.Attack actors={[by]} target={next.id} />)
    })
  }
  const settle = (more: { damage?: number; dies?: boolean } = {}): void =>
    answer({ type: 'SettleRider', saved: saved(), ...more })

  function levelLeft(): number | undefined {
    const { drains } = rider()
    return drains ? levelAfterDrain(target(), drains) : undefined
  }
  function drainedText(): string {
    if (levelOf(target()) === 0) return 'Lives'
    return levelLeft() === undefined ? 'Drained' : `Drained to level ${levelLeft()}`
  }
  function call(made: boolean): void {
    const asksMore = made ? rider().damage && rider().save?.half : rider().damage || levelLeft() === 0
    if (asksMore) setSaved(made)
    else answer({ type: 'SettleRider', saved: made })
  }
  function stake(): string {
    const { drains } = rider()
    const drained = drains ? drainOf({ fight: fight(), game: gameOf(fight()) }, target(), drains) : undefined
    if (!drained) return `${mentionFirst(target())}: ${outcomeText(rider())}.`
    if (drained.levels === 0) return `${mentionFirst(target())} has no level left to lose.`
    return `${mentionFirst(target())} loses ${count(drained.levels, 'level')}${drained.hp > 0 ? `, and ${drained.hp} hp off their maximum` : ''}.`
  }
  const toCome = (): string[] =>
    swingsMade(fight(), actor()).length > 0
      ? routineNow(fight(), actor())
          .slice(swingsMade(fight(), actor()).length)
          .map(({ name }) => name)
      : []
  const waive = (): JSX.Element => (
    <Button look="quiet" onClick={() => answer({ type: 'WaiveRider' })}>
      Does not apply
    </Button>
  )

  return (
    <QuestionDialog
      title={`${capitalised(mention(actor()))}’s ${lowered(rider().name)}`}
      lead={
        <Show when={saved() === undefined && rider().save} fallback={<p class="warning">{stake()}</p>}>
          {(save) => <SaveFigure target={target()} save={save()} outcome={rider()} />}
        </Show>
      }
      keys={
        <Switch>
          <Match when={rider().save && saved() === undefined}>
            <Row>
              <Button look="good" onClick={() => call(true)}>
                Saved
              </Button>
              <Button look="bad" onClick={() => call(false)}>
                {failedText(rider())}
              </Button>
            </Row>
            <Row>
              <Show when={view.rollsD20}>
                <RollForMe onClick={() => settle()} />
              </Show>
              {waive()}
            </Row>
          </Match>
          <Match when={rider().damage}>
            {(dice) => (
              <AmountPad
                label={`Damage: ${dice()}`}
                onPick={(damage) => settle({ damage })}
                before={waive()}
                after={<RollForMe onClick={() => settle()} />}
              />
            )}
          </Match>
          <Match when>
            <Row>
              {waive()}
              <Show when={levelLeft() === 0}>
                <Button look="bad" onClick={() => settle({ dies: true })}>
                  Dies
                </Button>
              </Show>
              <Button look="bad" onClick={() => settle()}>
                {rider().drains ? drainedText() : failedText(rider())}
              </Button>
            </Row>
          </Match>
        </Switch>
      }
    >
      <Show when={toCome().length > 0}>
        <p class="muted">Then: {toCome().join(', ')}.</p>
      </Show>
    </QuestionDialog>
  )
}
