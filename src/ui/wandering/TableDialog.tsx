import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { lookUpMonsters, readQuery } from '../../bestiary/lookup'
import { fullName, type Monster } from '../../bestiary/monster'
import { linesOf } from '../../campaign/key/lines'
import { namesOf } from '../../campaign/key/names'
import {
  lineFor,
  linesOfTable,
  monstersOn,
  tableToPrepare,
  USUAL_CHANCE,
  withLineAdded,
} from '../../campaign/key/preparing'
import { readTable } from '../../campaign/key/wandering'
import type { WanderingTable } from '../../campaign/prepared/encounter'
import { count } from '../../fight/names'
import { LIMITS } from '../../rules/limits'
import { WORLD } from '../../storage/world'
import { MonsterCard, summaryOf } from '../bestiary/MonsterCard'
import { useMonsters } from '../bestiary/own-monsters'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { Stepper } from '../kit/choices'
import { Button, Row } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { draftOf } from '../kit/draft'
import { TextField } from '../kit/fields'
import { TablePreview } from './TablePreview'

const EXAMPLE = '2d4 goblins\n1d6 skeletons and a ghoul\nA cold draught'
const MOST_OFFERED = 4

export default function TableDialog(props: { stored: StoredCampaign; table?: WanderingTable }): JSX.Element {
  const { stored, table } = props
  const close = useClose()
  const monsters = useMonsters(stored.campaign().settings)
  const [name, setName] = createSignal(table?.name ?? '')
  const [chance, setChance] = createSignal(table?.chance ?? USUAL_CHANCE)
  const [text, setText] = table ? createSignal(linesOfTable(table)) : draftOf(`table ${stored.id}`)
  const [query, setQuery] = createSignal('')
  // Its own foes come first, since a key's stat blocks are in no bestiary.
  const names = createMemo(() => namesOf([...(table ? monstersOn(table) : []), ...monsters.all()]))
  const read = createMemo(() => readTable(linesOf(text()), names()))
  const asked = createMemo(() => readQuery(query().slice(0, LIMITS.name)))
  const offered = (): Monster[] =>
    asked().words ? lookUpMonsters(monsters.all(), asked().words).slice(0, MOST_OFFERED) : []
  function add(monster: Monster): void {
    setText(withLineAdded(text(), read(), lineFor(monster, asked().many)))
    setQuery('')
  }
  function save(): void {
    const described = { id: table?.id, name: name().trim() || read().title || 'Wanderers', chance: chance() }
    if (!stored.send({ type: 'Prepare', rooms: [], tables: [tableToPrepare(read(), described, WORLD.roll)] })) return
    close()
    setText('')
  }
  return (
    <Dialog
      tall
      filled
      title="A wandering table"
      subtitle="A line for each thing that may come, with or without its roll in front."
      footer={
        <Row>
          <Show when={table}>
            {(saved) => (
              <Button look="danger" onClick={() => stored.send({ type: 'DeleteTable', table: saved().id }) && close()}>
                Delete
              </Button>
            )}
          </Show>
          <Button look="primary" disabled={read().rows.length === 0} onClick={save}>
            Save {count(read().rows.length, 'line')}
          </Button>
        </Row>
      }
    >
      <TextField label="The lines" kind="lines" placeholder={EXAMPLE} value={text()} onInput={setText} />
      <TextField
        label="Add from the bestiary"
        placeholder="2d4 gob"
        value={query()}
        error={asked().error}
        onInput={setQuery}
        onEnter={() => offered().slice(0, 1).forEach(add)}
      />
      <For each={offered()}>
        {(monster) => (
          <MonsterCard
            title={fullName(monster)}
            note={summaryOf(monster, stored.campaign().settings)}
            onClick={() => add(monster)}
          />
        )}
      </For>
      <Show when={text().trim()}>
        <TablePreview table={read()} />
      </Show>
      <TextField label="Name" placeholder={read().title ?? 'Wanderers'} value={name()} onInput={setName} />
      <Stepper
        label="Something comes"
        value={chance()}
        shown={`${chance()} in 6`}
        least={1}
        most={6}
        onChange={setChance}
      />
    </Dialog>
  )
}
