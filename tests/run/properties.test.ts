import { createCodeMode } from '@errand/core'
import { createNodeIsolateDriver } from '@errand/isolate-node'
import * as fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { driver, setUp, tool } from '../setup.ts'

const node = createNodeIsolateDriver()
afterAll(() => node.dispose())

const anyText = fc.string({ unit: fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code)) })
const same = (value) => ({ value, arrives: value })

/** A value, and what the rule says it arrives as. */
const { crossing } = fc.letrec((tie: any) => ({
  crossing: fc.oneof(
    { depthSize: 'small' },
    fc.oneof(anyText, fc.boolean(), fc.constant(null), fc.uint8Array()).map(same),
    fc.double().map((n) => ({ value: n, arrives: Number.isFinite(n) ? n + 0 : String(n) })),
    fc.bigInt().map((n) => ({ value: n, arrives: String(n) })),
    fc.date({ noInvalidDate: true }).map((date) => ({ value: date, arrives: date.toISOString() })),
    fc
      .array(tie('crossing'))
      .map((items: any[]) => ({ value: items.map((i) => i.value), arrives: items.map((i) => i.arrives) })),
    fc.tuple(fc.dictionary(anyText, tie('crossing')), fc.boolean()).map(([fields, asMap]: any) => {
      const pick = (key) => Object.entries<any>(fields).map(([name, field]): any => [name, field[key]])
      return {
        value: asMap ? new Map(pick('value')) : Object.fromEntries(pick('value')),
        arrives: Object.fromEntries(pick('arrives')),
      }
    }),
  ),
}))

test.each([driver, node])('values survive the round trip on $name', async (engine) => {
  await fc.assert(
    fc.asyncProperty(crossing, async ({ value, arrives }: any) => {
      const { run } = setUp({
        driver: engine,
        tools: { give: tool(() => value), echo: tool((input) => input, { inputSchema: undefined }) },
      })
      expect((await run('return await tools.echo({ v: await tools.give() })')).result).toEqual({ v: arrives })
    }),
    { seed: 1, numRuns: 200 },
  )
})

test.each([driver, node])(
  'long lists of rows arrive as they were, and are counted as plain JSON, on $name',
  async (engine) => {
    const cell = fc.oneof(anyText, fc.integer(), fc.constant(null), fc.constant(Array(100).fill({ é: [] })))
    const row = fc.dictionary(fc.oneof(anyText, fc.constantFrom('7', 'toString', '__proto__')), cell, {
      maxKeys: 4,
      noNullPrototype: true,
    })
    const odd = fc.option(fc.oneof(row, fc.constantFrom(null, [], 'text', 1)), { nil: undefined, freq: 2 })
    await fc.assert(
      fc.asyncProperty(row, odd, fc.nat(119), async (usual, other, at) => {
        const rows = Array.from({ length: 120 }, (_, index) => (index === at && other !== undefined ? other : usual))
        const { run } = setUp({ driver: engine, tools: { give: tool(() => ({ rows })) } })
        const { result, usage } = await run('JSON.stringify(await tools.give())')
        expect([result, usage.toolOutputBytes]).toEqual([JSON.stringify({ rows }), Buffer.byteLength(result)])
      }),
      { seed: 5, numRuns: 100 },
    )
  },
)

test.each([driver, node])('columns that repeat values arrive as they were, on $name', async (engine) => {
  const cell = fc.oneof(anyText, fc.double(), fc.boolean(), fc.constantFrom(null, 1, '1', new Date(0), { toJSON() {} }))
  const many = fc.constantFrom(2, 256, 257, 300, 301).map((length) => Array.from({ length }, (_, n) => `é${n}`))
  const palette = fc.oneof(fc.array(cell, { minLength: 1, maxLength: 5 }), many)
  const asSent = (_key, value) => (typeof value === 'number' && !Number.isFinite(value) ? String(value) : value)
  await fc.assert(
    fc.asyncProperty(fc.array(palette, { minLength: 1, maxLength: 4 }), async (palettes) => {
      const rows = Array.from({ length: 2400 }, (_, n) =>
        Object.fromEntries(palettes.map((values, at) => [`k${at}`, values[(n * 7) % values.length]])),
      )
      const { run } = setUp({ driver: engine, tools: { give: tool(() => rows) } })
      const { result, usage } = await run('JSON.stringify(await tools.give())')
      expect([result, usage.toolOutputBytes]).toEqual([JSON.stringify(rows, asSent), Buffer.byteLength(result)])
    }),
    { seed: 6, numRuns: 40 },
  )
})

test('rows that repeat a value count against the limits at their full size', async () => {
  const rows = Array(1000).fill({ note: 'é'.repeat(100) })
  const { length } = JSON.stringify(rows)
  const give = (maxOutputChars) =>
    setUp({ tools: { give: tool(() => rows) }, limits: { maxOutputChars } }).run('(await tools.give()).length')
  expect((await give(length)).result).toBe(1000)
  expect((await give(length - 1)).error.message).toContain(`its output of ${length} characters is over the limit`)

  const { run } = setUp({ tools: { give: tool(() => rows) }, limits: { maxTotalOutputChars: 2 * length - 1 } })
  expect((await run('await tools.give(); await tools.give()')).error.message).toContain('maxTotalOutputChars')
})

