import { For, type JSX, Show } from 'solid-js'
import type { Award } from '../../campaign/night'
import { worthLying } from '../../campaign/prepared/listing'
import { nameOf } from '../../fight/names'
import { foesMet, idsOf } from '../../fight/state'
import { isOfKind, type Overcome } from '../../review/experience'
import { overcomeText } from '../../review/night/account'
import { inThousands } from '../../review/text'
import { bxXpOf } from '../../rules/monster-xp'
import { Dialog } from '../kit/Dialog'
import { LineItem } from '../kit/LineItem'
import { XpDialog } from '../kit/XpDialog'
import AwardDialog from './AwardDialog'
import { type Fought, sendToFight, type Tonight } from './tonight'

/** Where the night's experience comes from. */
export function Takings(props: { tonight: Tonight }): JSX.Element {
  const { stored, id, night, fought, reckoning, isWritable } = props.tonight
  const { dialogs, campaign } = stored
  const editAward = (award?: Award): void =>
    dialogs.show(() => <AwardDialog stored={stored} session={id} award={award} />)
  function value(kind: Overcome): void {
    function give(xp: number): void {
      for (const fight of fought()) {
        const ids = idsOf(foesMet(fight.journal.state).filter((foe) => isOfKind(foe, kind)))
        if (ids.length > 0) void sendToFight(fight, { type: 'ValueFoes', ids, xp })
      }
      dialogs.close()
    }
    const base = kind.xp === undefined ? bxXpOf(kind) : undefined
    dialogs.show(() => (
      <XpDialog
        title={`${kind.name}: XP for each`}
        subtitle={base ? `B/X gives ${base} for HD ${kind.hd}, and more for special abilities.` : undefined}
        value={kind.xp ?? base}
        onDone={give}
      />
    ))
  }
  const kindRow = (kind: Overcome): JSX.Element => (
    <LineItem
      label={overcomeText([kind])}
      note={kind.xp === undefined ? 'no XP given yet' : 'XP for each'}
      figure={kind.xp === undefined ? '?' : inThousands(kind.xp)}
      onClick={() => value(kind)}
    />
  )
  const foes = (): JSX.Element => (
    <Dialog title="Foes overcome" subtitle="The killed, the captured and those who fled all count.">
      <For each={reckoning().foes} fallback={<p class="muted">None tonight.</p>}>
        {kindRow}
      </For>
    </Dialog>
  )
  function treasureRow(fight: Fought): JSX.Element {
    const { summary, account } = fight
    const taken = account.experience.treasure
    const lying = worthLying(campaign(), summary.encounters, stored.fights())
    const take = (xp: number): void => void sendToFight(fight, { type: 'EnterTreasure', xp }).then(dialogs.close)
    const change = (): JSX.Element => (
      <XpDialog title={`${summary.name}: treasure, in XP`} value={taken} onDone={take} />
    )
    if (taken > 0)
      return (
        <LineItem
          label="Treasure"
          note={summary.name}
          figure={inThousands(taken)}
          onClick={() => dialogs.show(change)}
        />
      )
    return (
      lying > 0 && (
        <LineItem
          label="Treasure not taken"
          note={`${summary.name}, ${inThousands(lying)} XP`}
          figure="Take"
          onClick={() => take(lying)}
        />
      )
    )
  }
  function awardNote({ words, to, encounter }: Award): string {
    const member = campaign().party.find((each) => each.id === to)
    return [campaign().encounters.find((each) => each.id === encounter)?.name, words, member && `for ${nameOf(member)}`]
      .filter(Boolean)
      .join(', ')
  }
  return (
    <div class="card ledger">
      <LineItem
        label="Foes overcome"
        note={overcomeText(reckoning().foes)}
        figure={inThousands(reckoning().fromFoes)}
        onClick={() => dialogs.show(foes)}
      />
      <For each={reckoning().foes.filter(({ xp }) => xp === undefined)}>{kindRow}</For>
      <For each={fought()}>{treasureRow}</For>
      <For each={night().awards}>
        {(award) => (
          <LineItem
            label={award.kind === 'treasure' ? 'Treasure' : 'Award'}
            note={awardNote(award)}
            figure={inThousands(award.xp)}
            onClick={() => editAward(award)}
          />
        )}
      </For>
      <Show when={isWritable()}>
        <button type="button" class="line-item adding" onClick={() => editAward()}>
          + Treasure or award
        </button>
      </Show>
    </div>
  )
}
