import { randomBytes } from 'node:crypto'
import { inspect } from 'node:util'
import { openapiTools } from '@errand/openapi'
import { describe, expect, test } from 'vitest'
import { answer, connect, json, object, oneOperation, serve, string } from './api.ts'

const credentials = {
  headers: { Authorization: 'Bearer hush/one+1==', 'X-Acme': 'hush-two-2', Cookie: 'theme=dark; sid=hush3' },
  query: { api_key: 'hush four/4' },
}
const reading = oneOperation('get', '/x')
const redirect = (response, status, location) => response.writeHead(status, { location }).end()

test.each([
  [200, 'application/json'],
  [200, 'text/html'],
  [200, 'image/png'],
  [401, 'application/json'],
  [500, 'text/plain'],
])('credentials that a %i of %s echoes reach no script, error or event', async (status, type) => {
  const echo = ({ url, headers }, response) =>
    response.writeHead(status, { 'content-type': type, link: `<${url}>; rel=next`, 'set-cookie': 'new=hush5' }).end(
      JSON.stringify({ url, headers, [headers['x-acme']]: `${new URL(url, 'http://a').searchParams}` })
        .replaceAll('/', '\\/')
        .replaceAll('+1', '\\u002B1'),
    )
  const api = await connect(reading, echo, { ...credentials, retries: 0 })
  const result = await api.call({ withResponse: true })
  expect(api.requests).toMatchObject([
    { url: '/x?api_key=hush%20four%2F4', headers: { authorization: 'Bearer hush/one+1==' } },
  ])
  const bytes = result.data instanceof Uint8Array ? `${Buffer.from(result.data)}` : ''
  const seen = inspect([result, bytes, api.events, api.codeMode.systemPrompt, api.tools], { depth: null })
  expect(seen).toContain('Bearer [redacted]')
  expect(seen).toContain('theme=dark')
  expect(seen).not.toContain('hush')
})

test('a password is redacted when decoded, and a long token when encoded', async () => {
  const token = randomBytes(6000).toString('base64url')
  const headers = { authorization: `Basic ${btoa('ann:open-sesame')}`, 'x-token': token }
  const echo = (_, response) =>
    answer(response, 200, ['ann has open-sesame', token, ...['', 'a', 'ab'].map((lead) => btoa(lead + token))])
  const [login, ...tokens] = await (await connect(reading, echo, { headers })).call()
  expect(login).toBe('ann has [redacted]')
  for (const text of tokens) expect(text).toMatch(/^.{0,3}\[redacted\].{0,3}$/)
})

test('values that are no secret stay in the data, and isSecret has the last word', async () => {
  const headers = {
    'X-Api-Version': '2022-11-28',
    'X-Tenant': 'acme-corporation',
    'X-Shop': 'corner-shop',
    'X-Pin': '4711',
  }
  const echo = (_, response) => answer(response, 200, Object.values(headers))
  const isSecret = (name) => ({ 'x-shop': false, 'x-pin': true })[name]
  const api = await connect(reading, echo, { headers, isSecret })
  expect(await api.call()).toEqual(['2022-11-28', 'acme-corporation', 'corner-shop', '[redacted]'])
})

test('a script cannot replace the host’s values or add a line', async () => {
  const parameters = [
    ...['Authorization', 'Host', 'x-acme', 'X-Note'].map((name) => ({ name, in: 'header', schema: string })),
    ...['query', 'cookie'].map((at) => ({ name: at, in: at, schema: { type: 'object' } })),
  ]
  const api = await connect(oneOperation('get', '/x', { parameters }), undefined, credentials)
  for (const name of ['Authorization', 'Host', 'x-acme'])
    expect(await api.call({ [name]: 'mine' })).toMatchObject({ name: 'ValidationError' })
  expect(await api.call({ 'X-Note': 'a\r\nX-Acme: mine' })).toMatchObject({
    message: expect.stringContaining('one line'),
  })
  await api.call({ query: { api_key: 'mine', a: 1 }, cookie: { sid: 'mine', b: '2; sid=mine' } })
  expect(api.requests).toMatchObject([
    { url: '/x?a=1&api_key=hush%20four%2F4', headers: { cookie: 'theme=dark; sid=hush3; b=2%3B%20sid%3Dmine' } },
  ])
})

test('credentials can come from each run’s context', async () => {
  const spec = oneOperation('get', '/x', { parameters: [{ name: 'X-Token', in: 'header', schema: string }] })
  const headers = async ({ context }) => ({ 'x-token': `${context.token}\n` })
  const api = await connect(spec, (request, response) => answer(response, 200, request.headers['x-token']), { headers })
  for (const token of ['of-ann', 'of-bob'])
    expect(await api.call({ 'X-Token': 'mine' }, { context: { token } })).toBe('[redacted]')
  expect(api.requests.map((request) => request.headers['x-token'])).toEqual(['of-ann', 'of-bob'])
})

