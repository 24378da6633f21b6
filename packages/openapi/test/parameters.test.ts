import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { connect, oneOperation, specOf, string } from './api.ts'

const VALUES = ['blue', ['blue', 'black'], { R: 1, G: 2 }]

test.each([
  ['path', 'simple', false, ['/x/blue', '/x/blue,black', '/x/R,1,G,2']],
  ['path', 'simple', true, ['/x/blue', '/x/blue,black', '/x/R=1,G=2']],
  ['path', 'label', false, ['/x/.blue', '/x/.blue,black', '/x/.R,1,G,2']],
  ['path', 'label', true, ['/x/.blue', '/x/.blue.black', '/x/.R=1.G=2']],
  ['path', 'matrix', false, ['/x/;c=blue', '/x/;c=blue,black', '/x/;c=R,1,G,2']],
  ['path', 'matrix', true, ['/x/;c=blue', '/x/;c=blue;c=black', '/x/;R=1;G=2']],
  ['query', undefined, undefined, ['/x?c=blue', '/x?c=blue&c=black', '/x?R=1&G=2']],
  ['query', 'form', false, ['/x?c=blue', '/x?c=blue,black', '/x?c=R,1,G,2']],
  ['query', 'spaceDelimited', undefined, ['/x?c=blue', '/x?c=blue%20black', '/x?c=R%201%20G%202']],
  ['query', 'pipeDelimited', undefined, ['/x?c=blue', '/x?c=blue%7Cblack', '/x?c=R%7C1%7CG%7C2']],
  ['query', 'deepObject', true, ['/x?c=blue', '/x?c%5B0%5D=blue&c%5B1%5D=black', '/x?c%5BR%5D=1&c%5BG%5D=2']],
  ['header', undefined, undefined, ['blue', 'blue,black', 'R,1,G,2']],
  ['header', 'simple', true, ['blue', 'blue,black', 'R=1,G=2']],
  ['cookie', undefined, undefined, ['c=blue', 'c=blue; c=black', 'R=1; G=2']],
  ['cookie', 'form', false, ['c=blue', 'c=blue,black', 'c=R,1,G,2']],
])('a %s parameter of style %s, explode %s', async (at, style, explode, expected) => {
  const parameters = [{ name: 'c', in: at, style, explode, schema: {} }]
  const api = await connect(oneOperation('get', at === 'path' ? '/x/{c}' : '/x', { parameters }))
  for (const c of VALUES) await api.call({ c })
  expect(api.requests.map(({ url, headers }) => headers.c ?? headers.cookie ?? url)).toEqual(expected)
})

test.each([
  [{ style: 'pipeDelimited' }, ['a|b'], 'an item of c holds "|"'],
  [{ style: 'spaceDelimited' }, ['New York', 'Oslo'], 'an item of c holds " "'],
  [{ schema: { type: 'integer' } }, 2 ** 60, 'may have been rounded'],
  [
    { schema: { items: { anyOf: [{ type: 'integer', format: 'int64' }, string] } } },
    [-(2 ** 53)],
    'may have been rounded',
  ],
])('with %j, %j would arrive as another value, and is refused', async (more, c, message) => {
  const api = await connect(
    oneOperation('get', '/x', { parameters: [{ name: 'c', in: 'query', schema: {}, ...more }] }),
  )
  expect(await api.call({ c })).toMatchObject({ name: 'ToolError', message: expect.stringContaining(message) })
  expect(api.requests).toEqual([])
})

test('falsy values, JSON content and allowReserved', async () => {
  const parameters = [
    ...['zero', 'no', 'empty', 'absent', 'toString'].map((name) => ({ name, in: 'query', schema: {} })),
    { name: 'where', in: 'query', content: { 'application/json': { schema: {} } } },
    { name: 'file', in: 'query', allowReserved: true, schema: string },
  ]
  const api = await connect(oneOperation('get', '/x', { parameters }))
  await api.call({ zero: 0, no: false, empty: '', where: { a: 1 }, file: 'a/b&c=d#e' })
  expect(api.requests[0].url).toBe('/x?zero=0&no=false&empty=&where=%7B%22a%22%3A1%7D&file=a/b%26c%3Dd%23e')
})

test('parameters are inherited, overridden, referred to, and renamed where they clash', async () => {
  const get = { parameters: [{ $ref: '#/components/parameters/id' }, { name: 'n', in: 'query', schema: string }] }
  const parameters = [{ name: 'n', in: 'query', required: true, schema: { type: 'integer' } }]
  const components = { parameters: { id: { name: 'id', in: 'query', schema: string } } }
  const api = await connect(specOf({ '/things/{id}': { parameters, get } }, { components }))
  await api.run('await tools.things.get({ id: 7, query_id: "a", n: "b" })')
  expect(api.requests[0].url).toBe('/things/7?n=b&id=a')
})

test('a missing, mistyped or misspelt parameter sends nothing', async () => {
  const parameters = [{ name: 'limit', in: 'query', required: true, schema: { type: 'integer' } }]
  const api = await connect(oneOperation('get', '/x', { parameters }))
  for (const input of [{}, { limit: 'ten' }, { limit: 1, ofset: 2 }])
    expect(await api.call(input)).toMatchObject({ name: 'ValidationError' })
  expect(api.requests).toEqual([])
})

test.each(['', '.', '..', '../admin', 'a/../../b', '..\\admin', '%2e%2e', '..%2Fadmin', '..;/admin'])(
  'the path value %j is refused',
  async (id) => {
    const api = await connect(oneOperation('delete', '/users/{id}'))
    expect(await api.call({ id })).toMatchObject({ name: 'ToolError', message: expect.stringContaining('{id}') })
    expect(api.requests).toEqual([])
  },
)

test('any text arrives as it was given, in its own place', async () => {
  const parameters = ['query', 'cookie'].map((at) => ({ name: at, in: at, schema: string }))
  const api = await connect(oneOperation('get', '/{id}/end', { parameters }))
  const unit = fc.constantFrom(...'/\\?#&=;:@%+, \r\n"\'aé日😀')
  await fc.assert(
    fc.asyncProperty(fc.string({ unit, minLength: 1 }), async (text) => {
      await api.tools.api.call.execute({ id: text, query: text, cookie: text })
      const { url, headers } = api.requests.at(-1)
      const { pathname, searchParams } = new URL(url, api.url)
      expect(pathname.split('/').map(decodeURIComponent)).toEqual(['', text, 'end'])
      expect([...searchParams]).toEqual([['query', text]])
      expect(headers.cookie.split(/[=;]/).map(decodeURIComponent)).toEqual(['cookie', text])
    }),
    { seed: 1 },
  )
})
