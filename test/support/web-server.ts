import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import type { AddressInfo } from 'node:net'
import { onTestFinished } from 'vitest'

/** On loopback, until the test ends. `asked` has the URL of each request. Without `answer`, all get a 404. */
export async function webServer(answer?: http.RequestListener, tls?: https.ServerOptions) {
  const server = tls ? https.createServer(tls) : http.createServer()
  const asked: string[] = []
  server.on('request', (request, response) => {
    asked.push(request.url!)
    if (answer) answer(request, response)
    else response.writeHead(404).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  const { port } = server.address() as AddressInfo
  const host = `127.0.0.1:${port}`
  return { asked, port, host, url: `${tls ? 'https' : 'http'}://${host}` }
}
