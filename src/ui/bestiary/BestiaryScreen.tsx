import { createMemo, createSignal, For, type JSX, lazy, Show } from 'solid-js'
import { CLASSICS } from '../../bestiary/classics'
import { bestiaryCsv } from '../../bestiary/export'
import { lookUpMonsters } from '../../bestiary/lookup'
import { type BestiaryEvent, fullName, type Monster, type OwnMonster } from '../../bestiary/monster'
import { count } from '../../fight/names'
import { BESTIARY } from '../../log/entry'
import { DeleteDialog } from '../backup/dialogs'
import { Button, Check, Row } from '../kit/controls'
import { createDialogs, Dialog } from '../kit/Dialog'
import { TextField } from '../kit/fields'
import { Outbox } from '../kit/Outbox'
import { Screen } from '../kit/Screen'
import { UndoRedo } from '../kit/UndoRedo'
import { isTablet } from '../kit/wide'
import { ReadOnly } from '../shell/ReadOnly'
import { BOTH_WAYS, MonsterCard, summaryOf } from './MonsterCard'
import { MonsterDetail, MonsterDialog, OwnMonsterForm } from './MonsterDialogs'
import { originAmong } from './origin'
import { useMonsters } from './own-monsters'

const ImportMonsters = lazy(() => import('./ImportMonsters'))

const ImportsDialog = lazy(() => import('./ImportsDialog'))

const PAGE = 50

function actionName(event: BestiaryEvent): string | undefined {
  if (event.type !== 'MonstersSaved') return event.type === 'MonstersDeleted' ? 'the deletion' : undefined
  return `saving ${count(event.total ?? event.monsters.length, 'monster')}`
}

function ExportMonsters(props: { monsters: readonly Monster[] }): JSX.Element {
  const [builtIn, setBuiltIn] = createSignal(props.monsters.length === 0)
  const file = createMemo(
    () =>
      ({
        name: 'Sunder bestiary',
        ending: 'csv',
        parts: [bestiaryCsv([...props.monsters, ...(builtIn() ? CLASSICS : [])])],
      }) as const,
  )
  return (
    <Dialog
      title="Export as CSV"
      subtitle={`Your ${count(props.monsters.length, 'monster')}, for a spreadsheet. It imports again unchanged.`}
    >
      <Check checked={builtIn()} onChange={setBuiltIn}>
        With the {CLASSICS.length} built-in ones
      </Check>
      <Outbox file={file()} />
    </Dialog>
  )
}

export default function BestiaryScreen(): JSX.Element {
  const own = useMonsters()
  const dialogs = createDialogs()
  const [query, setQuery] = createSignal('')
  const [shown, setShown] = createSignal(PAGE)
  const found = createMemo(() => lookUpMonsters(own.all(), query()))
  const listed = createMemo(() => found().slice(0, shown()))
  const tablet = isTablet()
  const [picked, pick] = createSignal<Monster>()
  const isPicked = (monster: Monster): boolean => {
    const wanted = picked()
    // One of the referee's own is still the one picked once it has been edited.
    return monster === wanted || (!!wanted && 'id' in wanted && 'id' in monster && monster.id === wanted.id)
  }
  const detailed = createMemo(() => (tablet() ? (found().find(isPicked) ?? found()[0]) : undefined))
  const open = (monster: Monster): void =>
    tablet() ? void pick(monster) : dialogs.show(() => <MonsterDialog own={own} monster={monster} dialogs={dialogs} />)
  const theirs = (): OwnMonster[] => own.bestiary().monsters
  return (
    <Screen
      title="Bestiary"
      subtitle={`${theirs().length} of your own, and ${CLASSICS.length} built in`}
      back=""
      beside={
        <Show when={detailed()} keyed>
          {(monster) => (
            <section class="card detail stack" aria-label={fullName(monster)}>
              <h2>{fullName(monster)}</h2>
              <MonsterDetail own={own} monster={monster} dialogs={dialogs} />
            </section>
          )}
        </Show>
      }
      footer={
        <>
          <Show when={own.journal()}>
            {(journal) => <UndoRedo journal={journal()} nameOf={actionName} onChoose={(type) => own.send({ type })} />}
          </Show>
          <Row>
            <Button onClick={() => dialogs.show(() => <ExportMonsters monsters={theirs()} />)}>Export</Button>
            <Button onClick={() => dialogs.show(() => <OwnMonsterForm own={own} />)}>New monster</Button>
            <Button look="primary" onClick={() => dialogs.show(() => <ImportMonsters own={own} />)}>
              Import
            </Button>
          </Row>
        </>
      }
    >
      <ReadOnly what="bestiary" damage={own.journal()?.unreadable} />
      <Show when={own.journal()?.unreadable?.cause === 'damaged'}>
        <Button
          onClick={() =>
            dialogs.show(() => (
              <DeleteDialog
                scope={BESTIARY}
                name="Your bestiary"
                consequence="A backup or a CSV can then be imported."
                leaveFor=""
              />
            ))
          }
        >
          Start afresh
        </Button>
      </Show>
      <Show when={theirs().some(({ imported }) => imported)}>
        <Button look="small" onClick={() => dialogs.show(() => <ImportsDialog own={own} />)}>
          Past imports
        </Button>
      </Show>
      <TextField label="Search" value={query()} onInput={setQuery} />
      <div class="stack tight">
        <For
          each={listed()}
          fallback={<p class="muted">Nothing is called that. Make it with New monster, or import it.</p>}
        >
          {(monster) => (
            <MonsterCard
              title={fullName(monster)}
              note={summaryOf(monster, BOTH_WAYS)}
              origin={originAmong(monster, listed())}
              current={monster === detailed()}
              onClick={() => open(monster)}
            />
          )}
        </For>
        <Show when={found().length > shown()}>
          <Button onClick={() => setShown(shown() + PAGE * 4)}>Show more</Button>
        </Show>
      </div>
      <dialogs.Outlet />
    </Screen>
  )
}
