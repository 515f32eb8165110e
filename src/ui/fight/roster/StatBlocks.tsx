import { createMemo, Index, type JSX, Show } from 'solid-js'
import { isMonster } from '../../../fight/combatant'
import { isUp } from '../../../fight/health'
import { find } from '../../../fight/state'
import { Facts } from '../../sheets/Facts'
import { useFight } from '../context/controls'

/** A stat block for each kind of foe still fighting, where the screen has room. Those named in `first` lead. */
export default function StatBlocks(props: { first: (string | undefined)[] }): JSX.Element {
  const { fight } = useFight()
  const kinds = createMemo(() => {
    const foes = [...props.first.flatMap((id) => find(fight(), id) ?? []), ...fight().roster.filter(isUp)].filter(
      ({ side }) => side === 'foes',
    )
    return foes.filter(({ name }, place) => foes.findIndex((foe) => foe.name === name) === place)
  })
  return (
    <Show when={kinds().length > 0}>
      <section class="under" aria-label="Stat blocks" tabindex="0">
        <Index each={kinds()}>
          {(foe) => (
            <>
              <h3 class="heading">{foe().name}</h3>
              <div class="card">
                <Facts block={foe()} monster={isMonster(foe())} settings={fight().settings} />
              </div>
            </>
          )}
        </Index>
      </section>
    </Show>
  )
}
