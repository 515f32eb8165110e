import { fileURLToPath } from 'node:url'
import { runnerImport } from 'vite'

/** Imports one of the project's TypeScript modules, by its path from the root. */
export async function importSource(path) {
  const { module } = await runnerImport(fileURLToPath(new URL(`../${path}`, import.meta.url)), {
    configFile: false,
    logLevel: 'error',
  })
  return module
}
