import { toStandardJsonSchema } from '@valibot/to-json-schema'
import { type } from 'arktype'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import * as z from 'zod'
import * as mini from 'zod/mini'
import * as z3 from 'zod/v3'
import { resultOf, stubsOf, verdicts } from './calling.ts'

const typesOf = (tool) => stubsOf(tool).replace(/\/\*\*.*?\*\/ /g, '')

async function received(inputSchema, argument: string) {
  const inputs: unknown[] = []
  await resultOf({ f: { inputSchema, execute: (given) => inputs.push(given) } }, `await tools.f(${argument})`)
  return inputs[0]
}

const zodLike = (z) => {
  const date = z.date()
  return z.object({
    at: date,
    days: z.array(z.union([z.number(), date])),
    id: z.bigint(),
    tags: z.set(z.string()),
    until: z.optional(z.nullable(date)),
  })
}
const libraries = {
  'zod 4': zodLike(z),
  'zod/mini': zodLike(mini),
  'zod 3': zodLike(z3),
  Valibot: zodLike(v),
  'Valibot, wrapped': toStandardJsonSchema(zodLike(v)),
  ArkType: type({ at: 'Date', days: '(number | Date)[]', id: 'bigint', tags: 'Set', 'until?': 'Date | null' }),
}

test.for(Object.entries(libraries))('%s takes and gives values by the value rule', async ([, schema]) => {
  const sent =
    '{ at: new Date(0), days: [1, "2024-02-29"], id: 2n ** 64n, tags: new Set(["a"]), until: "2024-01-01T10:00" }'
  expect(await received(schema, sent)).toEqual({
    at: new Date(0),
    days: [1, new Date('2024-02-29T00:00Z')],
    id: 2n ** 64n,
    tags: new Set(['a']),
    until: new Date('2024-01-01T10:00Z'),
  })
  const wrong = ['2023-02-29', 'soon'].map((at) => ({ at, days: [], id: 1, tags: [] }))
  expect(await verdicts(schema, wrong)).toEqual(wrong.map(() => expect.stringMatching(/^at\b/)))
  expect(typesOf({ outputSchema: schema })).toMatch(
    /Promise<{ at: string; days: \(number \| string\)\[\]; id: string; tags: (string|unknown)\[\]; until\?: string \| null }>/,
  )
})

test.for<any>([z, z3, v])('a Map keeps the type of its keys (%#)', async (z) => {
  const schema = z.object({ byId: z.map(z.number(), z.date()), byName: z.map(z.string(), z.number()) })
  expect(await received(schema, '{ byId: new Map([[1, new Date(0)]]), byName: { 1: 2 } }')).toEqual({
    byId: new Map([[1, new Date(0)]]),
    byName: new Map([['1', 2]]),
  })
  expect(typesOf({ outputSchema: schema })).toContain('byId: { [key: string]: string }')
})

test.for<any>([z, z3])('only the arm that was meant gets a Date (%#)', async (z) => {
  const event = z.lazy(() =>
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('text'), at: z.string() }),
      z.object({ kind: z.literal('time'), at: z.date().describe('When.'), next: z.array(event) }),
    ]),
  )
  const schema = z.object({
    event,
    caught: z.date().catch(new Date(5)),
    parsed: z.preprocess((text) => new Date(text.trim()), z.date()),
    either: z.union([z.bigint(), z.string()]),
  })
  const at = '2024-01-01T00:00:00.000Z'
  const sent = { event: { kind: 'time', at, next: [{ kind: 'text', at }] }, caught: at, parsed: at, either: '12' }
  expect(await received(schema, JSON.stringify(sent))).toEqual({
    event: { kind: 'time', at: new Date(at), next: [{ kind: 'text', at }] },
    caught: new Date(at),
    parsed: new Date(at),
    either: '12',
  })
})

test.for<any>([z, z3])('an output type follows transforms and defaults (%#)', (z) => {
  const schema = z.object({
    size: z.string().transform((text) => text.length),
    count: z.string().transform(Number).pipe(z.number()),
    checked: z.string().refine(Boolean),
    page: z.number().default(1),
    gaps: z.array(z.string().optional()),
  })
  const types = typesOf({ inputSchema: schema, outputSchema: schema })
  expect(types).toContain('input: { size: string; count: string; checked: string; page?: number; gaps: string[] }')
  expect(types).toMatch(
    /Promise<{ size\??: unknown; count: number; checked: string; page: number; gaps: \(string \| null\)\[\] }>/,
  )
  expect(typesOf({ outputSchema: z.string().optional() })).toContain('Promise<string | undefined>')
})

test('Valibot transforms', () => {
  const outputSchema = v.object({ a: v.pipe(v.string(), v.transform(Number)), b: v.pipe(v.string(), v.trim()) })
  expect(typesOf({ outputSchema })).toContain('Promise<{ a: unknown; b: string }>')
})

test('one odd field degrades alone', () => {
  const inputSchema = z.object({
    odd: z.custom(() => true),
    mark: z.symbol().optional(),
    big: z.bigint().default(1n).catch(2n),
    bytes: z.instanceof(Uint8Array),
    name: z.string(),
  })
  expect(typesOf({ inputSchema })).toContain(
    '{ odd: unknown; mark?: unknown; big?: string | number; bytes: Uint8Array; name: string }',
  )
})

test.for<any>([z, z3])('a default that changes is not declared (%#)', (z) => {
  const inputSchema = z.object({
    id: z.string().default(() => crypto.randomUUID()),
    at: z.date().default(() => new Date()),
    page: z.number().default(7),
  })
  expect(stubsOf({ inputSchema }).match(/default \S+/g)).toEqual(['default 7'])
})

test('what z.toJSONSchema gives is declared and validated', async () => {
  const inputSchema = z.toJSONSchema(z.object({ n: z.number() }))
  expect(typesOf({ inputSchema })).toContain('input: { n: number }')
  expect(await verdicts(inputSchema, [{ n: 1 }, {}])).toEqual([true, expect.stringMatching(/^n: /)])
})

test('a Standard Schema with no JSON Schema still validates', async () => {
  const validate = (value) => (value.n ? { value } : { issues: [{ message: 'No.', path: [{ key: 'n' }] }] })
  const inputSchema = { '~standard': { version: 1, vendor: 'own', validate } }
  expect(stubsOf({ inputSchema })).toContain('input?: unknown')
  expect(await verdicts(inputSchema, [{ n: 1 }, {}])).toEqual([true, 'n: No.'])
})