test('a redirect keeps credentials within the origin, and loses them for good outside it', async () => {
  const other = await serve((_, response) => redirect(response, 302, `${api.url}/back`))
  const handle = ({ url }, response, count) => {
    if (count === 3) return answer(response, 200, 'done')
    redirect(response, 302, count === 1 ? '/moved' : `${other.url}${url}&signed=1`)
  }
  const api = await connect(reading, handle, credentials)
  expect(await api.call()).toBe('done')
  expect(api.requests[1]).toMatchObject({ url: '/moved?api_key=hush%20four%2F4', headers: { 'x-acme': 'hush-two-2' } })
  expect(other.requests).toMatchObject([{ url: '/moved?signed=1' }])
  expect(inspect([other.requests, api.requests[2]], { depth: null })).not.toContain('hush')
})

test.each([
  [301, 'POST', '{"a":"b"}'],
  [307, 'POST', '{"a":"b"}'],
  [303, 'GET', ''],
])('a POST that meets %i goes on as %s', async (status, method, body) => {
  const spec = oneOperation('post', '/x', { requestBody: json(object({ a: string })) })
  const api = await connect(spec, (_, response, count) =>
    count === 1 ? redirect(response, status, '/y') : response.end(),
  )
  await api.call({ a: 'b' })
  expect(api.requests[1]).toMatchObject({ method, url: '/y', body: Buffer.from(body) })
})

test('a redirect that loops, leaves HTTP or would leak is an outage', async () => {
  const other = await serve()
  for (const location of ['/x', 'data:,hi', `${other.url}/hush-two-2`]) {
    const api = await connect(reading, (_, response) => redirect(response, 302, location), credentials)
    expect(await api.call()).toEqual({ name: 'ApiOutage', status: 302, message: expect.stringContaining('redirected') })
  }
  expect(other.requests).toEqual([])
})

test.each([
  [{ headers: { 'x-key': 'hush\nhush' } }, 'headers.x-key'],
  [{ headers: { 'x-key': undefined } }, 'headers.x-key'],
  [{ headers: new Headers({ 'x-key': 'hush' }) }, 'headers option'],
  [{ baseUrl: 'http://ann:hush@127.0.0.1' }, 'baseUrl option'],
  [{ header: 'hush' }, 'no option header'],
])('the mistake in %j is named without its value', async (options, named) => {
  const error = await openapiTools(reading, options as any).catch((thrown) => thrown)
  expect(error.message).toContain(named)
  expect(error.message).not.toContain('hush')
})

describe('with no baseUrl, a spec that is fetched cannot choose who gets the credentials', () => {
  const headers = { authorization: 'Bearer hush-hush' }
  const naming = (url) => {
    const [servers, { host }] = [[{ url }], new URL(url)]
    return {
      root: { openapi: '3.1.0', servers, paths: { '/x': { get: {} } } },
      path: { openapi: '3.1.0', paths: { '/ok': { get: {} }, '/x': { servers, get: {} } } },
      operation: { openapi: '3.1.0', paths: { '/x': { get: {}, put: { servers } } } },
      variable: {
        openapi: '3.1.0',
        servers: [{ url: '{to}', variables: { to: { default: url } } }],
        paths: { '/x': { get: {} } },
      },
      swagger: { swagger: '2.0', host, schemes: ['http'], paths: { '/x': { get: {} } } },
    }
  }

  test.each(Object.keys(naming('http://localhost')))('by its %s', async (place) => {
    const other = await serve()
    const spec = naming(other.url)[place]
    const home = await serve((_, response) => answer(response, 200, spec))
    const source = `${home.url}/spec.json`
    for (const options of [{ headers }, { headers: () => headers }, { query: { key: 'hush' } }])
      await expect(openapiTools(source, options)).rejects.toThrow(new RegExp(`${other.url}.*baseUrl`))
    expect(other.requests).toEqual([])
  })

  test('one that the host holds itself is trusted', async () => {
    const other = await serve()
    await (await openapiTools(naming(other.url).root, { headers })).x.get.execute()
    expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([headers.authorization])
  })

  test('but its server is used where there are none to send', async () => {
    const other = await serve()
    const [root, operation] = await Promise.all(
      ['root', 'operation'].map(async (place) => {
        const home = await serve((_, response) => answer(response, 200, naming(other.url)[place]))
        return `${home.url}/spec.json`
      }),
    )
    await (await openapiTools(root, { headers: {} })).x.get.execute()
    await (await openapiTools(root, { headers, practice: true })).x.get.execute()
    expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([undefined])
    expect(Object.keys((await openapiTools(operation, { headers, readOnly: true })).x)).toEqual(['get'])
  })
})
