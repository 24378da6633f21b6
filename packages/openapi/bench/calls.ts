/** Times calls to a server on loopback beside a bare `fetch`, with a credential to look for in each reply. */
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { openapiTools } from '@errand/openapi'

const headers = { authorization: `Bearer ${crypto.randomUUID()}` }
let body = ''
const server = createServer((_, response) => response.writeHead(200, { 'content-type': 'application/json' }).end(body))
await once(server.listen(0, '127.0.0.1'), 'listening')
const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
const { orders } = await openapiTools({ openapi: '3.1.0', paths: { '/orders': { get: {} } } }, { baseUrl, headers })

const ways = {
  fetch: async () => (await fetch(`${baseUrl}/orders`, { headers })).json(),
  tool: () => orders?.list?.execute(),
}

for (const rows of [1, 1000, 100_000]) {
  body = JSON.stringify(
    Array.from({ length: rows }, (_, id) => ({ id, total: id / 7, note: `Order ${id}\nby "post"` })),
  )
  for (const [way, call] of Object.entries(ways)) {
    const times: number[] = []
    while (times.length < (rows > 1000 ? 9 : 301)) {
      const start = performance.now()
      await call()
      times.push(performance.now() - start)
    }
    const median = times.sort((a, b) => a - b)[times.length >> 1] as number
    console.log(`${median.toFixed(2).padStart(8)} ms  ${way}, ${body.length} bytes`)
  }
}
server.close()
