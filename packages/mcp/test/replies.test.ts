import { ABOUT } from '@errand/core'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { dataOf } from '../src/replies/data.ts'
import { answers, entryFor, result, upstream, WAYS } from './fixtures/wire.ts'

const text = (value) => ({ type: 'text', text: typeof value === 'string' ? value : JSON.stringify(value) })
const wrapped = (schema) => ({ type: 'object', properties: { result: schema }, 'x-fastmcp-wrap-result': true })
const link = { type: 'resource_link', uri: 'a:b', name: 'b' }
const sound = { type: 'audio', data: 'AAAA', mimeType: 'audio/wav' }

test.each<any>([
  [
    'a page beside metadata',
    { cached: false },
    [text('We open at nine.')],
    { cached: false, text: 'We open at nine.' },
  ],
  ['a field that is named text already', { text: 'a' }, [text('b')], { text: 'a', _text: 'b' }],
  ['a repeat in another order', { a: 1, b: [2] }, [text('{ "b": [2], "a": 1.0 }')], { a: 1, b: [2] }],
  ['a repeat of one member', { rows: [1], n: 1 }, [text([1])], { rows: [1], n: 1 }],
  ['a repeat of each item', { rows: [{ a: 1 }, 'b'] }, [text({ a: 1 }), text('b')], { rows: [{ a: 1 }, 'b'] }],
  ['a word that is only part of a value', { s: 'broken' }, [text('ok')], { s: 'broken', text: 'ok' }],
  ['an empty object', {}, [text({ a: 1 })], { a: 1 }],
  ['an empty object alone', {}, [], {}],
  ['an array', [1, 2], [text([1, 2])], [1, 2]],
  ['an array with a remark', [], [text('No access')], { result: [], text: 'No access' }],
  ['an array with an empty text', [1], [text('')], [1]],
  ['a falsy value', 0, [text('0')], 0],
  ['a link and a sound', { n: 1 }, [link, sound], { n: 1, attachments: [link, sound] }],
  ['a sound that is held', { content: [sound] }, [sound], { content: [sound] }],
  ['content that is a bare string', undefined, 'hello', 'hello'],
  ['a text that is an object', undefined, [{ type: 'text', text: { a: 1 } }], { a: 1 }],
  ['a wrapped value', { result: 'one' }, [text('one')], 'one', wrapped({ type: 'string' })],
  [
    'a wrapped value beside its repr',
    { result: [true, null, 'a'] },
    [text("[True, None, 'a']")],
    [true, null, 'a'],
    wrapped({}),
  ],
  ['a wrapped value beside a remark', { result: [1] }, [text('1 of 9')], { result: [1], text: '1 of 9' }, wrapped({})],
  ["PHP's empty object", [], [text({ a: 1 })], { a: 1 }],
  [
    'a repeat whose id was rounded in the original',
    { id: 2 ** 60 },
    [text({ id: 2 ** 60 })],
    { id: '1152921504606847000' },
  ],
  ['a wrapped null', { result: null }, [], null, wrapped({})],
  ['a wrapped string that came only as text', undefined, [text('123')], '123', wrapped({ type: 'string' })],
  ['a result that is not marked as wrapped', { result: 1 }, [], { result: 1 }, { type: 'object' }],
])('%s', (_, structuredContent, content, data, schema) => {
  expect(dataOf({ structuredContent, content }, schema)).toEqual(data)
})

test.each<any>([
  ['data in the result itself', { 'tools/call': result({ rows: [1], _meta: {} }) }, { rows: [1] }],
  [
    "Python's NaN",
    { 'tools/call': '"result":{"structuredContent":{"a": NaN,"b":[-Infinity],"c":"a: NaN"}}' },
    { a: 'NaN', b: ['-Infinity'], c: 'a: NaN' },
  ],
  ['an answer with no id', { 'tools/call': `${result({ content: [text('a')] })},"id":null` }, 'a'],
  [
    'a server that does not declare its tools',
    { init: { capabilities: {} }, 'tools/call': result({ content: [text('a')] }) },
    'a',
  ],
])('%s is not lost', async (_, table, data) => {
  const { tools } = await upstream(await entryFor('JSON', answers(table)))
  expect(await tools.get.execute({})).toEqual(data)
})

test('structured content arrives whole, without its repeat and with any other text', () => {
  const holds = (value, remark) => {
    const structuredContent = { value: JSON.parse(JSON.stringify(value)) }
    const repeat = text(JSON.stringify(structuredContent, null, 2))
    const data = dataOf({ structuredContent, content: [repeat, text(`Note: ${remark}`)] })
    expect(data).toEqual({ ...structuredContent, text: `Note: ${remark}` })
  }
  const small = fc.jsonValue().filter((value) => !/\d{16}/.test(JSON.stringify(value)))
  fc.assert(fc.property(small, fc.string(), holds), { seed: 1, numRuns: 200 })
})

