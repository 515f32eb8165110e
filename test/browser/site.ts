import { existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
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
