import { createCodeMode } from '@errand/core'
import { expect, test } from 'vitest'
import { connect, driver, json, object, oneOperation, string } from './api.ts'

const replying = (response, status = 201) =>
  oneOperation(
    'post',
    '/x',
    { parameters: [{ name: 'n', in: 'query', schema: { type: 'integer' } }], responses: { [status]: response } },
    { components: { examples: { one: { value: { from: 'ref' } } } } },
  )
const typed = (type, media) => ({ content: { [type]: media } })

test.each([
  ['an example', typed('application/json', { schema: {}, example: { a: 1 } }), { a: 1 }],
  [
    'a named example',
    typed('application/json', { examples: { a: { $ref: '#/components/examples/one' } } }),
    { from: 'ref' },
  ],
  ['an example in quotes', typed('application/json', { example: '{"a":1}' }), { a: 1 }],
  [
    'the schema',
    json(object({ a: { ...string, example: 'Rex' }, b: string, c: { writeOnly: true } })),
    { a: 'Rex', b: 'string' },
  ],
  ['text', typed('text/csv', { example: 'a,b' }), 'a,b'],
  ['bytes', typed('image/png', {}), expect.any(Uint8Array)],
  ['nothing', {}, null],
])('a sample comes from %s', async (_, response, expected) => {
  expect(await (await connect(replying(response), undefined, { practice: true })).call()).toEqual(expected)
})

test.each([
  ['openapiTools', { practice: true }, {}],
  ['createCodeMode', {}, { practice: true }],
])('as an option of %s it sends nothing, asks nothing, validates, and says so', async (_, own, core) => {
  const api = await connect(replying(json(object({ a: string }))), undefined, { ...own, needsApproval: true }, core)
  expect(await api.call({ withResponse: true })).toMatchObject({ status: 201, links: {}, data: { a: 'string' } })
  expect(await api.call({ n: 'one' })).toMatchObject({ name: 'ValidationError' })
  expect(await api.codeMode.run('await tools.api.call()')).toMatchObject({ status: 'completed', practice: true })
  expect(JSON.stringify(await api.codeMode.tool.execute({ code: 'return tools.api.call()' }))).toContain('not real')
  expect(api.requests).toEqual([])
})

test('it works for tools of any kind', async () => {
  const execute = () => expect.unreachable()
  const tools = {
    described: { execute, outputSchema: object({ when: { type: 'string', format: 'date' } }) },
    sampled: { execute, sample: ({ id }) => ({ id }) },
    bare: { execute },
  }
  const run = await createCodeMode({ driver, tools, practice: true }).run(
    'return [await tools.described(), await tools.sampled({ id: 7 }), await tools.bare()]',
  )
  expect(run).toMatchObject({ practice: true, result: [{ when: expect.stringMatching(/^\d{4}-/) }, { id: 7 }, {}] })
})
