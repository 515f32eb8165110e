import type { Mapping } from '../../bestiary/read/records'
import { type MonstersRead, readSource, tooBig } from '../../bestiary/read/source'

export interface Order {
  sources: (File | string)[]
  mapping: Mapping
}

/** One for each source, in turn. */
export interface Delivery extends MonstersRead {
  name?: string
}

async function readOne(source: File | string, mapping: Mapping): Promise<Delivery> {
  if (typeof source === 'string') return readSource({ text: source }, mapping)
  const { name, size } = source
  const refused = (problem: string): Delivery => ({ name, candidates: [], columns: [], problems: [problem] })
  const big = tooBig(size, 'bestiaryFile')
  if (big) return refused(big)
  const bytes = await source.arrayBuffer().catch(() => undefined)
  return bytes
    ? { name, ...readSource({ fileName: name, bytes: new Uint8Array(bytes) }, mapping) }
    : refused('This file could not be opened.')
}

async function deliver({ sources, mapping }: Order): Promise<void> {
  for (const source of sources) postMessage(await readOne(source, mapping))
}

// A rejected promise never reaches the page, which would wait for ever. A reported error does.
addEventListener('message', ({ data }: MessageEvent<Order>) => void deliver(data).catch(reportError))
