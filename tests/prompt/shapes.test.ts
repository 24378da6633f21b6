import { createCodeMode, Shapes } from '@errand/core'
import { createPythonIsolateDriver } from '@errand/isolate-python'
import { afterAll, expect, test } from 'vitest'
import { driver } from '../setup.ts'

const python = createPythonIsolateDriver()
afterAll(() => python.dispose())

/** A tool that gives each of the outputs in turn. */
function giving(outputs, options = {}) {
  const left = [...outputs]
  const tools = { stock: { readOnly: true, execute: () => left.shift() } }
  const codeMode = createCodeMode({ driver: [driver, python], tools, ...options })
  const call = (sessionId?) => codeMode.run('return tools.stock()', { sessionId })
  const described = (sessionId?, more = {}) => codeMode.describeTool.execute({ name: 'stock', ...more }, { sessionId })
  return { codeMode, call, described }
}

test.for([
  [
    'merges',
    [
      { a: 1, b: 'x' },
      { a: null, c: [true] },
    ],
    '{ a: number | null; b?: string; c?: boolean[] }',
  ],
  [
    'follows the value rule',
    [{ at: new Date(), n: 1n, b: new Uint8Array(), m: new Map([['kim', 1]]) }],
    '{ at: string; n: string; b: Uint8Array; m: { [key: string]: number } }',
  ],
  ['fills in an empty list', [[], [{ sha256: 'x', line2: 'y' }]], '{ sha256: string; line2: string }[]'],
  [
    'sees past a long list',
    [{ rows: Array(50_000).fill({ id: 1 }), next: 'a' }],
    '{ rows: { id: number }[]; next: string }',
  ],
  [
    'keeps the fields beside an id',
    [{ total: 1, unit: 'kg', 'SKU-1': 2 }],
    '{ total: number; unit: string; [key: string]: number | string }',
  ],
  ['keeps a result apart from an error', [{ result: 'a' }, { error: 'b' }], '{ result?: string; error?: string }'],
  ['finds out names that change', [{ kim: 1 }, { lee: 2 }], '{ [key: string]: number }'],
  ['knows a grouping', [{ byOwner: { kim: 1 } }], '{ byOwner: { [key: string]: number } }'],
  ['knows a roster', [{ balances: { kim: 1, lee: null } }], '{ balances: { [key: string]: number | null } }'],
  ['keeps a wrapper under the same name', [{ users: { nodes: [1] } }], '{ users: { nodes: number[] } }'],
  ['knows proper names', [{ Paris: 1, Oslo: 2 }], '{ [key: string]: number }'],
  ['knows grouped rows', [{ kim: [{ owner: 'kim' }] }], '{ [key: string]: { owner: string }[] }'],
  ['keeps a field that its type repeats', [{ user: { type: 'User' } }], '{ user: { type: string } }'],
  [
    'knows rows that are alike but for a null',
    [{ ann: null, kim: { a: 1 }, lee: { a: 2 }, max: { a: 3 } }],
    '{ [key: string]: { a: number } | null }',
  ],
  ['knows rows by their names', [{ kim: { login: 'kim' } }], '{ [key: string]: { login: string } }'],
  [
    'knows rows that are alike',
    [{ kim: { age: 1 }, lee: { age: 2 }, max: { age: 3 } }],
    '{ [key: string]: { age: number } }',
  ],
  ...[
    'kim@example.com',
    '2026-01-02',
    '42',
    'u_1',
    'PROJ-12',
    'cus_NffrFeUfNVHib',
    'U024BE7LH',
    'deadbeef',
    'Kim Lee',
    '/home/kim',
    'USD',
  ].map((key) => [`takes ${key} for data`, [{ [key]: 1 }], '{ [key: string]: number }']),
])('a shape %s', async ([, outputs, type]: any) => {
  const { call, described } = giving(outputs)
  for (const _ of outputs) await call('a')
  expect(await described('a')).toBe(`tools.stock(): Promise</** observed */ ${type}>`)
})

