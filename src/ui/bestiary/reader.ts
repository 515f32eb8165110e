import { type Accessor, createEffect, createSignal, onCleanup } from 'solid-js'
import type { Arriving } from '../../bestiary/importing'
import type { Column } from '../../bestiary/read/records'
import type { Delivery, Message, Order } from './read.worker'

/** All that an order gave. */
interface Read {
  candidates: Arriving[]
  columns: Column[]
  problems: string[]
}

const gathered = (candidates: Arriving[], deliveries: readonly Delivery[]): Read => ({
  candidates,
  columns: [...new Map(deliveries.flatMap(({ columns }) => columns).map((each) => [each.name, each])).values()],
  problems: deliveries.flatMap(({ name, problems }) => problems.map((each) => (name ? `${name}: ${each}` : each))),
})

/** Reads each new order in a worker. While it does, `read` is still that of the last order for the same sources. */
export function createReader(order: Accessor<Order | undefined>): {
  read: Accessor<Read | undefined>
  sourcesDone: Accessor<number>
} {
  const [read, setRead] = createSignal<Read>()
  const [sourcesDone, setSourcesDone] = createSignal(0)
  createEffect((earlier?: Order) => {
    const wanted = order()
    if (wanted?.sources !== earlier?.sources) setRead(undefined)
    setSourcesDone(0)
    if (!wanted) return undefined
    const [candidates, deliveries]: [Arriving[], Delivery[]] = [[], []]
    const worker = new Worker(new URL('./read.worker.ts', import.meta.url), { type: 'module' })
    function deliver(delivery: Delivery): void {
      deliveries.push(delivery)
      if (deliveries.length === wanted?.sources.length) setRead(gathered(candidates, deliveries))
      setSourcesDone(deliveries.length)
    }
    worker.addEventListener('message', ({ data }: MessageEvent<Message>) =>
      'candidates' in data ? candidates.push(...data.candidates) : deliver(data),
    )
    worker.addEventListener('error', ({ message = 'It could not be started.' }) => {
      const problems = [`The reader stopped before it had finished. ${message}`]
      for (const source of wanted.sources.slice(deliveries.length))
        deliver({ name: source instanceof File ? source.name : undefined, columns: [], problems })
    })
    worker.postMessage(wanted)
    onCleanup(() => worker.terminate())
    return wanted
  })
  return { read, sourcesDone }
}
