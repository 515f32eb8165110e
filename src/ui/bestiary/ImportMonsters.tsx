import { createEffect, createMemo, createSignal, For, type JSX, onCleanup, Show } from 'solid-js'
import { fullName, type Monster, newTo } from '../../bestiary/bestiary'
import type { Answers } from '../../bestiary/read/batch'
import { settled } from '../../bestiary/read/batch'
import type { Candidate } from '../../bestiary/read/entry'
import { count } from '../../fight/names'
import { Button, Row } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { Inbox } from '../kit/Inbox'
import { notify } from '../kit/Notice'
import { Columns } from './Columns'
import { BOTH_WAYS, summaryOf } from './MonsterCard'
import type { OwnMonsters } from './own-monsters'
import { AcQuestion, HdQuestion } from './questions'
import type { Delivery, Order } from './read.worker'

const PAGE = 40

function Entries(props: {
  candidates: Candidate[]
  monsters: Monster[]
  fresh: Set<Monster>
  answers: Answers
  onHd(place: number, hd: string): void
}): JSX.Element {
  const [shown, setShown] = createSignal(PAGE)
  const needsALook = ({ remarks, monster }: Candidate): number => (monster.hdChoices ? 2 : Math.sign(remarks.length))
  const order = createMemo(() => [...props.candidates.entries()].sort(([, a], [, b]) => needsALook(b) - needsALook(a)))
  return (
    <>
      <ul class="stack tight">
        <For each={order().slice(0, shown())}>
          {([place, { monster, remarks }]) => {
            const now = (): Monster => props.monsters[place] ?? monster
            const rest = (): string =>
              Object.entries({
                morale: now().morale,
                XP: now().xp,
                number: now().appearing,
                'special:': now().special?.slice(0, 80),
              })
                .flatMap(([label, value]) => (value === undefined ? [] : ` · ${label} ${value}`))
                .join('')
            return (
              <li class="card">
                <strong>{fullName(monster)}</strong>{' '}
                <Show when={!props.fresh.has(now())}>
                  <span class="tag">Already here</span>
                </Show>
                <p class="muted">
                  {summaryOf(now(), BOTH_WAYS)}
                  {rest()}
                </p>
                <For each={remarks}>{(remark) => <p class="warning">{remark}</p>}</For>
                <HdQuestion
                  monster={monster}
                  value={props.answers.hd?.[place]}
                  onPick={(hd) => props.onHd(place, hd)}
                />
              </li>
            )
          }}
        </For>
      </ul>
      <Show when={order().length > shown()}>
        <Button look="small" onClick={() => setShown(shown() + PAGE * 5)}>
          Show more of the {order().length}
        </Button>
      </Show>
    </>
  )
}

export default function ImportMonsters(props: { own: OwnMonsters }): JSX.Element {
  const close = useClose()
  const [order, setOrder] = createSignal<Order>()
  const [deliveries, setDeliveries] = createSignal<Delivery[]>([])
  const [answers, setAnswers] = createSignal<Answers>({})
  createEffect(() => {
    const wanted = order()
    if (!wanted) return
    const arrived: Delivery[] = []
    const worker = new Worker(new URL('./read.worker.ts', import.meta.url), { type: 'module' })
    const deliver = (delivery: Delivery): void => {
      arrived.push(delivery)
      setDeliveries([...arrived])
    }
    worker.addEventListener('message', ({ data }) => deliver(data))
    worker.addEventListener('error', ({ message = 'It could not be started.' }) => {
      const problems = [`The reader stopped before it had finished. ${message}`]
      for (const source of wanted.sources.slice(arrived.length))
        deliver({ name: source instanceof File ? source.name : undefined, candidates: [], columns: [], problems })
    })
    worker.postMessage(wanted)
    onCleanup(() => worker.terminate())
  })
  function read(sources?: Order['sources']): void {
    setDeliveries([])
    setAnswers({})
    setOrder(sources && { sources, mapping: {} })
  }
  const done = (): boolean => deliveries().length === order()?.sources.length
  const candidates = createMemo(() => (done() ? deliveries().flatMap((each) => each.candidates) : []))
  const columns = createMemo(() => [
    ...new Map(
      deliveries()
        .flatMap((each) => each.columns)
        .map((column) => [column.name, column]),
    ).values(),
  ])
  const problems = createMemo(() =>
    deliveries().flatMap(({ name, problems }) => problems.map((each) => (name ? `${name}: ${each}` : each))),
  )
  const monsters = createMemo(() => settled(candidates(), answers()))
  const fresh = createMemo(() => new Set(newTo(props.own.journal()?.state ?? { monsters: [] }, monsters())))
  function save(): void {
    const many = fresh().size
    if (!props.own.send({ type: 'Merge', monsters: monsters() })) return
    notify(`${count(many, 'monster')} saved.`)
    close()
  }
  return (
    <Dialog
      tall
      filled={!!order()}
      title="Import monsters"
      footer={
        <Show when={order()}>
          <Row>
            <Button onClick={() => read()}>{done() ? 'Back' : 'Cancel'}</Button>
            <Button look="primary" disabled={fresh().size === 0} onClick={save}>
              Save {count(fresh().size, 'monster')}
            </Button>
          </Row>
        </Show>
      }
    >
      <div class="stack" hidden={!!order()}>
        <p class="muted">
          Stat blocks from any old-school book, prose and all. Or files: text, Markdown, CSV, JSON or YAML.
        </p>
        <Inbox
          multiple
          label="Or paste stat blocks"
          placeholder="Ogre: HD 4+1; AC 5 [14]; Atk club (1d10+1)"
          onFiles={read}
          onText={(text) => read([text])}
        />
      </div>
      <Show when={order() && !done()}>
        <label>
          Reading… <progress value={deliveries().length} max={order()?.sources.length} />
        </label>
      </Show>
      <Show when={done()}>
        <p role="status">
          <strong>{count(candidates().length, 'monster')} read</strong>, {fresh().size} new. Descriptions are left out.
          Any with a question or a doubt come first.
        </p>
        <Show when={problems().length > 0}>
          <div class="card problems" role="alert" tabindex="0">
            <p class="error notes">{problems().slice(0, 2000).join('\n')}</p>
          </div>
        </Show>
        <Show when={columns().length > 0}>
          <Columns
            columns={columns()}
            open={candidates().length === 0}
            onMap={(column, label) =>
              setOrder((was) => was && { ...was, mapping: { ...was.mapping, [column]: label } })
            }
          />
        </Show>
        <AcQuestion
          candidates={candidates()}
          value={answers().direction}
          onChange={(direction) => setAnswers({ ...answers(), direction })}
        />
        <Entries
          candidates={candidates()}
          monsters={monsters()}
          fresh={fresh()}
          answers={answers()}
          onHd={(place, hd) => setAnswers({ ...answers(), hd: { ...answers().hd, [place]: hd } })}
        />
      </Show>
    </Dialog>
  )
}
