import { createSignal, For, type JSX, Show } from 'solid-js'
import { type Difference, isConflict } from '../../../campaign/carry'
import type { Combatant } from '../../../fight/combatant'
import { nameOf } from '../../../fight/names'
import { Button } from '../../kit/controls'
import { Dialog } from '../../kit/Dialog'
import { conditionOf } from '../../sheets/describe'
import { useFight } from '../context/controls'

type Version = 'campaign' | 'fight' | 'both'

interface Props {
  title: string
  subtitle: string
  differences: Difference[]
  done: string
  /** Where it can, it also offers the changes of both, and that stands unless another is chosen. */
  offersBoth?: boolean
  /** Told of those for whom this fight's version was chosen, and of those who are to have both. */
  onDone(chosen: string[], joined: string[]): void
}

/** Shows each character as the campaign and this fight have them. The campaign's stands unless the other is chosen. */
export default function BothVersions(props: Props): JSX.Element {
  const { fight } = useFight()
  const [picked, setPicked] = createSignal<Record<string, Version>>({})
  const hasBoth = (each: Difference): boolean => !!props.offersBoth && isConflict(each) && !!each.withBoth
  const versionOf = (each: Difference): Version => picked()[each.inFight.id] ?? (hasBoth(each) ? 'both' : 'campaign')
  const those = (version: Version): string[] =>
    props.differences.filter((each) => versionOf(each) === version).map(({ inFight }) => inFight.id)
  const Option = (option: { of: Difference; version: Version; sheet?: Combatant; children: string }): JSX.Element => (
    <Button
      pressed={versionOf(option.of) === option.version}
      hint={option.sheet ? conditionOf(option.sheet, fight().settings) : 'not in the party'}
      onClick={() => setPicked({ ...picked(), [option.of.inFight.id]: option.version })}
    >
      {option.children}
    </Button>
  )
  return (
    <Dialog
      title={props.title}
      subtitle={props.subtitle}
      footer={
        <Button look="primary" onClick={() => props.onDone(those('fight'), those('both'))}>
          {props.done}
        </Button>
      }
    >
      <For each={props.differences}>
        {(each) => (
          <fieldset class="stack tight" aria-label={nameOf(each.inFight)}>
            <strong>{nameOf(each.inFight)}</strong>
            <div class="row">
              <Option of={each} version="campaign" sheet={each.inCampaign}>
                The campaign’s
              </Option>
              <Option of={each} version="fight" sheet={each.ifTaken}>
                This fight’s
              </Option>
              <Show when={hasBoth(each)}>
                <Option of={each} version="both" sheet={each.withBoth}>
                  Both changes
                </Option>
              </Show>
            </div>
          </fieldset>
        )}
      </For>
    </Dialog>
  )
}
