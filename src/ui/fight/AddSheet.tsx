import type { JSX } from 'solid-js'
import RecruitSheet, { followerKind } from '../sheets/RecruitSheet'
import type { Live } from './live'
import { useTable } from './table'

export default function AddSheet(_: { live: Live }): JSX.Element {
  const { fight, send, sheets } = useTable()
  return (
    <RecruitSheet
      title="Add to the fight"
      kinds={['Foe', 'Character', followerKind(fight().settings), 'Ally']}
      settings={fight().settings}
      roster={fight().roster}
      onAdd={(recruits) => {
        send({ type: 'Add', recruits: [recruits] }, sheets.close)
        return false
      }}
    />
  )
}
