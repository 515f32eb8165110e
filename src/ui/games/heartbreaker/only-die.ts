import type { HeartbreakerSubjects } from '../../../games/heartbreaker/state'
import { openQuestion } from '../../../games/kit/questions'
import type { FightControls } from '../../fight/context/controls'

/** A pool of one die leaves the player nothing to choose, so they are not asked. */
export function keepAnOnlyDie({ fight, send }: FightControls): void {
  const question = openQuestion<HeartbreakerSubjects>(fight())
  if (question?.name === 'keep' && question.about.pool?.dice.length === 1) send({ type: 'KeepDie', place: 0 })
}
