import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from '@playwright/test'

// What npm tells the scripts it runs would point an inner npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package_|lifecycle_)/.test(name)),
)
const npm = (cwd, ...words) => execFileSync('npm', [...words, '--loglevel=error'], { cwd, env, encoding: 'utf8' })

const SOURCES = {
  'npm pack': (folder) => join(folder, npm('.', 'pack', '--pack-destination', folder).trim().split('\n').at(-1)),
  'a git URL': () => `git+${pathToFileURL('.')}`,
}

for (const [name, source] of Object.entries(SOURCES))
  test(`installed from ${name}, sunder-tracker serves the built app`, async () => {
    test.setTimeout(400_000)
    const folder = mkdtempSync(join(tmpdir(), 'sunder-'))
    writeFileSync(join(folder, 'package.json'), '{}')
    npm(folder, 'install', '--no-audit', source(folder))
    const command = join(folder, 'node_modules/.bin/sunder-tracker')
    const run = (...words) => spawnSync(command, words, { cwd: folder, encoding: 'utf8' })
    const server = spawn(command, ['--port', '0', '--host', '127.0.0.1'], { cwd: folder })
    try {
      const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, 'data'))
      const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text())
      for (const path of [script, 'sw.js', 'manifest.webmanifest'])
        expect((await fetch(new URL(path, url))).status).toBe(200)
      expect(run('--port', port, '--host', '127.0.0.1')).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(`Port ${port} is taken`),
      })
      expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--port') })
      expect(run('--port', 'many')).toMatchObject({ status: 1, stderr: expect.stringContaining('takes a number') })
    } finally {
      server.kill()
      rmSync(folder, { recursive: true })
    }
  })
