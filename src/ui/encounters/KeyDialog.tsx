import { createMemo, createSignal, For, type JSX, onCleanup, Show } from 'solid-js'
import type { Direction } from '../../bestiary/read/batch'
import { type ReadKey, type ReadRoom, readKey } from '../../campaign/key/key'
import { isPrepared, occupantsText, roomToPrepare, tablesToPrepare } from '../../campaign/key/preparing'
import { count, listOf } from '../../fight/names'
import { dotted } from '../../games/kit/sheet'
import { inThousands } from '../../review/text'
import { LIMITS } from '../../rules/limits'
import { WORLD } from '../../storage/world'
import { useMonsters } from '../bestiary/own-monsters'
import { AcQuestion } from '../bestiary/questions'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { toggled } from '../kit/choices'
import { Button, Check, Row } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { draftOf } from '../kit/draft'
import { TextField } from '../kit/fields'
import { ChooseFile, useTextSorting } from '../kit/Inbox'
import { inSlices } from '../kit/in-slices'
import { notify } from '../kit/Notice'
import { Section } from '../kit/Screen'
import { TablePreview } from '../wandering/TablePreview'

const EXAMPLE = '1. Guard room. 4 goblins dice for 40 gp.\n2. Pit. 2d4 giant rats, and an ogre (HD 4+1, AC 5, hp 19).'

export default function KeyDialog(props: { stored: StoredCampaign }): JSX.Element {
  const { campaign, send } = props.stored
  const close = useClose()
  const monsters = useMonsters(props.stored.campaign().settings)
  const [text, setText] = draftOf(`key ${props.stored.id}`)
  const type = useTextSorting(setText)
  const [error, setError] = createSignal<string>()
  const [key, setKey] = createSignal<ReadKey>()
  const [isReading, setReading] = createSignal(false)
  const [dungeon, setDungeon] = createSignal('')
  const [direction, setDirection] = createSignal<Direction>()
  /** The places of the rooms whose tick the referee has changed. */
  const [changed, setChanged] = createSignal<number[]>([])
  let reading = new AbortController()
  onCleanup(() => reading.abort())

  async function read(): Promise<void> {
    reading.abort()
    reading = new AbortController()
    setReading(true)
    const result = await inSlices(readKey(text(), monsters.all(), direction()), reading.signal)
    if (!result) return
    setReading(false)
    setError(result.ok ? undefined : result.error)
    setKey(result.ok ? result.value : undefined)
    if (result.ok) setDungeon(dungeon() || (result.value.title ?? ''))
  }
  async function open([file]: File[]): Promise<void> {
    if (!file || setError(file.size > LIMITS.pastedText ? 'A key is at most 1 MB.' : undefined)) return
    setText(await file.text())
    await read()
  }
  function changeText(): void {
    setKey(undefined)
    setChanged([])
  }

  const rooms = (): ReadRoom[] => key()?.rooms ?? []
  const isHere = (room: ReadRoom): boolean => isPrepared(room, dungeon(), campaign())
  const isWanted = (room: ReadRoom): boolean =>
    (room.occupants.length > 0 && !isHere(room)) !== changed().includes(rooms().indexOf(room))
  const wanted = createMemo(() => rooms().filter(isWanted))
  const unclear = createMemo(() => rooms().filter(({ doubts }) => doubts.length > 0))
  const clear = createMemo(() => rooms().filter(({ doubts, occupants }) => doubts.length === 0 && occupants.length > 0))
  const empty = createMemo(() => rooms().filter(({ doubts, occupants }) => doubts.length + occupants.length === 0))
  const tables = createMemo(() => tablesToPrepare(key()?.tables ?? [], dungeon(), campaign(), WORLD.roll))
  const saving = (): string =>
    listOf([count(wanted().length, 'encounter'), ...(tables().length > 0 ? [count(tables().length, 'table')] : [])])
  function save(): void {
    const said = `Prepared ${saving()}.`
    const prepared = wanted().map((room) => roomToPrepare(room, dungeon(), WORLD.roll))
    if (!send({ type: 'Prepare', rooms: prepared, tables: tables() })) return
    close()
    setText('')
    notify(said)
  }

  const listed = (room: ReadRoom): JSX.Element => (
    <div class="card">
      <Check checked={isWanted(room)} onChange={() => setChanged(toggled(changed(), rooms().indexOf(room)))}>
        <strong>{room.name}</strong>
        <small>
          {dotted([
            room.level,
            occupantsText(room) || 'No foes',
            !!room.worth && `${inThousands(room.worth)} gp`,
            isHere(room) && 'already prepared',
          ])}
        </small>
      </Check>
      <For each={room.doubts}>{(doubt) => <p class="warning">{doubt}</p>}</For>
    </div>
  )
  return (
    <Dialog
      tall
      filled={text() !== ''}
      title="Paste a key"
      subtitle="Each numbered room with monsters becomes an encounter, with its text as the note."
      footer={
        <Show
          when={key()}
          fallback={
            <Button look="primary" disabled={text().trim() === '' || isReading()} onClick={() => void read()}>
              {isReading() ? 'Reading…' : 'Read it'}
            </Button>
          }
        >
          <Row>
            <Button onClick={changeText}>Change the text</Button>
            <Button look="primary" disabled={isReading() || wanted().length + tables().length === 0} onClick={save}>
              Prepare <small>{saving()}</small>
            </Button>
          </Row>
        </Show>
      }
    >
      <Show
        when={key()}
        fallback={
          <>
            <TextField
              label="The key"
              kind="lines"
              placeholder={EXAMPLE}
              value={text()}
              error={error()}
              onInput={type}
            />
            <ChooseFile onFiles={(files) => void open(files)} />
          </>
        }
      >
        {(known) => (
          <>
            <TextField
              label="List them under"
              placeholder="the dungeon’s name"
              value={dungeon()}
              onInput={setDungeon}
            />
            <AcQuestion
              candidates={known().candidates}
              value={direction()}
              onChange={(chosen) => {
                setDirection(chosen)
                void read()
              }}
            />
            <Show when={unclear().length > 0}>
              <Section title={`Unclear: ${count(unclear().length, 'room')}`}>
                <For each={unclear()}>{listed}</For>
              </Section>
            </Show>
            <Show when={clear().length > 0}>
              <Section title={`With monsters: ${count(clear().length, 'room')}`}>
                <For each={clear()}>{listed}</For>
              </Section>
            </Show>
            <Show when={empty().length > 0}>
              <details>
                <summary>No monsters found in {listOf(empty().map(({ number }) => number))}</summary>
                <div class="stack tight">
                  <For each={empty()}>{listed}</For>
                </div>
              </details>
            </Show>
            <For each={known().tables}>
              {(table) => (
                <Section title="Wandering monsters">
                  <TablePreview table={table} />
                </Section>
              )}
            </For>
          </>
        )}
      </Show>
    </Dialog>
  )
}
