import { once } from 'node:events'
import { connect, createServer } from 'node:net'

/** Stands between the host and the Worker, to cut their connections. */
export async function startProxy(target) {
  const sockets = new Set<any>()
  const server = createServer((near) => {
    proxy.connections++
    if (proxy.refusals-- > 0) return near.destroy()
    const far = connect(Number(target.port), target.hostname)
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from)
      from
        .on('error', () => {})
        .on('close', () => {
          sockets.delete(from)
          to.destroy()
        })
      from.pipe(to)
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const proxy = {
    url: `http://127.0.0.1:${(server.address() as any).port}`,
    connections: 0,
    refusals: 0,
    sockets,
    cut() {
      for (const socket of sockets) socket.destroy()
    },
    [Symbol.dispose]() {
      proxy.cut()
      server.close()
    },
  }
  return proxy
}
