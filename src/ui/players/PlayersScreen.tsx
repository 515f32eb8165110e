import { createMemo, type JSX } from 'solid-js'
import { titleOfFight } from '../../fight/title'
import { keyOf } from '../../log/entry'
import { endsInPlay } from '../../log/history'
import { latelyKnown, playersFight } from '../../review/players/projection'
import { WithFight } from '../fight/context/WithFight'
import { progressOf } from '../fight/screen/progress'
import { Watching } from './Watching'

export default function PlayersScreen(props: { path: string[] }): JSX.Element {
  return (
    <WithFight path={props.path}>
      {({ journal, controls: { view } }) => {
        const known = createMemo(() => playersFight(journal()))
        return (
          <Watching
            canPick
            game={view}
            title={titleOfFight(known().state)}
            subtitle={progressOf(known().state, view)}
            back={`fight/${keyOf(journal().address)}`}
            fight={known().state}
            chosen={known().chosen}
            played={endsInPlay(journal().entries)}
            lately={latelyKnown(known())}
            offer={known().offer}
          />
        )
      }}
    </WithFight>
  )
}
