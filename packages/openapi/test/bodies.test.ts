import { describe, expect, test } from 'vitest'
import { connect, json, object, oneOperation, string } from './api.ts'

const binary = { type: 'string', format: 'binary' }
const posting = (requestBody, path = '/x', rest = {}) => connect(oneOperation('post', path, { requestBody }, rest))
const sent = ({ requests }) => requests.map(({ body }) => `${body}`)

test('fields lie beside parameters, through allOf and $ref', async () => {
  const components = { schemas: { Named: object({ name: string }, { required: ['name'] }) } }
  const schema = { allOf: [{ $ref: '#/components/schemas/Named' }, object({ age: { type: 'integer' } })] }
  const api = await posting({ required: true, ...json(schema) }, '/x/{id}', { components })
  expect(await api.call({ id: 1, age: 3 })).toMatchObject({ name: 'ValidationError' })
  await api.call({ id: 1, name: 'Rex', age: 3 })
  expect(api.requests).toMatchObject([{ url: '/x/1', headers: { 'content-type': 'application/json' } }])
  expect(sent(api)).toEqual(['{"name":"Rex","age":3}'])
})

test.each([
  ['shares a name with a parameter', object({ id: string }), { id: 'new' }],
  ['is an array', { type: 'array', items: string }, ['a']],
  ['is a string', string, 'a'],
  ['is open', object({ a: string }, { additionalProperties: true }), { a: 'a', b: 1 }],
  ['is one of two that overlap', { oneOf: [object({ a: string }), object({ b: string })] }, { a: 'a' }],
])('a body that %s goes under `body`', async (_, schema, body) => {
  const api = await posting(json(schema), '/x/{id}')
  await api.call({ id: 'old', body })
  expect(api.requests[0].url).toBe('/x/old')
  expect(sent(api)).toEqual([JSON.stringify(body)])
})

test('an optional body is sent whole or not at all', async () => {
  const api = await posting(json(object({ a: string, b: string }, { required: ['a'] })))
  await api.call()
  expect(await api.call({ b: 'b' })).toMatchObject({ name: 'ValidationError' })
  await api.call({ a: 'a' })
  expect(sent(api)).toEqual(['', '{"a":"a"}'])
})

test('read-only fields are not offered or required, but an object that was read can go back', async () => {
  const node = { $ref: '#/components/schemas/Node' }
  const Node = object({ id: { ...string, readOnly: true }, name: string, child: node }, { required: ['id', 'name'] })
  const api = await posting({ required: true, ...json(node) }, '/x', { components: { schemas: { Node } } })
  const { properties, $defs } = api.tools.api.call.inputSchema()
  expect([properties.id, $defs.Node.properties.id]).toEqual([undefined, undefined])
  await api.call({ name: 'a', child: { name: 'b' } })
  await api.call({ id: '1', name: 'a' })
  expect(await api.call({ name: 'a', child: { name: 'b', child: {} } })).toMatchObject({ name: 'ValidationError' })
  expect(sent(api)).toEqual(['{"name":"a","child":{"name":"b"}}', '{"id":"1","name":"a"}'])
})

test('a nullable field takes null', async () => {
  const api = await posting(json(object({ a: { ...string, nullable: true } })))
  await api.call({ a: null })
  expect(sent(api)).toEqual(['{"a":null}'])
})

test('a form follows its encoding', async () => {
  const media = {
    schema: object({ a: {}, list: {}, meta: {}, plain: {} }),
    encoding: { meta: { style: 'deepObject' } },
  }
  const api = await posting({ content: { 'application/x-www-form-urlencoded': media } })
  await api.call({ a: 'x&y=+', list: [1, 2], meta: { k: { j: 'v' } }, plain: { k: 1 } })
  expect([...new URLSearchParams(sent(api)[0])]).toEqual([
    ['a', 'x&y=+'],
    ['list', '1'],
    ['list', '2'],
    ['meta[k][j]', 'v'],
    ['plain', '{"k":1}'],
  ])
})

