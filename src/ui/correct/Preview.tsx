import { createMemo, For, type JSX, Show } from 'solid-js'
import { differences, partyIn } from '../../campaign/carry'
import { listOf, nameOf } from '../../fight/core/names'
import { find } from '../../fight/core/state'
import { correct } from '../../fight/correct'
import type { FightEvent } from '../../fight/games'
import { flagsOf } from '../../review/flags'
import { type Passage, storyOf } from '../../review/story'
import { WORLD } from '../../storage/world'
import type { Live } from '../fight/live'
import { Button, Row } from '../kit/controls'
import { Sheet, useClose } from '../kit/Sheet'
import { conditionOf } from '../sheets/describe'
import { Flagged } from './CorrectThis'

interface Props {
  live: Live
  passage: Passage
  replacement: FightEvent[]
  onBack(): void
}

/** What a correction would change, before it is applied. */
export function Preview(props: Props): JSX.Element {
  const close = useClose()
  const { live, passage } = props
  const corrected = createMemo(() => correct(live.journal(), passage.action, props.replacement, WORLD))
  const story = createMemo(() => storyOf(corrected().history.beats))
  const textOf = (action: string): string | undefined => story().find((each) => each.action === action)?.text
  const changes = createMemo(() => {
    const [before, after] = [live.journal().state, corrected().state]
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
    const already = flagsOf(live.journal())
    return [...flagsOf(corrected())].filter(([action]) => !already.has(action))
  })
  function todaysParty(): string | undefined {
    const campaign = live.campaign()
    const { address, state } = corrected()
    if (!campaign || state.stage !== 'ended') return undefined
    const names = differences(campaign, partyIn(address.log, state))
      .filter(({ fightChanged }) => fightChanged)
      .map(({ inFight }) => nameOf(inFight))
    if (names.length === 0) return 'Today’s party is not affected.'
    return `This fight would leave ${listOf(names)} unlike today’s party. The party stays as it is, unless you then choose this fight’s version.`
  }
  function apply(): void {
    live.revise(corrected())
    close()
  }
  return (
    <Sheet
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
        <s>{passage.text}</s>
      </p>
      <p>{textOf(passage.action)}</p>
      <For each={changes()} fallback={<p class="muted">Everyone ends up as they are now.</p>}>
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
    </Sheet>
  )
}
