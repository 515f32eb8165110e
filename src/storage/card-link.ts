import * as v from 'valibot'
import { fail, ok, type Result } from '../rules/result'
import { PRESETS } from '../rules/settings'
import { Handed } from '../table/card/character'

// A character as part of a link: JSON, deflated, in URL-safe base 64. See docs/format.md.

const VERSION = 1
const LONGEST = 8000
/** Only the rules that differ from these are in a link, which keeps its QR code coarse enough to scan. */
const USUAL = PRESETS['Lethal Fighters']

/** The last stroke marks where the code ends, so that a link can be found again once mail has wrapped it. */
export const routeOf = (code: string): string => `card/from/${code}/`

/** The code in "https://example.org/#/card/from/eJyrVspTslJ…/", wherever that stands in a message. */
const IN_A_LINK = /card\/from\/([\w-]*)/

export const codeIn = (text: string): string | undefined => IN_A_LINK.exec(text.replace(/\s/g, ''))?.[1]

const through = (bytes: BlobPart, stream: GenericTransformStream): Response =>
  new Response(new Blob([bytes]).stream().pipeThrough(stream))

export async function makeCardCode({ character, settings }: Handed): Promise<string> {
  const usual: Record<string, unknown> = USUAL
  const rules = Object.fromEntries(Object.entries(settings).filter(([key, value]) => value !== usual[key]))
  const packed = through(JSON.stringify({ version: VERSION, rules, character }), new CompressionStream('deflate'))
  const bytes = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte))
  return btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}

const Packed = v.object({
  version: v.number(),
  rules: v.optional(v.looseObject({})),
  character: v.optional(v.unknown()),
})

async function unpack(code: string): Promise<unknown> {
  const bytes = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0))
  return through(bytes, new DecompressionStream('deflate')).json()
}

export async function parseCardCode(code: string): Promise<Result<Handed>> {
  if (code.length > LONGEST) return fail('That link is too long to be a card’s.')
  const unpacked = await unpack(code).catch(() => undefined)
  if (!v.is(Packed, unpacked)) return fail('That link is cut short or altered. Copy the whole of it again.')
  if (unpacked.version > VERSION) return fail('That link was made by a newer Sunder. Update, then open it again.')
  const read = v.safeParse(Handed, { character: unpacked.character, settings: { ...USUAL, ...unpacked.rules } })
  return read.success ? ok(read.output) : fail('That link does not hold a character that Sunder can play.')
}
