import { createNodeIsolateDriver } from '@errand/isolate-node'
import * as fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { driver, setUp, tool } from '../setup.ts'

const node = createNodeIsolateDriver()
afterAll(() => node.dispose())

const anyText = fc.string({ unit: fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code)) })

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

test('a failure does not unfold a vast table on the host to describe it', async () => {
  const give = (length) => setUp({ tools: { give: tool(() => Array(length).fill({ note: 'x'.repeat(100) })) } })
  const explain = async (length) => (await give(length).run('(await tools.give()).rows.length')).error.message
  expect(await explain(100)).toContain('returned Array<{ note: string }>')
  expect(await explain(50_000)).not.toContain('returned')
})

test('a long list whose first row alone is very wide costs the host no more than its size', async () => {
  const rows = [Object.fromEntries(Array.from({ length: 50_000 }, (_, n) => [`k${n}`, []])), ...Array(200_000).fill({})]
  const { run } = setUp({ tools: { give: tool(() => rows) } })
  expect((await run('(await tools.give()).length')).result).toBe(200_001)
})
