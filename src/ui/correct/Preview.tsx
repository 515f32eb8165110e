import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { outcomeText } from '../../campaign/summary'
import { type Correction, correct } from '../../engine/correct'
import type { FightJournal } from '../../engine/fight-log'
import { listOf, nameOf } from '../../fight/names'
import { find } from '../../fight/state'
import type { Fight, FightEvent } from '../../games/registry'
import { experienceOf } from '../../review/experience'
import { flagsOf } from '../../review/flags'
import { repricings } from '../../review/prices'
import { storyOf, textOfAction } from '../../review/story'
import { WORLD } from '../../storage/world'
import { applyCorrections } from '../../stores/corrections'
import type { StoredFight } from '../fight/context/stored-fight'
import { Button, Check, Row } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { conditionOf } from '../sheets/describe'
import { wentThrough } from '../shell/library'
import { Flagged } from './Flagged'

interface Props {
  stored: StoredFight
  action: string
  /** What the action says as it stands. */
  told: string
  replacement: FightEvent[]
  onBack(): void
}

/** What a correction would change, before it is applied. */
export function Preview(props: Props): JSX.Element {
  const close = useClose()
  const { stored, action } = props
  const correction = { action, replacement: props.replacement }
  const prices = repricings(stored.journal(), correction, WORLD)
  const [reprices, setReprices] = createSignal(true)
  const correctedBy = (corrections: Correction[]): FightJournal =>
    correct(stored.journal(), corrections, WORLD, stored.controls.chosen())
  const alone = correctedBy([correction])
  const priceFlags = prices.length > 0 ? flagsOf(alone) : undefined
  const corrected = createMemo(() => (reprices() && prices.length > 0 ? correctedBy([correction, ...prices]) : alone))
  const story = createMemo(() => storyOf(corrected().history.effective))
  const textOf = (told: string): string => textOfAction(story(), told)
  /** How the fight came out, and what it earned. */
  const results = createMemo(() =>
    Object.entries({
      'The fight': outcomeText,
      Experience: (fight: Fight) => `${experienceOf(fight).total} XP`,
    }).flatMap(([name, describe]) => {
      const [was, is] = [stored.journal().state, corrected().state].map(describe)
      return was === is || corrected().state.stage !== 'ended' ? [] : [{ name, was, is }]
    }),
  )
  const changes = createMemo(() => {
    const [before, after] = [stored.journal().state, corrected().state]
    const everyone = new Map([...before.roster, ...after.roster].map((someone) => [someone.id, someone]))
    return [...everyone.values()].flatMap((someone) => {
      const [was, is] = [before, after].map((fight) => {
        const there = find(fight, someone.id)
        return there ? conditionOf(there, fight.settings) : 'not in the fight'
      })
      return was === is ? [] : [{ name: nameOf(someone), was, is }]
    })
  })
  const flagged = createMemo(() => {
    const already = flagsOf(stored.journal())
    return [...flagsOf(corrected())].filter(([action]) => !already.has(action))
  })
  function todaysParty(): string | undefined {
    if (!stored.campaign() || corrected().state.stage !== 'ended') return undefined
    const names = stored.store
      .differences(corrected())
      .filter(({ fightChanged }) => fightChanged)
      .map(({ inFight }) => nameOf(inFight))
    if (names.length === 0) return 'Today’s party is not affected.'
    return `This fight would leave ${listOf(names)} unlike today’s party. The party stays as it is, unless you then choose this fight’s version.`
  }
  function apply(): void {
    const corrections = reprices() ? [correction, ...prices] : [correction]
    if (wentThrough(applyCorrections(stored.store, corrections, stored.controls.chosen()))) close()
  }
  return (
    <Dialog
      title="What will change"
      footer={
        <Row>
          <Button onClick={props.onBack}>Back</Button>
          <Button look="primary" onClick={apply}>
            Apply
          </Button>
        </Row>
      }
    >
      <p class="muted">
        <s>{props.told}</s>
      </p>
      <p>{textOf(action)}</p>
      <Show when={prices.length > 0}>
        <div class="card lit">
          <For each={[...new Set(prices.map((price) => price.action))]}>
            {(priced) => <p>{priceFlags?.get(priced)}</p>}
          </For>
          <Check checked={reprices()} onChange={setReprices}>
            Correct {prices.length > 1 ? 'those prices' : 'that price'} too
          </Check>
        </div>
      </Show>
      <For each={[...results(), ...changes()]} fallback={<p class="muted">Everyone ends up as they are now.</p>}>
        {({ name, was, is }) => (
          <p class="card">
            <strong>{name}:</strong> {is} <small class="was">As played: {was}</small>
          </p>
        )}
      </For>
      <For each={flagged()}>
        {([action, reason]) => (
          <div class="card">
            <p>{textOf(action)}</p>
            <Flagged reason={reason} />
          </div>
        )}
      </For>
      <Show when={todaysParty()}>{(news) => <p class="card lit">{news()}</p>}</Show>
    </Dialog>
  )
}
