import { createCodeMode } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { afterAll, expect, test } from 'vitest'
import { answers, listen, result, upstream } from './fixtures/wire.ts'

const driver = createQuickJSIsolateDriver()
afterAll(() => driver.dispose())

const object = (properties, required = []) => ({ type: 'object', properties, required })
const text = (more = {}) => ({ type: 'string', ...more })

/** Gives the arguments as they crossed the wire, or the refusal. */
async function sent(inputSchema, input, options = {}) {
  const table = answers({ tool: { name: 'get_one', inputSchema }, 'tools/call': result({ content: [] }) })
  let args: string | undefined
  const { url } = await listen((_, response, body) => {
    const { id, method } = JSON.parse(body || '{}')
    if (!table[method]) return response.writeHead(method && id === undefined ? 202 : 405).end()
    args = /"arguments":(.*),"_meta"/.exec(body)?.[1]
    response
      .writeHead(200, { 'content-type': 'application/json' })
      .end(`{"jsonrpc":"2.0","id":${JSON.stringify(id)},${table[method]}}`)
  })
  const { tools } = await upstream({ url }, { needsApproval: false, ...options })
  const run: any = await createCodeMode({ driver, tools }).run(`await tools.getOne(${JSON.stringify(input)})`)
  return run.error?.message ?? args
}

const shape = (kind, more) => object({ kind: { const: kind }, ...more }, ['kind', ...Object.keys(more)])
const shapes = { oneOf: [shape('dot', { size: { default: 1 } }), shape('line', { width: { default: 2 } })] }

test.each([
  ['a required default', object({ scale: text({ default: 'css' }) }, ['scale']), undefined, '{"scale":"css"}'],
  [
    'the default of the arm that is meant',
    object({ shapes }),
    { shapes: { kind: 'line' } },
    '{"shapes":{"kind":"line","width":2}}',
  ],
  ['any format', object({ wait: text({ format: 'duration' }) }), { wait: '5m' }, '{"wait":"5m"}'],
  ['a field that is named format', object({ format: { enum: ['png'] } }), { format: 'gif' }, 'format: must be "png"'],
  ['an int64 as text', object({ id: { type: 'integer', format: 'int64' } }), { id: '123' }, '{"id":123}'],
  ['a 64-bit id', object({ id: { type: 'integer' } }), { id: '1234567890123456789' }, '{"id":1234567890123456789}'],
  ['a rounded id', object({ id: { type: 'integer' } }), { id: 2 ** 60 }, 'may have been rounded'],
  [
    'a rounded id past its bound',
    object({ id: { type: 'integer', maximum: 9 } }),
    { id: 2 ** 60 },
    'may have been rounded',
  ],
  ['a large number', object({ n: { type: 'number' } }), { n: 1e21 }, '{"n":1e+21}'],
  [
    'digits where text will do',
    object({ id: { type: ['integer', 'string'], format: 'int64' } }),
    { id: '1' },
    '{"id":"1"}',
  ],
  ['an unlisted field', object({ title: text() }), { colour: 'red' }, '{"colour":"red"}'],
  ['a misspelt field', object({ title: text() }), { titel: 'a' }, 'Did you mean title?'],
  [
    'a misspelt field in a row',
    object({ rows: { type: 'array', items: object({ title: text() }) } }),
    { rows: [{ title: 'a' }, { titel: 'b' }] },
    'rows.1.titel: is not a field here. Did you mean title?',
  ],
  [
    'a near key where others are invited',
    object({ tags: { ...object({ title: text() }), additionalProperties: true } }),
    { tags: { titel: 'a' } },
    '{"tags":{"titel":"a"}}',
  ],
  ['a missing field', object({ title: text() }, ['title']), {}, 'title: is required'],
])('%s', async (_, schema, input, expected) => {
  expect(await sent(schema, input)).toContain(expected)
})

test('a relax that names no tool is reported', async () => {
  const notices = []
  await sent(
    object({}),
    {},
    { relax: { getOen: ['code'], get_one: [], '*': [] }, onNotice: (text) => notices.push(text) },
  )
  expect(notices).toEqual(['The MCP server "up" has no tool getOen, which relax names. Did you mean getOne?'])
})

test.each(['get_one', 'getOne', '*'])('relax lets off a field of %s', async (name) => {
  const schema = object({ code: text({ maxLength: 1 }) })
  expect(await sent(schema, { code: 'long' }, { relax: { [name]: ['code'] } })).toBe('{"code":"long"}')
})
