import { Pause, Play, SkipBack, SkipForward, StepBack, StepForward } from 'lucide'
import { createEffect, createSignal, type JSX, onCleanup } from 'solid-js'
import { Button, Row } from '../kit/controls'
import { Icon } from '../kit/Icon'

const PLAYS_EVERY = 1400

/** Step, play or scrub. `at` counts from 0. */
export function Transport(props: {
  at: number
  moments: number
  said?: string
  onMove(at: number): void
}): JSX.Element {
  const [playing, setPlaying] = createSignal(false)
  const last = (): number => props.moments - 1
  createEffect(() => {
    if (!playing()) return
    const timer = setInterval(() => (props.at < last() ? props.onMove(props.at + 1) : setPlaying(false)), PLAYS_EVERY)
    onCleanup(() => clearInterval(timer))
  })
  function toggle(): void {
    if (!playing() && props.at >= last()) props.onMove(0)
    setPlaying(!playing())
  }
  const mover = (label: string, to: () => number, icon: JSX.Element, shortcut: string): JSX.Element => (
    <Button label={label} shortcut={shortcut} onClick={() => props.onMove(to())}>
      {icon}
    </Button>
  )
  return (
    <>
      <label class="scrubber">
        <span class="muted">
          {props.at + 1} of {props.moments}
        </span>
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={props.said}
          min={0}
          max={last()}
          value={props.at}
          onInput={(event) => props.onMove(event.currentTarget.valueAsNumber)}
        />
      </label>
      <Row>
        {mover('To the start', () => 0, <Icon of={SkipBack} />, 'Home')}
        {mover('Step back', () => props.at - 1, <Icon of={StepBack} />, 'ArrowLeft')}
        <Button look="primary" shortcut="p" label={playing() ? 'Pause' : 'Play'} onClick={toggle}>
          {playing() ? <Icon of={Pause} /> : <Icon of={Play} />}
        </Button>
        {mover('Step forward', () => props.at + 1, <Icon of={StepForward} />, 'ArrowRight')}
        {mover('To the end', last, <Icon of={SkipForward} />, 'End')}
      </Row>
    </>
  )
}
