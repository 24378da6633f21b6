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

test.each([driver, node])('a patched buffer getter gets nothing but a buffer out of $name', async (engine) => {
  const { images, error } = await setUp({ driver: engine }).run(`const real = new ArrayBuffer(1)
    let reads = 0
    const get = () => (reads++ ? { length: 2e9 } : real)
    Object.defineProperty(Object.getPrototypeOf(Uint8Array.prototype), 'buffer', { get })
    image({ data: new Uint8Array([1, 2, 3]), mimeType: 'image/png' })
    new TextDecoder().decode(new Uint8Array(1))
    throw 1`)
  expect([images, error.code]).toEqual([[{ data: 'AQID', mimeType: 'image/png' }], 'SCRIPT_ERROR'])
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
