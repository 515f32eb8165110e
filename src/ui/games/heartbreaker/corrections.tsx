import type { JSX } from 'solid-js'
import { HEARTBREAKER_ANSWERS_AS_PLAYED } from '../../../games/heartbreaker/as-played'
import type { HeartbreakerEvent } from '../../../games/heartbreaker/events'
import type { HeartbreakerFight, HeartbreakerSubjects } from '../../../games/heartbreaker/state'
import type { Played } from '../../../games/kit/as-played'
import { allOf } from '../../../log/by-type'
import type { Corrections } from '../../fight/context/game-view'
import BlowDialog from './BlowDialog'
import { CalledShotDialog } from './CalledShotDialog'
import { MoraleTest } from './Hireling'

function dialogFor(_: HeartbreakerFight, deeds: Played<HeartbreakerEvent>): (() => JSX.Element) | undefined {
  const [first] = deeds
  switch (first?.type) {
    case 'BlowBegan': {
      const [faces] = allOf(deeds, 'DieKept')
      return () => (
        <BlowDialog
          actors={[first.actor]}
          target={first.target}
          part={first.part}
          aim={first.aim}
          regardless={first.regardless}
          using={first.using}
          faces={faces}
        />
      )
    }
    case 'CalledShotRolled':
      return () => <CalledShotDialog {...first} backTo={BlowDialog} played={first} />
    case 'HirelingTested':
      return () => <MoraleTest hireling={first.hireling} atStake={first.atStake} />
    default:
      return undefined
  }
}

export const HEARTBREAKER_CORRECTIONS: Corrections<HeartbreakerSubjects, HeartbreakerEvent> = {
  dialogFor,
  answers: HEARTBREAKER_ANSWERS_AS_PLAYED,
}
