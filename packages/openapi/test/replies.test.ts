import { gzipSync } from 'node:zlib'
import { expect, test, vi } from 'vitest'
import { answer, connect, json, object, oneOperation, string } from './api.ts'

const reading = oneOperation('get', '/x', { responses: { 200: json(object({ a: string }, { required: ['a'] })) } })

test.each([
  ['JSON that its schema does not describe', 200, 'application/vnd.api+json', '{"b":1}', { b: 1 }],
  ['JSON with a byte-order mark', 200, 'application/json', '\uFEFF[1]', [1]],
  ['JSON that is labelled as text', 200, 'text/plain', '[1]', [1]],
  ['JSON with no label', 200, undefined, '[1]', [1]],
  ['text in another charset', 200, 'text/csv; charset=iso-8859-1', Buffer.from([0xe9]), 'é'],
  ['bytes', 200, 'image/png', Buffer.from([0, 255]), new Uint8Array([0, 255])],
  ['no content', 204, undefined, '', null],
  ['an empty body', 200, 'application/json', '', null],
])('a reply of %s', async (_, status, type, body, expected) => {
  const api = await connect(reading, (_, response) =>
    response.writeHead(status, type && { 'content-type': type }).end(body),
  )
  expect(await api.call()).toEqual(expected)
})

test('text that is not in its charset arrives as bytes, unspoilt', async () => {
  const api = await connect(oneOperation('get', '/x'), (_, response) =>
    response.writeHead(200, { 'content-type': 'text/csv' }).end(Buffer.from('é!', 'latin1')),
  )
  expect(await api.call()).toEqual(new Uint8Array([0xe9, 0x21]))
})

test('an id that a number would round stays exact, and can be used', async () => {
  const parameters = [{ name: 'id', in: 'path', schema: { type: 'integer', format: 'int64' } }]
  const api = await connect(oneOperation('get', '/x/{id}', { parameters }), (_, response) =>
    response.end('{"id": 9007199254740993, "safe": 9007199254740991, "real": 1e30}'),
  )
  const result = await api.run('const { id } = await tools.api.call({ id: 1 }); return tools.api.call({ id })')
  expect(result).toEqual({ id: '9007199254740993', safe: 9007199254740991, real: 1e30 })
  expect(api.requests[1].url).toBe('/x/9007199254740993')
})

test('such an id goes back as an integer wherever the spec wants one', async () => {
  const long = { $ref: '#/components/schemas/Id' }
  const ids = { type: 'array', items: long }
  const owner = { allOf: [{ type: 'object', properties: { id: long } }] }
  const schema = { type: 'object', properties: { id: long, ids, owner, code: { type: 'string' } } }
  const content = { 'application/json': { schema } }
  const parameters = [
    { name: 'among', in: 'query', schema: ids },
    { name: 'like', in: 'query', content },
  ]
  const components = { schemas: { Id: { type: 'integer', format: 'int64' } } }
  const text =
    '{"id":9007199254740993,"ids":[1,-9007199254740995],"owner":{"id":9007199254740997},"code":"9007199254740993"}'
  const spec = oneOperation('put', '/x', { parameters, requestBody: { content } }, { components })
  const api = await connect(spec, (_, response) => response.end(text))
  await api.run('const got = await tools.api.call({}); await tools.api.call({ ...got, among: got.ids, like: got })')
  expect(`${api.requests[1].body}`).toBe(text)
  expect(decodeURIComponent(api.requests[1].url)).toBe(`/x?among=1&among=-9007199254740995&like=${text}`)
  expect(await api.call({ id: 'abc' })).toMatchObject({ name: 'ValidationError' })
})

