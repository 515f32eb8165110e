import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** Each of a folder's `files/`, with how many monsters its README says it holds, in a row such as: | `name` | 293 monsters | */
export function statblockFiles(folder) {
  const readme = readFileSync(join(folder, 'README.md'), 'utf8')
  return readdirSync(join(folder, 'files')).map((name) => ({
    name,
    path: join(folder, 'files', name),
    held: Number(readme.split(`\`${name}\` | `)[1]?.match(/^\d+/)),
  }))
}
