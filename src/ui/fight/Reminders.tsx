import X from 'lucide-solid/icons/x'
import { createMemo, type JSX, Show } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { survivorsOf } from '../../campaign/survivors'
import type { Combatant } from '../../fight/core/combatant'
import { listOf, mentionAll } from '../../fight/core/names'
import { unrolled } from '../../fight/core/order'
import { idsOf } from '../../fight/core/state'
import { foesAreBeaten } from '../../fight/core/turns'
import { gameOf } from '../../fight/games'
import { Button } from '../kit/controls'
import { href } from '../kit/router'
import { CopyNews } from './CopyNews'
import type { Live } from './live'
import { BothVersions, PartyNews, reopen } from './PartyNews'
import { SurvivorsSheet } from './sheets'
import { useTable } from './table'
import { viewOf } from './views'

export function endFight(live: Live): void {
  // A price still owed may be what sets someone at odds with the campaign.
  if (live.table.fight().open) live.table.send({ type: 'Abandon' })
  const differences = live.conflicts()
  if (differences.length === 0) return live.end()
  live.table.sheets.show(() => (
    <BothVersions
      title="End the fight"
      subtitle="These have changed both here and in the campaign. Which stands?"
      differences={differences}
      done="End fight"
      onDone={live.end}
    />
  ))
}

export function Reminders(props: { live: Live }): JSX.Element {
  const { live } = props
  const { fight, phase, send, sheets } = useTable()
  const struck = createMemo<Combatant[]>(() => fight().roster.filter(({ casting }) => casting === 'struck'))
  const late = createMemo(() => (phase().stage === 'acting' ? unrolled(fight(), gameOf(fight()).slots(fight())) : []))
  return (
    <div class="reminders">
      <CopyNews live={live} />
      <PartyNews live={live} />
      <Show when={phase().stage !== 'ended' && !live.journal().unreadable}>
        <Show when={struck().length > 0}>
          <div class="banner" role="alert">
            <p>
              <strong>Hit while casting:</strong> {mentionAll(struck())}. Is the spell lost?
            </p>
            <Button
              look="icon"
              label="Dismiss the casting reminder"
              onClick={() => send({ type: 'MarkCasting', targets: idsOf(struck()), casting: false })}
            >
              <X />
            </Button>
          </div>
        </Show>
        <Show when={late().length > 0}>
          <div class="banner">
            <p>Initiative for {listOf(late().map(({ name }) => name))}? Otherwise they act last.</p>
            <Button
              look="small"
              onClick={() => sheets.show(() => <Dynamic component={viewOf(fight()).InitiativeSheet} />)}
            >
              Enter
            </Button>
            <Button look="small" onClick={() => send(viewOf(fight()).rollInitiative)}>
              Roll
            </Button>
          </div>
        </Show>
        <Dynamic component={viewOf(fight()).Reminders} />
        <Show when={foesAreBeaten(fight()) && !phase().question}>
          <div class="banner">
            <p>No foe can act.</p>
            <Button look="primary" onClick={() => endFight(live)}>
              End fight
            </Button>
          </div>
        </Show>
      </Show>
      <Show when={phase().stage === 'ended'}>
        <div class="row">
          <a class="button small" href={href(live.review)}>
            Review
          </a>
          <Button look="small" onClick={() => reopen(live)}>
            Reopen
          </Button>
          <Show when={live.campaign() && survivorsOf(fight()).length > 0}>
            <Button look="small" onClick={() => sheets.show(() => <SurvivorsSheet live={live} />)}>
              Save survivors
            </Button>
          </Show>
        </div>
      </Show>
    </div>
  )
}