describe.each(WAYS)('over %s', (way) => {
  const start = async (table) => upstream(await entryFor(way, answers(table)))

  test('null stands for any optional field, and stays in data', async () => {
    const inputSchema = { properties: { a: { description: null, default: null } }, required: null }
    const { tools } = await start({
      init: { instructions: null, _meta: null, capabilities: { tools: { listChanged: null }, resources: null } },
      tool: { inputSchema, title: null, outputSchema: null, annotations: null },
      list: { nextCursor: null },
      'tools/call': `"error":null,"took":3,${result({
        content: [{ ...text({ left: null }), annotations: null }],
        structuredContent: { left: null },
        isError: null,
        _meta: null,
      })}`,
    })
    expect(tools.get.inputSchema).toEqual({ type: 'object', properties: { a: { default: null } } })
    expect(tools[ABOUT]).toBeUndefined()
    expect(await tools.get.execute({})).toEqual({ left: null })
  })

  test('a 64-bit id is exact, while a bound stays a number', async () => {
    const { tools } = await start({
      'tools/list':
        '"result":{"tools":[{"name":"get","inputSchema":{"properties":{"id":{"maximum":9223372036854775807}}}}]}',
      'tools/call': '"result":{"structuredContent":[{"id":1234567890123456789}]}',
    })
    expect(tools.get.inputSchema.properties.id.maximum).toBe(2 ** 63)
    expect(await tools.get.execute({})).toEqual([{ id: '1234567890123456789' }])
  })

  const ROW = '{"id":1234567890123456789,"left":null}'
  const row = { id: '1234567890123456789', left: null }
  test.each([
    [ROW, row],
    [`[${ROW}]`, [row]],
    [`{"toolResult":${ROW}}`, row],
    [`{"content":[],"structured_content":${ROW},"is_error":false,"meta":null}`, row],
    [`{"content":[{"type":"text","text":${ROW}}]}`, row],
    [`{"content":[{"type":"json","json":${ROW}}]}`, { type: 'json', json: row }],
    ['{"content":[{"id":1,"text":"a","left":null}]}', { id: 1, text: 'a', left: null }],
    ['{"content":[{"type":"text","text":"[1]"}],"nextCursor":"b"}', { result: [1], nextCursor: 'b' }],
    ['{"structuredContent":{"page":1},"page":2}', { page: 1, _page: 2 }],
    ['{"content":[{"type":"text","text":"a"}],"success":true,"error":null}', 'a'],
  ])('the data of %s is whole', async (answer, data) => {
    const { tools } = await start({ 'tools/call': `"result":${answer}` })
    expect(await tools.get.execute({})).toEqual(data)
  })

  test('a block of an unknown type is kept', async () => {
    const { tools } = await start({ 'tools/call': result({ content: [{ type: 'video', url: 'a:b' }] }) })
    expect(await tools.get.execute({})).toEqual({ type: 'video', url: 'a:b' })
  })

  test.each([
    [
      '"error":{"code":404,"message":"No such order","data":{"id":1234567890123456789}}',
      'No such order {"id":"1234567890123456789"}',
    ],
    ['"result":null,"error":{"code":-32000,"message":"Connection closed"}', 'Connection closed'],
    ['"error":"busy"', 'busy'],
    [result({ is_error: true, content: [text('Bad')] }), 'Bad'],
    [result({ isError: true, content: [text('Bad')], structuredContent: { field: 'a' } }), 'Bad\n{"field":"a"}'],
  ])('%s is a refusal in its own words', async (answer, message) => {
    const { tools } = await start({ 'tools/call': answer })
    await expect(tools.get.execute({})).rejects.toMatchObject({ name: 'ToolError', message })
  })
})

test('a wrapped value is typed as it arrives', async () => {
  const outputSchema = {
    ...wrapped({ type: 'array', items: { $ref: '#/$defs/Row' } }),
    $defs: { Row: { type: 'string' } },
  }
  const { tools } = await upstream(await entryFor('JSON', answers({ tool: { outputSchema } })))
  expect(tools.get.outputSchema).toEqual({ type: 'array', items: { $ref: '#/$defs/Row' }, $defs: outputSchema.$defs })
})

const page = (name, nextCursor?) => result({ tools: [{ name, inputSchema: {} }], nextCursor })

test.each([
  ['is a cursor', page('b'), ['a', 'b']],
  ['may start the list again', page('a', ''), ['a']],
  ['may be refused', '"error":{"code":-32602,"message":"Invalid cursor"}', ['a']],
])('an empty cursor %s', async (_, next, names) => {
  const table = answers({ 'tools/list': (params) => (params?.cursor === '' ? next : page('a', '')) })
  expect(Object.keys((await upstream(await entryFor('JSON', table))).tools)).toEqual(names)
})

test.each([
  ['stdio', '"error":{"code":-32601,"message":"Méthode inconnue"}'],
  ['JSON', '"error":{"code":-32600,"message":"Upgrade"}'],
  ['JSON', (_, response) => response.writeHead(400).end('Missing Mcp-Method header')],
  ['events', (_, response) => response.writeHead(500).end()],
  ['JSON', result({ protocolVersion: '2026-07-28' })],
])('a server that speaks only 2026-07-28 connects over %s after %s', async (way, initialize) => {
  const discover = { supportedVersions: ['2026-07-28'], capabilities: { tools: {} }, ttlMs: 0, cacheScope: 'private' }
  const reply = result({ content: [{ ...text('yes'), annotations: null }, { type: 'video' }] })
  const table = answers({ initialize, 'server/discover': result(discover), 'tools/call': reply })
  const { tools, problem } = await upstream(await entryFor(way, table))
  expect(problem).toBeUndefined()
  expect(await tools.get.execute({})).toEqual(['yes', { type: 'video' }])
})