test('a multipart body carries text, JSON and files unchanged', async () => {
  const schema = object({
    note: string,
    meta: {},
    photo: { contentMediaType: 'image/png' },
    more: { type: 'array', items: binary },
  })
  const api = await posting({
    content: { 'multipart/form-data': { schema, encoding: { photo: { contentType: 'image/png' } } } },
  })
  const more = [{ content: 'hi', filename: 'a"\r\n.txt', contentType: 'text/plain' }, 'there']
  const result = await api.call(
    `{ note: "a\\nb", meta: { k: 1 }, photo: new Uint8Array([0, 255]), more: ${JSON.stringify(more)} }`,
  )
  expect(result).toEqual({ ok: true })
  const [{ body, headers }] = api.requests
  const form: any = await new Response(body, { headers }).formData()
  expect([form.get('note'), form.get('meta')]).toEqual(['a\nb', '{"k":1}'])
  expect([form.get('photo').type, await form.get('photo').bytes()]).toEqual(['image/png', new Uint8Array([0, 255])])
  expect(await Promise.all(form.getAll('more').map(async (file) => [file.name, file.type, await file.text()]))).toEqual(
    [
      [more[0].filename, 'text/plain', 'hi'],
      ['more', 'application/octet-stream', 'there'],
    ],
  )
})

test.each([
  ['image/png', binary, 'new Uint8Array([0, 255])', Buffer.from([0, 255])],
  ['application/octet-stream', undefined, 'new Uint8Array([0, 255])', Buffer.from([0, 255])],
  ['application/xml', object({ a: string }), '"<a>é</a>"', Buffer.from('<a>é</a>')],
])('a body of %s is sent as it is', async (type, schema, body, expected) => {
  const api = await posting({ content: { [type]: { schema } } })
  expect(await api.call(`{ body: ${body} }`)).toEqual({ ok: true })
  expect(api.requests).toMatchObject([{ body: expected, headers: { 'content-type': type } }])
})

describe.each(['application/x-www-form-urlencoded', 'multipart/form-data'])('clearing a field of %s', (type) => {
  const nullable = (schema) => ({ ...schema, nullable: true })
  const list = nullable({ type: 'array', items: nullable(string) })
  const schema = object({
    note: nullable(string),
    age: { type: ['integer', 'null'] },
    address: { anyOf: [object({ city: string }), { type: 'null' }] },
    tags: list,
    labels: list,
  })
  const patching = () =>
    posting({ content: { [type]: { schema, encoding: { labels: { contentType: 'application/json' } } } } })
  const fieldsIn = async ({ body, headers }) => [...(await new Response(body, { headers }).formData())]

  test('null is an empty text, or JSON where the field is JSON', async () => {
    const api = await patching()
    await api.call({ note: null, age: null, address: null, labels: null })
    await api.call({ labels: [], tags: ['a', null] })
    expect(await Promise.all(api.requests.map(fieldsIn))).toEqual([
      Object.entries({ note: '', age: '', address: 'null', labels: 'null' }),
      [
        ['labels', '[]'],
        ['tags', 'a'],
        ['tags', ''],
      ],
    ])
  })

  test.each([
    [null, 'tags is null'],
    [[], 'tags is empty'],
  ])('a list that is %j is refused, and nothing is sent', async (tags, message) => {
    const api = await patching()
    expect(await api.call({ note: 'a', tags })).toMatchObject({
      name: 'ToolError',
      message: expect.stringContaining(message),
    })
    expect(api.requests).toEqual([])
  })
})

test('a styled form field is sent empty where its style can say so, and refused where it cannot', async () => {
  const encoding = { meta: { style: 'deepObject' }, ids: { explode: false } }
  const api = await posting({
    content: { 'application/x-www-form-urlencoded': { schema: object({ meta: {}, ids: {} }), encoding } },
  })
  expect((await api.call({ meta: { a: 1, b: [] } })).message).toContain('meta.b is empty')
  await api.call({ meta: { a: null }, ids: [] })
  expect(sent(api)).toEqual(['meta%5Ba%5D=&ids='])
})
