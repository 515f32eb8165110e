import { For, type JSX, Show } from 'solid-js'
import { readQuery } from '../../bestiary/lookup'
import { describeFoes } from '../../campaign/summary'
import { type Combatant, statusOf } from '../../fight/core/combatant'
import { checkRoom, type Recruits } from '../../fight/core/muster'
import { nameOf } from '../../fight/core/names'
import { find } from '../../fight/core/state'
import { MonsterCard } from '../bestiary/MonsterCard'
import { QuickAdd } from '../bestiary/QuickAdd'
import { Button, Row } from '../kit/controls'
import { Sheet } from '../kit/Sheet'
import RecruitSheet, { followerKind, type RecruitKind } from '../sheets/RecruitSheet'
import type { Live } from './live'
import { useTable } from './table'

export default function AddSheet(props: { live: Live }): JSX.Element {
  const { fight, send, sheets } = useTable()
  const kinds: RecruitKind[] = ['Foe', 'Character', followerKind(fight().settings), 'Ally']
  const elsewhere = (): Combatant[] =>
    props.live.campaign()?.party.filter((someone) => !find(fight(), someone.id) && statusOf(someone) !== 'dead') ?? []
  function add(recruits: Recruits, then?: () => void): void {
    checkRoom(fight().roster, recruits.count ?? 1)
    send({ type: 'Add', recruits: [recruits] }, then)
  }
  function byHand(kind: RecruitKind, typed: string): void {
    const { many, words } = readQuery(typed)
    sheets.show(() => (
      <RecruitSheet
        title="Add to the fight"
        kinds={kinds}
        kind={kind}
        typed={{ name: words, count: many }}
        settings={fight().settings}
        roster={fight().roster}
        onAdd={(recruits) => {
          add(recruits, sheets.close)
          return false
        }}
      />
    ))
  }
  return (
    <Sheet tall title="Add to the fight">
      <QuickAdd settings={fight().settings} onAdd={add}>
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
                  onClick={() => send({ type: 'BringFromParty', characters: [someone] }, sheets.close)}
                />
              )}
            </For>
            <Show when={props.live.campaign()?.encounters.length}>
              <details>
                <summary>Reinforcements from an encounter</summary>
                <div class="stack tight">
                  <For each={props.live.campaign()?.encounters}>
                    {({ name, combatants }) => (
                      <MonsterCard
                        title={name}
                        note={describeFoes(combatants)}
                        onClick={() => send({ type: 'Reinforce', combatants }, sheets.close)}
                      />
                    )}
                  </For>
                </div>
              </details>
            </Show>
          </>
        )}
      </QuickAdd>
    </Sheet>
  )
}
