import type { JSX } from 'solid-js'
import { useFight } from '../context/controls'
import { Tray } from './Tray'

export default function DiceTray(): JSX.Element {
  const { send, latest } = useFight()
  return (
    <Tray
      subtitle="Every roll goes in the log."
      said={latest()}
      onRoll={(roll, then) => send({ type: 'RollDice', ...roll }, then)}
    />
  )
}
