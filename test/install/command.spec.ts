import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from '@playwright/test'

// What npm tells the scripts it runs would point an inner npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package_|lifecycle_)/.test(name)),
)
const npm = (cwd, ...words) => execFileSync('npm', [...words, '--loglevel=error'], { cwd, env, encoding: 'utf8' })

const GIT_URL = `git+${pathToFileURL('.')}`

const packed = (folder, source) => join(folder, npm(folder, 'pack', source).trim().split('\n').at(-1))

function installGlobally(folder, file) {
  npm(folder, 'install', '--no-audit', '--global', '--prefix', folder, file)
  return join(folder, 'bin/sunder-tracker')
}

/** The ways that docs/hosting.md gives. Each returns where the command is. */
const INSTALLS = {
  'globally from a checkout': (folder) => installGlobally(folder, packed(folder, resolve('.'))),
  'globally from a git URL': (folder) => installGlobally(folder, packed(folder, GIT_URL)),
  'in a project from a git URL': (folder) => {
    writeFileSync(join(folder, 'package.json'), '{}')
    npm(folder, 'install', '--no-audit', GIT_URL)
    return join(folder, 'node_modules/.bin/sunder-tracker')
  },
}

for (const [name, install] of Object.entries(INSTALLS))
  test(`installed ${name}, sunder-tracker serves the built app`, async () => {
    test.setTimeout(400_000)
    const folder = mkdtempSync(join(tmpdir(), 'sunder-'))
    const command = install(folder)
    const run = (...words) => spawnSync(command, words, { cwd: folder, encoding: 'utf8' })
    const server = spawn(command, ['--port', '0', '--host', '127.0.0.1'], { cwd: folder })
    const relay = spawn(command, ['--share', '--port', '0'], { cwd: folder })
    const shared = once(relay.stdout, 'data')
    try {
      const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, 'data'))
      const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text())
      expect((await fetch(url, { headers: { Range: 'bytes=5-1' } })).status).toBe(200)
      for (const path of [script, 'sw.js', 'manifest.webmanifest'])
        expect((await fetch(new URL(path, url))).status).toBe(200)
      expect(run('--port', port, '--host', '127.0.0.1')).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(`Port ${port} is taken`),
      })
      const [sharedAt] = /http:\/\/localhost:\d+\/(?=#\/share\/\w{32})/.exec(await shared)
      expect(await (await fetch(`${sharedAt}relay/players/?EIO=4&transport=polling`)).text()).toContain(
        'Transport unknown',
      )
      expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--port') })
      expect(run('--port', 'many')).toMatchObject({ status: 1, stderr: expect.stringContaining('takes a number') })
    } finally {
      server.kill()
      relay.kill()
      rmSync(folder, { recursive: true })
    }
  })