test('an output that may be such an id is declared as a number or a string, and can go back', async () => {
  const long = { type: 'integer', format: 'int64' }
  const properties = {
    id: long,
    parent: { ...long, nullable: true },
    hash: { type: 'integer', format: 'uint64' },
    wide: { type: 'integer', maximum: 2 ** 63 },
    percent: { ...long, minimum: 0, maximum: 100 },
    count: { type: 'integer' },
  }
  const content = { 'application/json': { schema: { type: 'object', properties } } }
  const spec = oneOperation('put', '/x', { requestBody: { content }, responses: { 200: { content } } })
  const text = '{"id":9007199254740993,"parent":null,"hash":18446744073709551615,"wide":9007199254740995,"count":1}'
  const api = await connect(spec, (_, response) => response.end(text))
  const output = api.codeMode.systemPrompt.split('Promise<').find((part) => /^\{[^>]*percent/.test(part))
  const typeOf = (name) => new RegExp(`${name}\\?: ([\\w |]*\\w)`).exec(output)[1].split(' | ').sort().join()
  expect(Object.keys(properties).map(typeOf)).toEqual([
    'number,string',
    'null,number,string',
    'number,string',
    'number,string',
    'number',
    'number',
  ])
  await api.run('await tools.api.call(await tools.api.call({}))')
  expect(`${api.requests[1].body}`).toBe(text)
})

test('a 4xx is an ApiError, and a 5xx, broken JSON or a network failure an ApiOutage', async () => {
  const handle = (_, response, count) =>
    count < 3
      ? answer(response, [404, 500][count - 1], { why: 'no' })
      : response.writeHead(200, { 'content-type': 'application/json' }).end('{"a"')
  const api = await connect(reading, handle, { retries: 0 })
  const refused = await api.run(
    'try { await tools.api.call() } catch (e) { return [e instanceof ApiError, e.status, e.body, e.message] }',
  )
  expect(refused).toEqual([true, 404, { why: 'no' }, 'GET /x answered 404: {"why":"no"}'])
  expect(await api.call()).toMatchObject({ name: 'ApiOutage', status: 500, body: { why: 'no' } })
  expect(await api.call()).toMatchObject({ name: 'ApiOutage', status: 200, body: '{"a"' })
  const dropped = await connect(reading, (_, response) => response.destroy(), { retries: 0 })
  expect(await dropped.call()).toEqual({ name: 'ApiOutage', message: expect.stringContaining('no complete reply') })
})

test.each([
  ['get', 503, 3],
  ['get', 429, 3],
  ['get', 'a dropped connection', 3],
  ['get', 404, 1],
  ['get', 501, 1],
  ['post', 503, 1],
  ['post', 429, 1],
  ['delete', 'a dropped connection', 1],
])('a %s that meets %s is sent %i times', async (method, status, times) => {
  const handle = (_, response) => (typeof status === 'number' ? answer(response, status, {}) : response.destroy())
  const api = await connect(oneOperation(method, '/x'), handle, { maxRetryDelayMs: 1 })
  expect((await api.call()).name).toMatch(/^Api/)
  expect(api.requests).toHaveLength(times)
})

test.each([
  [{ 'retry-after': '1' }],
  [{ 'retry-after': 'Wed, 21 Oct 2015 07:28:01 GMT', date: 'Wed, 21 Oct 2015 07:28:00 GMT' }],
])('a retry waits for %j', async (headers) => {
  // The server refuses, for good, a client that comes back too soon.
  const api = await connect(reading, ({ at }, response, count) =>
    count === 1
      ? answer(response, 429, {}, headers)
      : answer(response, at - api.requests[0].at > 950 ? 200 : 400, 'patient'),
  )
  expect(await api.call()).toBe('patient')
})

test('a longer Retry-After goes to the script', async () => {
  const api = await connect(reading, (_, response) => answer(response, 429, {}, { 'retry-after': '3600' }))
  expect(await api.call()).toMatchObject({ name: 'ApiError', status: 429, headers: { 'retry-after': '3600' } })
  expect(api.requests).toHaveLength(1)
})

test('a reply is capped once it is decompressed', async () => {
  const api = await connect(reading, (_, response, count) =>
    count > 1
      ? answer(response, 200, 1)
      : response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(17 * 2 ** 20))),
  )
  expect(await api.call()).toEqual({ name: 'ToolError', message: expect.stringContaining('maxReplyBytes is 16777216') })
  expect(await api.call()).toBe(1)
})

test('a silent server meets timeoutMs', async () => {
  const api = await connect(reading, () => {}, { timeoutMs: 50, retries: 0 })
  expect(await api.call()).toEqual({ name: 'ApiOutage', message: expect.stringContaining('timeoutMs is 50') })
})

test('the end of a run closes its request', async () => {
  const abort = new AbortController()
  const closed = vi.fn()
  const api = await connect(reading, (_, response) => response.on('close', closed) && abort.abort())
  const run = await api.codeMode.run('await tools.api.call()', { signal: abort.signal })
  expect(run).toMatchObject({ error: { code: 'ABORTED' } })
  await vi.waitFor(() => expect(closed).toHaveBeenCalled(), 30_000)
})
