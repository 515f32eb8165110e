import { createSignal, type JSX } from 'solid-js'
import { rollNotation } from '../../fight/rolling'
import { sumOf } from '../../rules/dice'
import { reactionTo, surpriseOn } from '../../rules/meeting'
import { WORLD } from '../../storage/world'
import { Tray, type TrayRoll } from '../fight/dice/Tray'
import { tapTaken } from '../kit/double-tap'

/** The dice tray between fights, where there is no log to keep a roll in. */
export default function LooseDice(): JSX.Element {
  const [said, setSaid] = createSignal('')
  function roll({ notation, faces, purpose }: TrayRoll, then: () => void): void {
    const rolled = faces ? { faces, total: sumOf(faces) } : rollNotation(notation, WORLD.roll)
    const meanings = { reaction: reactionTo(rolled.total), surprise: surpriseOn(rolled.total) }
    const each = rolled.faces.length > 1 && rolled.faces.length <= 20 ? ` (${rolled.faces.join(', ')})` : ''
    setSaid(`${notation}: ${rolled.total}${each}. ${purpose ? `${meanings[purpose]}.` : ''}`)
    tapTaken()
    then()
  }
  return <Tray subtitle="Rolls between fights are not kept." said={said()} onRoll={roll} />
}
