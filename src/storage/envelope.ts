import CRC32 from 'crc-32'
import * as v from 'valibot'
import { LIMITS } from '../rules/limits'
import { fail, ok, type Result } from '../rules/result'

/** The two kinds of file that Sunder writes for itself. Each is a list of records, one to a line, with a checksum. */
const FILE_KINDS = { 'sunder-backup': 'backup', 'sunder-encounters': 'file of encounters' } as const
type FileKind = keyof typeof FILE_KINDS

/** Of the file's own layout. Each entry inside carries its version, so an older release can still take the file in. */
const FILE_VERSION = 1

const hex = (sum: number): string => (sum >>> 0).toString(16).padStart(8, '0')

/** The file in pieces, so that it never has to be one string. */
export async function seal(
  format: FileKind,
  batches: AsyncIterable<readonly unknown[]> | Iterable<readonly unknown[]>,
  now: number,
): Promise<string[]> {
  const head = JSON.stringify({ format, version: FILE_VERSION, exported: new Date(now).toISOString() })
  const parts = [`${head.slice(0, -1)},"records":[`]
  let sum = 0
  for await (const records of batches) {
    const lines = records.map((record) => JSON.stringify(record))
    for (const line of lines) sum = CRC32.str(line, sum)
    if (lines.length > 0) parts.push(`${parts.length > 1 ? ',' : ''}\n${lines.join(',\n')}`)
  }
  return [...parts, `\n],"checksum":"${hex(sum)}"}\n`]
}

const Head = v.object({ format: v.picklist(['sunder-backup', 'sunder-encounters']), version: v.number() })
const Body = v.object({ exported: v.string(), records: v.array(v.unknown()), checksum: v.string() })

const ALTERED = 'This file has been altered or damaged since Sunder wrote it.'

export function tooLarge(bytes: number): string | undefined {
  return bytes > LIMITS.backup ? 'A backup is at most 200 MB. Export one campaign at a time.' : undefined
}

export function unseal(text: string, format: FileKind): Result<{ records: unknown[]; exported: string }> {
  const foreign = `This is not a Sunder ${FILE_KINDS[format]}.`
  if (text.trim() === '') return fail('This file is empty.')
  let file: unknown
  try {
    file = JSON.parse(text)
  } catch {
    if (!/^\s*\{\s*"format":\s*"sunder-/.test(text)) return fail(foreign)
    return fail(
      text.slice(-200).includes('"checksum"') && /\}\s*$/.test(text.slice(-200))
        ? ALTERED
        : 'This file is cut short: its end is missing.',
    )
  }
  if (!v.is(Head, file)) return fail(foreign)
  if (file.version > FILE_VERSION) return fail('This file was made by a newer Sunder. Update, then import it.')
  if (file.format !== format) return fail(`This is a ${FILE_KINDS[file.format]}. Bring it in with Open a file.`)
  if (!v.is(Body, file)) return fail(ALTERED)
  const sum = file.records.reduce((so: number, record) => CRC32.str(JSON.stringify(record), so), 0)
  return hex(sum) === file.checksum ? ok(file) : fail(`${ALTERED} Its checksum does not match.`)
}
