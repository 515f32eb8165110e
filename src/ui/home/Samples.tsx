import { For, type JSX, Show } from 'solid-js'
import type { FightSummary } from '../../campaign/summary'
import { keyOf, SAMPLES } from '../../log/entry'
import { PRESETS, type PresetName } from '../../rules/settings'
import { loadForPlay, screensOf } from '../games/registry'
import { Button, Row } from '../kit/controls'
import { go } from '../kit/router'
import { LinkCard } from '../kit/Screen'
import { library } from '../shell/library'

/** One for each of the three authors. */
const [FIRST_PRESET, ...OTHER_PRESETS] = ['Lethal Fighters', 'Majestic', 'Heartbreaker'] as const

async function trySample(preset: PresetName): Promise<void> {
  const settings = PRESETS[preset]
  const [sample] = await Promise.all([screensOf(settings.game).samples[preset]?.(), loadForPlay(settings.game)])
  if (sample) go(`fight/${keyOf(library.startSample(sample, settings))}`)
}

/** Fights that are already under way, and the way to those among `fights` that have been played. */
export const Samples = (props: { fights: readonly FightSummary[] | undefined }): JSX.Element => (
  <>
    <Button look="primary" onClick={() => void trySample(FIRST_PRESET)}>
      Try a sample fight
    </Button>
    <Row>
      <For each={OTHER_PRESETS}>
        {(preset) => (
          <Button look="small" onClick={() => void trySample(preset)}>
            {preset} sample
          </Button>
        )}
      </For>
    </Row>
    <Show when={props.fights?.findLast(({ address }) => address.campaign === SAMPLES)}>
      {(fight) => <LinkCard to={`history/${SAMPLES}`} title="Samples played" note={fight().name} />}
    </Show>
  </>
)
