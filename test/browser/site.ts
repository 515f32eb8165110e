import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import sirv from 'sirv'

const SUB_PATH = '/games/sunder'

/** The script, with each of its lazy imports put off by LATE milliseconds, even when they come from the cache. */
const withLateImports = (script) =>
  script.replace(/import\(`.+?`\)/g, `new Promise((go) => setTimeout(go, ${process.env.LATE})).then(() => $&)`)

/** Serves a build under a sub-path, as a static host would. */
export async function serve(folder = 'dist') {
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end()
    request.url = request.url.slice(SUB_PATH.length)
    if (process.env.LATE && /^\/assets\/.+\.js$/.test(request.url) && existsSync(folder + request.url))
      response
        .setHeader('Content-Type', 'text/javascript')
        .end(withLateImports(readFileSync(folder + request.url, 'utf8')))
    else sirv(folder, { dev: true })(request, response)
  })
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    deploy(next) {
      folder = next
    },
    stop() {
      server.closeAllConnections()
      return new Promise((closed) => server.close(closed))
    },
  }
}

/** Copies the build with every script under a new name, as a later release would have them. */
export function copyAsAnotherBuild(folder) {
  cpSync('dist', folder, { recursive: true })
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'))
  const anyScript = new RegExp(scripts.join('|'), 'g')
  for (const path of ['index.html', 'sw.js', ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(folder, path), 'utf8').replace(anyScript, 'next-$&')
    // The service worker fetches the page afresh only if its revision has changed.
    writeFileSync(join(folder, path), path === 'sw.js' ? text.replaceAll('revision:"', '$&next-') : text)
  }
  for (const name of scripts) renameSync(join(folder, 'assets', name), join(folder, 'assets', `next-${name}`))
}
