import X from 'lucide-solid/icons/x'
import { createMemo, createSignal, type JSX, lazy, Show } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { carry, type Difference, partyIn } from '../../campaign/carry'
import { survivorsOf } from '../../campaign/survivors'
import type { Combatant } from '../../fight/core/combatant'
import { listOf, mentionAll, nameOf } from '../../fight/core/names'
import { unrolled } from '../../fight/core/order'
import { idsOf } from '../../fight/core/state'
import { foesAreBeaten } from '../../fight/core/turns'
import { gameOf } from '../../fight/games'
import { WORLD } from '../../storage/world'
import { Button } from '../kit/controls'
import { notify } from '../kit/Notice'
import { TextSheet } from '../kit/TextSheet'
import type { Live } from './live'
import { useTable } from './table'
import { viewOf } from './views'

const BothVersions = lazy(() => import('./BothVersions'))

export function endFight(live: Live): void {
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

export function saveSurvivors(live: Live): void {
  const { fight, sheets } = live.table
  const save = (name: string): void => {
    live.toCampaign(() => [
      { type: 'EncountersSaved', encounters: [{ id: WORLD.newId(), name, combatants: survivorsOf(fight()) }] },
    ])
    notify(`“${name}” is among the campaign’s encounters.`)
  }
  sheets.show(() => (
    <TextSheet
      title="Save the survivors"
      label="Encounter name"
      kind="name"
      value={`${fight().name}: survivors`}
      onDone={save}
    />
  ))
}

const namesIn = (differences: readonly Difference[]): string =>
  listOf(differences.map(({ inFight }) => nameOf(inFight)))

/** A resumed fight offers the party as it is now. An ended one that has since changed offers to update the party. */
function PartyNews(props: { live: Live }): JSX.Element {
  const { live } = props
  const { fight, phase, send, sheets } = useTable()
  const [dismissed, setDismissed] = createSignal(false)
  const ended = (): boolean => phase().stage === 'ended'
  const news = createMemo(() =>
    live.differences().filter((each) => (ended() ? each.fightChanged : each.campaignChanged)),
  )
  const refresh = (kept: string[] = []): void => {
    const characters = news().flatMap(({ inCampaign }) =>
      inCampaign && !kept.includes(inCampaign.id) ? inCampaign : [],
    )
    setDismissed(kept.length > 0)
    if (characters.length > 0) send({ type: 'RefreshParty', characters })
    sheets.close()
  }
  const update = (chosen: string[]): void => {
    live.toCampaign((campaign) =>
      carry(campaign, partyIn(live.journal().address.log, fight()), chosen, { onlyChosen: true }),
    )
    sheets.close()
  }
  const compare = (): void => {
    const differences = news()
    sheets.show(() =>
      ended() ? (
        <BothVersions
          title="Today’s party"
          subtitle="Nothing changes unless you choose this fight’s."
          differences={differences}
          done="Done"
          onDone={update}
        />
      ) : (
        <BothVersions
          title="The party has changed"
          subtitle="Which should this fight go on with?"
          differences={differences}
          done="Go on"
          onDone={refresh}
        />
      ),
    )
  }
  return (
    <Show when={news().length > 0 && !dismissed()}>
      <div class="banner">
        <p>
          {ended()
            ? `This fight now leaves ${namesIn(news())} unlike today’s party.`
            : `${namesIn(news())} changed while this fight lay paused.`}
        </p>
        <Button look="small" onClick={compare}>
          Compare
        </Button>
        <Show when={!ended()}>
          <Button look="primary" onClick={() => refresh()}>
            Update
          </Button>
        </Show>
      </div>
    </Show>
  )
}

export function Reminders(props: { live: Live }): JSX.Element {
  const { live } = props
  const { fight, phase, send, sheets } = useTable()
  const struck = createMemo<Combatant[]>(() => fight().roster.filter(({ casting }) => casting === 'struck'))
  const late = createMemo(() => (phase().stage === 'acting' ? unrolled(fight(), gameOf(fight()).slots(fight())) : []))
  return (
    <div class="reminders">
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
          <Button look="small" onClick={() => send({ type: 'Reopen' })}>
            Reopen
          </Button>
          <Show when={live.campaign() && survivorsOf(fight()).length > 0}>
            <Button look="small" onClick={() => saveSurvivors(live)}>
              Save survivors
            </Button>
          </Show>
        </div>
      </Show>
    </div>
  )
}
