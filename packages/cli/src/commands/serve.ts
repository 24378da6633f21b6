import { once } from 'node:events'
import { createGateway, type Gateway, type HttpOptions, serveHttp, serveStdio } from '@errand/mcp/gateway'
import { setUpOf } from '../approvals/standing.ts'
import { type Flags, type Invocation, wholeNumber } from '../arguments.ts'
import { EXIT, Mistake, messageOf } from '../exit.ts'
import { gatewayOptions } from '../serving/gateway-options.ts'
import { reloadOn, watchEdits } from '../serving/reload.ts'
import { keptUrlKey } from '../serving/url-key.ts'
import { configured } from '../setup/options.ts'
import { howToAllow, readSettings, requireTools } from '../setup/settings.ts'
import { withSources } from '../setup/sources.ts'
import { notice, reserveStdout, stdout } from '../terminal/streams.ts'

function httpOptions({ http, host }: Flags): HttpOptions | undefined {
  if (http === undefined && host !== undefined) throw new Mistake('--host needs --http PORT.')
  if (http === undefined) return undefined
  const token = process.env.ERRAND_TOKEN?.trim()
  return { port: wholeNumber('http', http, 0, 65_535), host, token, urlKey: token ? undefined : keptUrlKey() }
}

async function listen(gateway: Gateway, options: HttpOptions): Promise<{ close(): Promise<void>; closed?: undefined }> {
  const server = await serveHttp(gateway, options).catch((error) => {
    if (error instanceof TypeError) throw new Mistake(`${error.message} Put one in the variable ERRAND_TOKEN.`)
    const reason = error.code === 'EADDRINUSE' ? 'it is in use' : messageOf(error)
    throw new Mistake(`Cannot listen on port ${options.port}: ${reason}.`)
  })
  notice(`Listening on ${server.url}`)
  return server
}

export async function serve(invocation: Invocation): Promise<number> {
  const { flags, signal } = invocation
  requireTools(invocation, 'serve')
  const http = httpOptions(flags)
  reserveStdout()
  const interrupted = once(signal, 'abort')
  const edits = watchEdits(invocation)
  const settings = await readSettings(invocation)

  return withSources(settings, { log: 'all' }, async (sources) => {
    const options = await gatewayOptions(settings, sources)
    const sessionPrefix = `${setUpOf(settings)}#`
    const gateway = configured(settings, () => createGateway({ ...options, howToAllow, sessionPrefix }))

    // One client's tool must not take the gateway down with a promise that it forgot.
    process.on('unhandledRejection', (reason) => notice(`A promise was left rejected: ${messageOf(reason)}`))
    const server = http ? await listen(gateway, http) : serveStdio(gateway, { output: stdout })
    const ended = Promise.race([interrupted, server.closed ?? interrupted])
    const stopReloading = reloadOn(edits, invocation, gateway, sources)
    try {
      await Promise.race([ended, sources.ready(gateway.started).then(() => ended)])
    } finally {
      await Promise.all([server.close(), gateway.dispose(), stopReloading()])
    }
    return EXIT.ok
  })
}
