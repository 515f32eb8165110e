import { createMemo, type JSX, Show } from 'solid-js'
import type { FightSummary } from '../../campaign/summary'
import { withoutCopies } from '../../campaign/summary'
import { keyOf } from '../../log/entry'
import { combined, figuresOf } from '../../review/figures'
import { count } from '../../review/line'
import type { Found } from '../../review/search'
import { LinkCard } from '../kit/Screen'
import { FigureTables, Highlights } from '../review/Figures'
import { fromEachFight, fromStorage } from '../shell/library'

export function FightCard(props: Found): JSX.Element {
  const { address, name, outcome, round, foes, unreadable } = props.fight
  const result = unreadable ? 'Read only' : outcome ? `${outcome} in ${count(round, 'round')}` : 'Unfinished'
  return (
    <LinkCard
      to={`review/${keyOf(address)}${props.moment ? `/${props.moment[0]}` : ''}`}
      title={name}
      note={props.moment?.[1] ?? [result, foes].filter(Boolean).join(' · ')}
    />
  )
}

/** The figures of some of a campaign's fights, added up. */
export function FiguresOver(props: { campaign: string; fights: readonly FightSummary[] }): JSX.Element {
  const all = fromStorage(
    async () =>
      new Map(
        await fromEachFight(
          { kind: 'figures', of: (journal) => [journal.address.log, figuresOf(journal)] as const },
          props.campaign,
        ),
      ),
  )
  const figures = createMemo(() => {
    const byLog = all.latest
    return byLog && combined(withoutCopies(props.fights).flatMap(({ address }) => byLog.get(address.log) ?? []))
  })
  return (
    <Show
      when={figures()}
      fallback={
        <p class="muted" role="status">
          Adding up…
        </p>
      }
    >
      {(known) => (
        <>
          <p class="muted">
            {count(known().fights, 'fight')}, {count(known().rounds, 'round')}.
          </p>
          <Highlights figures={known()} />
          <FigureTables figures={known()} />
        </>
      )}
    </Show>
  )
}
