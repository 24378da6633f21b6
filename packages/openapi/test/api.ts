import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { createCodeMode } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { openapiTools } from '@errand/openapi'
import { afterAll, onTestFinished } from 'vitest'

export const driver = createQuickJSIsolateDriver()
afterAll(() => driver.dispose())

export const specOf = (paths, rest = {}) => ({
  openapi: '3.0.3',
  info: { title: 'Test', version: '1' },
  paths,
  ...rest,
})
export const json = (schema) => ({ content: { 'application/json': { schema } } })
export const object = (properties, rest = {}) => ({ type: 'object', properties, ...rest })
export const string = { type: 'string' }

/** A spec whose one operation is `tools.api.call`. */
export const oneOperation = (method, path, fields = {}, rest = {}) =>
  specOf({ [path]: { [method]: { tags: ['api'], operationId: 'call', responses: {}, ...fields } } }, rest)

export const answer = (response, status, body, headers = {}) =>
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))

/** A server on loopback that lasts for one test, and records what it is sent. */
export async function serve(handle: any = (_, response) => answer(response, 200, { ok: true })) {
  const requests: any[] = []
  const server = createServer({ maxHeaderSize: 2 ** 16 }, async (incoming, response) => {
    const { method, url, headers } = incoming
    const request = { method, url, headers, body: await buffer(incoming), at: performance.now() }
    handle(request, response, requests.push(request))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const close = () => server.close().closeAllConnections()
  onTestFinished(close)
  return { url: `http://127.0.0.1:${(server.address() as any).port}`, requests, close }
}

/** A spec's tools in a real sandbox, against a real server. `call` gives the result, or the error that the script caught. */
export async function connect(spec, handle?, options = {}, codeModeOptions = {}) {
  const server = await serve(handle)
  const tools = await openapiTools(spec, { baseUrl: server.url, needsApproval: false, ...options })
  const events: any[] = []
  const codeMode = createCodeMode({ driver, tools, onEvent: (event) => events.push(event), ...codeModeOptions })
  async function run(source, runOptions?): Promise<any> {
    const ended = await codeMode.run(source, runOptions)
    if (ended.status !== 'completed') throw new Error(JSON.stringify(ended))
    return ended.result
  }
  const call = (input: any = {}, runOptions?) =>
    run(
      `return tools.api.call(${typeof input === 'string' ? input : JSON.stringify(input)})
        .catch(({ name, message, status, body, headers }) => ({ name, message, status, body, headers }))`,
      runOptions,
    )
  return { ...server, tools, codeMode, events, run, call }
}
