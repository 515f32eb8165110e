import type { Mapping } from '../../bestiary/read/records'
import { type Harvest, readSource, tooBig } from '../../bestiary/read/source'

export interface Order {
  sources: (File | string)[]
  mapping: Mapping
}

/** One for each source, in turn. */
export interface Delivery extends Harvest {
  name?: string
}

async function harvestOf(source: File | string, mapping: Mapping): Promise<Delivery> {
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

addEventListener('message', async ({ data: { sources, mapping } }: MessageEvent<Order>) => {
  for (const source of sources) postMessage(await harvestOf(source, mapping))
})
