import { createRoot, onCleanup } from 'solid-js'
import { act } from '../../../engine/play'
import { idsOf } from '../../../fight/state'
import { latestIn } from '../../../review/latest'
import { WORLD } from '../../../storage/world'
import { FightContext } from '../context/controls'
import type { StoredFight } from '../context/stored-fight'

/** Long enough for the board to be painted, and over before a thumb can reach it. */
const AFTER = 150

let warm = false

/**
 * Code is several times slower the first time that it runs. So that no tap pays for that, this plays a blow and builds
 * a pad just after the first board appears, and throws both away.
 */
export function warmUp({ journal, controls }: StoredFight): void {
  function play(): void {
    const targets = idsOf(journal().state.roster.slice(-1))
    const played = act(journal(), { type: 'Affect', targets, effect: { kind: 'damage', amount: 1 } }, WORLD)
    if (played.ok) latestIn(played.value.history.effective)
  }
  function build(): void {
    const { roster } = journal().state
    const [actor, target] = [roster[0], roster.at(-1)]
    if (!actor || !target) return
    // It is disposed of before its effects run, so it never opens.
    createRoot((dispose) => {
      FightContext.Provider({
        value: { ...controls, showOnBoard: () => {} },
        get children() {
          return <controls.view.Attack actors={[actor.id]} target={target.id} />
        },
      })
      dispose()
    })
    warm = true
  }
  const timers = warm ? [] : [play, build].map((work) => setTimeout(work, AFTER))
  onCleanup(() => timers.forEach(clearTimeout))
}
