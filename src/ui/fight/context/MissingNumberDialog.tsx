import type { JSX } from 'solid-js'
import { allWhoLack, type Missing, type Wanted, wantedName } from '../../../fight/checks'
import { isMonster } from '../../../fight/combatant'
import { capitalised, mention } from '../../../fight/names'
import { idsOf } from '../../../fight/state'
import { flip } from '../../../rules/d20'
import { numbersTo } from '../../kit/controls'
import { Dialog, useClose } from '../../kit/Dialog'
import { Pad } from '../../kit/pads'
import { useCombatant, useFight } from './controls'

const HIT_DICE = ['1/2', '1-1', '1', '1+1', '2', '2+1', '3', '3+1', '4', '4+1', ...numbersTo(18, 5).map(String)]

const LIKELY: Record<Wanted, (number | string)[]> = {
  hd: numbersTo(23, 0).map(String),
  ac: numbersTo(25, 8),
  toHit: numbersTo(15, -2),
  save: numbersTo(19, 2),
  fighting: numbersTo(5),
  dex: numbersTo(6),
}

/** Asks for a number at the moment a rule needs it, and carries on. */
export default function MissingNumberDialog(props: { missing: Missing; onAnswered?(): void }): JSX.Element {
  const { fight, send } = useFight()
  const close = useClose()
  const { id, field } = props.missing
  const someone = useCombatant(() => id)
  const descends = ['ac', 'toHit'].includes(field) && fight().settings.acStyle === 'descending'
  const wanted = descends && field === 'toHit' ? 'THAC0' : wantedName(someone(), field)
  const label = `${capitalised(wanted)}${descends && field === 'ac' ? ' (descending)' : ''}`
  const values = field === 'hd' && isMonster(someone()) ? HIT_DICE : LIKELY[field]
  const answer = (value: number | string): void => {
    const alike = allWhoLack(fight(), someone(), field)
    const { onAnswered } = props
    send({ type: 'Edit', ids: idsOf(alike), patch: { [field]: descends ? flip(Number(value)) : value } }, () => {
      close()
      onAnswered?.()
    })
  }
  return (
    <Dialog
      title={`What ${/dice/.test(wanted) ? 'are' : 'is'} ${mention(someone())}’s ${wanted}?`}
      subtitle="Asked once. For any other value, edit their sheet."
    >
      <Pad label={label} values={descends ? values.map((each) => flip(Number(each))) : values} onPick={answer} />
    </Dialog>
  )
}
