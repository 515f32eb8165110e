// Installs the dependencies when they are missing or stale. It runs before any are there, so it imports only Node.
import { execSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

const root = new URL('..', import.meta.url)
const read = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'))

function isInstalled([path, { version, optional }]) {
  if (path === '') return true
  if (!existsSync(new URL(`${path}/package.json`, root))) return Boolean(optional)
  return read(`${path}/package.json`).version === version
}

if (!Object.entries(read('package-lock.json').packages).every(isInstalled)) {
  // Settings inherited from an outer npm, such as --global, must not reach this one. Nor may NODE_ENV drop the tools.
  execSync('npm ci --include=dev --ignore-scripts --global=false --location=project --dry-run=false', {
    cwd: root,
    stdio: ['ignore', 2, 2],
  })
}
