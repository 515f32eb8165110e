import { For, type JSX, Show } from 'solid-js'
import { readQuery } from '../../../bestiary/lookup'
import { foesText } from '../../../campaign/prepared/foes'
import { arrivalOf } from '../../../campaign/start-fight'
import type { Combatant } from '../../../fight/combatant'
import { statusOf } from '../../../fight/derived'
import { checkRoom, type Recruits } from '../../../fight/muster'
import { nameOf } from '../../../fight/names'
import { find } from '../../../fight/state'
import { gameOf } from '../../../games/registry'
import { WORLD } from '../../../storage/world'
import { MonsterCard } from '../../bestiary/MonsterCard'
import { QuickAdd } from '../../bestiary/QuickAdd'
import { Button, Row } from '../../kit/controls'
import { Dialog } from '../../kit/Dialog'
import RecruitDialog, { type RecruitKind } from '../../sheets/RecruitDialog'
import { useFight } from '../context/controls'
import type { StoredFight } from '../context/stored-fight'

export default function AddDialog(props: { stored: StoredFight }): JSX.Element {
  const { fight, send, dialogs } = useFight()
  const kinds: RecruitKind[] = ['Foe', 'Character', gameOf(fight()).sheet.follower, 'Ally']
  const elsewhere = (): Combatant[] =>
    props.stored.campaign()?.party.filter((someone) => !find(fight(), someone.id) && statusOf(someone) !== 'dead') ?? []
  function add(recruits: Recruits, then?: () => void): void {
    checkRoom(fight().roster, recruits.count ?? 1)
    send({ type: 'Add', recruits: [recruits] }, then)
  }
  function byHand(kind: RecruitKind, typed: string): void {
    const { many, words } = readQuery(typed)
    dialogs.show(() => (
      <RecruitDialog
        title="Add to the fight"
        kinds={kinds}
        kind={kind}
        typed={{ name: words, count: many }}
        settings={fight().settings}
        roster={fight().roster}
        onAdd={(recruits) => {
          add(recruits, dialogs.close)
          return false
        }}
      />
    ))
  }
  return (
    <Dialog tall title="Add to the fight">
      <QuickAdd settings={fight().settings} onAdd={(recruits) => add(recruits)}>
        {(typed) => (
          <>
            <p class="caption">Or by hand. A name is enough.</p>
            <Row>
              <For each={kinds}>
                {(kind) => (
                  <Button look="small" onClick={() => byHand(kind, typed())}>
                    {kind}
                  </Button>
                )}
              </For>
            </Row>
            <For each={elsewhere()}>
              {(someone) => (
                <MonsterCard
                  title={`Bring in ${nameOf(someone)}`}
                  note="Of the party"
                  onClick={() => send({ type: 'BringFromParty', characters: [someone] }, dialogs.close)}
                />
              )}
            </For>
            <Show when={props.stored.campaign()?.encounters.length}>
              <details>
                <summary>Reinforcements from an encounter</summary>
                <div class="stack tight">
                  <For each={props.stored.campaign()?.encounters}>
                    {(encounter) => (
                      <MonsterCard
                        title={encounter.name}
                        note={`${foesText(encounter)}${fight().encounters.includes(encounter.id) ? ' · already in this fight' : ''}`}
                        onClick={() => send(arrivalOf(encounter, WORLD), dialogs.close)}
                      />
                    )}
                  </For>
                </div>
              </details>
            </Show>
          </>
        )}
      </QuickAdd>
    </Dialog>
  )
}
