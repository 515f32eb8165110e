import { createServer } from 'node:http'
import sirv from 'sirv'

const SUB_PATH = '/games/sunder'

/** Serves a build under a sub-path, as a static host would. */
export async function serve(folder = 'dist') {
  let files = sirv(folder, { dev: true })
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end()
    request.url = request.url.slice(SUB_PATH.length)
    files(request, response)
  })
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    deploy(next) {
      files = sirv(next, { dev: true })
    },
    stop() {
      server.closeAllConnections()
      return new Promise((closed) => server.close(closed))
    },
  }
}