test('a shape shows in each look-up and language, and is not enforced', async () => {
  const { codeMode, call, described } = giving([{ units: 3 }, 'other'])
  await call('a')
  expect(await described('a', { language: 'python' })).toBe('tools.stock() -> {"units": float}\n  # returns: observed')
  for (const language of ['typescript', 'python']) {
    for (const source of ['return sdk.search("stock")', 'return sdk.list()']) {
      const { result }: any = await codeMode.run(source, { sessionId: 'a', language })
      expect(result[0].signature).toMatch(/observed.*units|units.*observed/)
    }
  }
  expect(await call('a')).toMatchObject({ result: 'other' })
})

test('a shape stays within its session, out of its prompt, and ends with it', async () => {
  const { codeMode, call, described } = giving([{ units: 3 }, { units: 3 }])
  const before = codeMode.systemPrompt
  await Promise.all([call('a'), call()])
  expect((await described('b')) + (await described())).not.toContain('units')
  expect((await codeMode.prepare({ sessionId: 'a' })).systemPrompt).toBe(before)
  await codeMode.endSession('a')
  expect(await described('a')).not.toContain('units')
})

test('shared shapes are in the prompt from the next conversation on, and can be saved', async () => {
  const shapes = new Shapes()
  const { codeMode, call, described } = giving([{ units: 3, note: 'private' }], { shapes })
  const promptOf = async (sessionId) => (await codeMode.prepare({ sessionId })).systemPrompt
  const [first, plain] = [await promptOf('a'), codeMode.systemPrompt]
  await call('a')
  expect([await promptOf('a'), await promptOf(undefined), codeMode.systemPrompt]).toEqual([first, plain, plain])
  expect(await described('b')).toContain('units')
  expect(await promptOf('b')).toContain('Promise</** observed */ { units: number; note: string }>')

  const text = JSON.stringify(shapes)
  expect(text).not.toContain('private')
  const saved = { ...JSON.parse(text), damaged: { kinds: ['object'], fields: [null] } }
  expect(giving([], { shapes: new Shapes({ saved }) }).codeMode.systemPrompt).toBe(await promptOf('b'))
})

test('nothing is learnt in practice, and the checker is told of no shape', async () => {
  const practising = giving([], { practice: true })
  await practising.call('a')
  expect(await practising.described('a')).not.toContain('observed')

  const seen: unknown[] = []
  const { call } = giving([{ units: 3 }], { check: ({ bindings }) => void seen.push(bindings[0].outputSchema) })
  await call('a')
  await call('a')
  expect(seen).toEqual([undefined, undefined])
})

test('learning reads as little of a huge output as of a small one', () => {
  const readsOf = (length) => {
    let reads = 0
    const row = new Proxy({ id: 1 }, { get: (target, key) => ++reads && target[key] })
    new Shapes().learn('a', Array(length).fill({ rows: Array(length).fill(row) }))
    return reads
  }
  expect(readsOf(100_000)).toBe(readsOf(10))
})

async function sharedPrompt(output) {
  const shapes = new Shapes()
  const { codeMode, call } = giving([output], { shapes })
  await call('a')
  return [(await codeMode.prepare({ sessionId: 'b' })).systemPrompt, JSON.stringify(shapes)]
}

test.for([
  { zelda: 1 },
  { zelda: 'away', kim: null },
  { total: 3, zelda: 1, kim: 2 },
  { ok: true, hours: { zelda: 1, kim: 2 } },
  { zelda: { age: 1 }, kim: { age: 2, team: 'a' } },
  { zelda: [{ id: 1 }] },
  { zelda: 1, kim: 'away' },
  { ok: true, total: 2, zelda: [1], kim: { age: 2 } },
  [{ zelda_fox: true, kimLee: false }],
])('a name that is a key of %j is not shared', async (output) => {
  const [prompt, saved] = await sharedPrompt(output)
  expect(prompt).toContain('observed')
  expect(prompt + saved).not.toMatch(/zelda|kim/)
})

test.for([
  [{ gizmos: [{ id: 'a', flavour: 'b' }] }, '{ gizmos: { id: string; flavour: string }[] }'],
  [{ heft: 1, status: 'b' }, '{ status: string; [key: string]: number | string }'],
  [{ gizmoCount: 1, retries: 2, inStock: 3 }, '{ gizmoCount: number; retries: number; inStock: number }'],
])('the fields of %j are shared', async ([output, type]) => {
  expect((await sharedPrompt(output))[0]).toContain(type)
})