test('a long list whose first row alone is very wide costs the host no more than its size', async () => {
  const rows = [Object.fromEntries(Array.from({ length: 50_000 }, (_, n) => [`k${n}`, []])), ...Array(200_000).fill({})]
  const { run } = setUp({ tools: { give: tool(() => rows) } })
  expect((await run('(await tools.give()).length')).result).toBe(200_001)
})

test("localeCompare on QuickJS agrees with the platform's collator", async () => {
  const range = (from, to) => Array.from({ length: to - from }, (_, n) => String.fromCharCode(from + n))
  const characters = [...range(0, 0x180), ...range(0x300, 0x370), ...'ẞạệKÅ≠≮;`й中😀']
  const word = fc.string({
    unit: fc.oneof(fc.constantFrom(...'aAlL1 -:é'), fc.constantFrom(...characters)),
    maxLength: 4,
  })
  const pairs = [
    ...range(32, 127).flatMap((a) => range(32, 127).map((b) => [a, b])),
    ...characters.flatMap((character) => ['l', 'la', 'lm', 'lz', 'l-'].map((other) => [`l${character}b`, other])),
    ...(await fc.sample(fc.tuple(word, word), { seed: 7, numRuns: 10_000 })),
  ]
  const { run } = setUp({ tools: { give: tool(() => pairs) } })
  const { result } = await run('(await tools.give()).map(([a, b]) => a.localeCompare(b))')
  expect(pairs.filter(([a, b], n) => result[n] !== a.localeCompare(b, 'en-US'))).toEqual([])
})

test('repair never changes the result of a script that has a top-level return', async () => {
  const statement = fc.constantFrom(
    'n++',
    'n * 2;',
    ';(() => { n += 10 })()',
    ';(async () => { n += 100 })',
    'function main() { return n += 1000 }',
    'var run = async () => { n = -1 };',
    'try { throw n } catch (e) { n += e } finally { n++ }',
    'try{throw(n)}catch{n--}',
    'if (n > 12) return(n,[n])',
    'if (n > 40) return',
    'out: for (;;) { try { break out } catch {} }',
    'n += "```".length // ```',
    'n += `\n~~~js\n`.length',
    '/*\n```ts\n*/',
  )
  const AsyncFunction = (async () => {}).constructor
  const { run } = setUp()
  await fc.assert(
    fc.asyncProperty(
      fc.array(statement),
      fc.array(statement),
      fc.constantFrom('return n;', 'if (n % 2) return n;'),
      async (before, after, exit) => {
        const source = ['let n = 1;', ...before, exit, ...after].join('\n')
        const done = await run(source)
        expect([done.error, done.result]).toEqual([undefined, await AsyncFunction(source)()])
      },
    ),
    { seed: 2, numRuns: 300 },
  )
})

test('arbitrary guest messages never throw in the host, nor run a tool that needs approval', async () => {
  const field = fc.oneof(
    fc.constantFrom(
      '1',
      '2',
      '-1',
      '1e99',
      '',
      '"refund"',
      '"stock"',
      '"__proto__"',
      '{"id":1}',
      'null',
      'list',
      'load',
      'describe',
      '[["__proto__","x"]]',
      '[[]]',
      '[1]',
      '{"code":"TIMEOUT","name":"a","message":"b"}',
      '{"code":"SCRIPT_ERROR","name":"a","message":"b","line":1e15,"column":9}',
    ),
    fc.json(),
    fc.string(),
  )
  const kind = fc.constantFrom('call', 'ask', 'timer', 'cancel', 'store', 'return', 'fail', 'log', 'image', '')
  const line = fc.tuple(kind, fc.array(field, { maxLength: 4 })).map(([first, rest]) => [first, ...rest].join('\t'))
  const message = fc.oneof(
    fc.array(line, { maxLength: 3 }).map((lines) => lines.join('\n')),
    line.map((text) => `${text}\n`),
    fc.anything(),
  )

  await fc.assert(
    fc.asyncProperty(
      fc.array(message, { minLength: 1, maxLength: 3 }),
      fc.array(line),
      async (replies: any[], logs) => {
        const open = ({ onLog }) => ({
          close() {},
          async turn() {
            logs.forEach(onLog)
            return replies.shift()
          },
        })
        const { tools, effects } = setUp()
        const forged = { name: 'forged', language: 'typescript', open, dispose: async () => {} }
        const view = await createCodeMode({ driver: forged, tools, timeout: 30 }).tool.execute({ code: 'x' })
        expect([typeof view.success, effects, ({} as any).x]).toEqual(['boolean', [], undefined])
      },
    ),
    { seed: 3, numRuns: 1000 },
  )
})
