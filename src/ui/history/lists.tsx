import { createMemo, createResource, For, type JSX, Show } from 'solid-js'
import { counts, withoutCopies } from '../../campaign/copies'
import type { FightSummary } from '../../campaign/summary'
import { count } from '../../fight/names'
import { keyOf } from '../../log/entry'
import { combined, type Figures, figuresOf } from '../../review/figures'
import type { Grid } from '../../review/grid'
import { type Found, textOf } from '../../review/search'
import { LinkCard } from '../kit/Screen'
import { FigureTables, Highlights } from '../review/Figures'
import { fromStorage, library, whenAnswered } from '../shell/library'

/** Links into the replay, since an installed app has no address bar to bookmark. */
function KeptMoments(props: { fight: FightSummary }): JSX.Element {
  const { address, moments } = props.fight
  const [text] = createResource(async () => textOf(await whenAnswered(() => library.fights.read(address))))
  return (
    <For each={text.latest?.told.filter(([seq]) => moments.includes(seq))}>
      {([seq, said]) => <LinkCard to={`review/${keyOf(address)}/${seq}`} title="A moment kept" note={said} />}
    </For>
  )
}

/** `among` are the fights beside it, which may hold a copy that counts in its place. */
export function FightCard(props: Found & { among?: readonly FightSummary[] }): JSX.Element {
  const { address, name, outcome, foes, unreadable, moments } = props.fight
  const aside = !counts(props.fight, props.among ?? []) && 'does not count'
  return (
    <>
      <LinkCard
        to={`review/${keyOf(address)}${props.moment ? `/${props.moment[0]}` : ''}`}
        title={name}
        note={props.moment?.[1] ?? [unreadable ? 'Read only' : outcome, aside, foes].filter(Boolean).join(' · ')}
      />
      <Show when={!props.moment && moments.length > 0}>
        <KeptMoments fight={props.fight} />
      </Show>
    </>
  )
}

export const figuresByFight = async (campaign: string): Promise<Map<string, Figures>> =>
  new Map(
    await library.fromEachFight(
      { kind: 'figures', of: (journal) => [journal.address.log, figuresOf(journal)] as const },
      campaign,
    ),
  )

/** The figures of some of a campaign's fights, added up. */
export function FiguresOver(props: {
  campaign: string
  fights: readonly FightSummary[]
  withoutExperience?: boolean
  awarded?: Grid
}): JSX.Element {
  const all = fromStorage(() => figuresByFight(props.campaign))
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
          <FigureTables figures={known()} withoutExperience={props.withoutExperience} awarded={props.awarded} />
        </>
      )}
    </Show>
  )
}
