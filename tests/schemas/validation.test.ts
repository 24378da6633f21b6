import { jsonSchema } from 'ai'
import { expect, test } from 'vitest'
import { object, resultOf, verdicts } from './calling.ts'

const string = { type: 'string' }

test('a refusal names each field and what it needs', async () => {
  const step = (kind, field) => object({ kind: { const: kind }, [field]: string })
  const schema = {
    type: 'object',
    properties: {
      rows: { type: 'array', items: object({ id: { type: 'integer', minimum: 1 } }) },
      step: { oneOf: [step('mail', 'to'), step('call', 'phone')] },
      note: { anyOf: [string, { type: 'null' }] },
    },
    additionalProperties: false,
  }
  const inputs = [
    { rows: [{ id: 1 }, { id: '2' }, {}, { id: 0 }] },
    { step: { kind: 'call', phone: 1 } },
    { step: { kind: 'fax' } },
    { note: 1 },
    { nite: '' },
  ]
  expect(await verdicts(schema, inputs)).toEqual([
    'rows.1.id: must be an integer, not a string; rows.2.id: is required; rows.3.id: must be at least 1',
    'step.phone: must be a string, not a number',
    'step.kind: must be "mail" or "call"',
    'note: must be a string or null',
    'nite: is not a field here (there are rows, step, note)',
  ])
})

test.for([
  ['cents', { multipleOf: 0.01 }, 19.99, 19.995],
  ['code points', { maxLength: 1 }, '😀', 'ab'],
  ['dependencies', { dependencies: { a: ['b'] } }, { a: 1, b: 1 }, { a: 1 }],
  ['contains', { contains: string, maxContains: 1 }, [1, 'a'], ['a', 'b']],
  ['unevaluatedItems', { allOf: [{ prefixItems: [string] }], unevaluatedItems: false }, ['a'], ['a', 1]],
  [
    'unique in any key order',
    { uniqueItems: true },
    [{ a: 1 }, { a: '1' }, [1], 1],
    [
      { a: 1, b: 2 },
      { b: 2, a: 1 },
    ],
  ],
  ['an inherited key', { required: ['toString'] }, { toString: 1 }, {}],
  ['nullable enum', { type: 'string', enum: ['a'], nullable: true }, null, 'b'],
  ['date-time', { format: 'date-time' }, '2024-02-29T10:00:00Z', '2023-02-29T10:00:00Z'],
  ['an international host name', { format: 'hostname' }, 'xn--bcher-kva.example', 'xn--a.example'],
  ['a long URI', { format: 'uri' }, `data:text/plain,${'%20'.repeat(50_000)}`, 'no scheme'],
  ['a pattern with loose escapes', { pattern: '^a\\_b$' }, 'a_b', 'ab'],
  ['a dynamic reference', { $dynamicAnchor: 'n', type: 'array', items: { $dynamicRef: '#n' } }, [[[]]], [[1]]],
])('%s', async ([, schema, good, bad]) => {
  expect(await verdicts(schema as object, [good, bad])).toEqual([true, expect.any(String)])
})

test('bytes pass where a schema says binary, or nothing', async () => {
  const schema = jsonSchema({
    properties: { file: { type: 'string', format: 'binary' }, any: {}, text: string },
  } as any)
  expect(await verdicts(schema, '["file", "any", "text"].map((key) => ({ [key]: new Uint8Array(2) }))')).toEqual([
    true,
    true,
    'text: must be a string, not a Uint8Array',
  ])
})

test('an output is checked as the script will get it', async () => {
  const outputSchema = object({ at: { ...string, format: 'date-time' }, id: string, tags: { type: 'array' } })
  const tools = {
    fits: { outputSchema, execute: () => ({ at: new Date(0), id: 1n, tags: new Set([1]), gone: undefined }) },
    misfits: { outputSchema: { type: 'object' }, execute: () => new Date(0) },
  }
  expect(await resultOf(tools, 'return [await tools.fits(), await tools.misfits().catch((e) => e.name)]')).toEqual([
    { at: '1970-01-01T00:00:00.000Z', id: '1', tags: [1] },
    'ValidationError',
  ])
})

// Checked the plain way, each of these would take hours.
const twoArms = ['a', 'b'].map((tag) => ({ properties: { next: { $ref: '#' } }, required: [tag] }))
test.for([
  ['nested repeats', { pattern: '^(a+)+$' }, '["a".repeat(5000), "a".repeat(5000) + "!"]'],
  ['overlapping alternatives', { pattern: '^(\\w|\\d)*$' }, '["1".repeat(99), "1".repeat(99) + "!"]'],
  ['an inner lookahead', { pattern: '^(\\w+(?!x)-?){1,2000}$' }, '["a".repeat(99), "a".repeat(99) + "!"]'],
  ['a backreference', { pattern: '^(a+)+\\1b$' }, '["a".repeat(99) + "b", "a".repeat(99) + "!"]'],
  ['many stars', { pattern: '.*a.*a.*a.*b' }, '["a".repeat(1e5) + "b", "a".repeat(1e5)]'],
  ['a lookahead', { pattern: '^(?!.*x)(?=.*1)(\\w+\\s?)+$' }, '["a".repeat(99) + "1", "a".repeat(99) + "1!"]'],
  [
    'a pattern of keys',
    { patternProperties: { '^(a*)*$': {} }, additionalProperties: false },
    '["", "!"].map((end) => ({ ["a".repeat(99) + end]: 1 }))',
  ],
  ['the url format', { format: 'url' }, '["http://" + "a".repeat(60) + ".com", "http://" + "a".repeat(60) + " x"]'],
  [
    'unique rows',
    { uniqueItems: true },
    '[1e5, 99999].map((n) => Array.from({ length: 1e5 }, (_, id) => ({ id: id % n })))',
  ],
  [
    'a recursive union',
    { anyOf: twoArms },
    '[{ b: 1 }, {}].map((last) => Array.from({ length: 200 }).reduce((next) => ({ next, b: 1 }), last))',
  ],
])('%s cannot hold the host', async ([, schema, values]) => {
  expect(await verdicts(schema as object, values as string)).toEqual([true, expect.any(String)])
})
