import { execFileSync } from 'node:child_process'
import { createCodeMode } from '@errand/core'
import { createNodeIsolateDriver } from '@errand/isolate-node'
import * as fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { driver } from '../setup.ts'

const nodeDriver = createNodeIsolateDriver()
afterAll(() => nodeDriver.dispose())

const count = Number(process.env.PROGRAMS ?? 300)

/** Each `@` is an expression, each `#` a few statements, and each `%` a number. */
const EXPRESSIONS = [
  'await @',
  '(async () => { # return @ })()',
  '(async () => (@))()',
  '(async function self(n) { if (n) return self(0); # })(1)',
  '(async function (a = bad(%).x.y) { # })()',
  '({ async m() { # return @ } }).m()',
  '({ async ["m" + %]() {}, m: async () => (@) }).m()',
  'new (class { async #p() { # } async m() { return this.#p() } })().m()',
  '(class { static async m() { return @ } }).m()',
  'new Promise((yes, no) => ok(%).then(() => bad(%)).then(yes, no))',
  'new Promise((yes) => bad(%).then(yes, yes))',
  'new Promise(async (yes) => { try { yes(@) } finally { yes() } })',
  'new Alias((yes, no) => Promise.resolve(@).then(yes, no))',
  'new Sub((yes) => yes(@))',
  'new Quiet((yes) => yes(@))',
  'Sub.resolve(@).then(note)',
  'Sub.resolve(@).catch(note)',
  'Sub.all([@, Sub.reject(%)]).catch(note)',
  'Sub.race([@, @])',
  'Promise.resolve(@).then((v) => note(v))',
  'Promise.resolve(@).catch(note)',
  'Promise.resolve(@).finally(async () => { # })',
  'Promise.all([@, @])',
  'Promise.allSettled([@, @]).then((all) => all.map((each) => each.status))',
  'Promise.race([@, @])',
  'Promise.any([@, @]).catch((e) => e.errors.length)',
  '(async function* () { yield @; # })().next()',
]
const STATEMENTS = [
  'note(await @);',
  'void (@);',
  '{ const p = @; await null; try { await p } catch (e) { note(e) } }',
  'try { # } catch (e) { note(e) }',
  'try { # } finally { # }',
  'try { try { await bad(%) } finally { # } } catch (e) { note(e) }',
  'do try { # } finally { break } while (true);',
  'try { for await (const v of [ok(%), @]) note(v) } catch (e) { note(e) }',
  'await (async () => { function g() { return 1 } if (%) { function g() { return 2 } } note(g()); # })();',
  'await (async () => { using r = open(%); note(typeof g); var g = 1; function g() {} # note(g) })();',
  '{ note(await early()); async function early() { # } }',
  'switch (1) { case 1: async function inner() { # } await inner() }',
  '{ const f = async () => {}\n[f.name, f.length, f.constructor.name].forEach(note) }',
  '{ using a = open(%), b = open(%); # }',
  '{ await using a = openAsync(%); # }',
  'for (using a of [open(%), null]) { # }',
  '{ function* g() { note([yield, yield]) } const it = g(); it.next(); it.next(%); it.next(%) }',
]
const LEAVES = {
  '@': ['ok(%)', 'ok(%)', 'ok(%)', '%', 'bad(%)', 'Promise.reject(%)', '({ then: (yes) => yes(%) })'],
  '#': ['note(%);', 'note(%);', 'await null;', 'await ok(%);', 'if (% > 6) throw new Error("thrown");'],
}

function fill(template: string, depth: number, pick: () => number): string {
  return template.replace(/[@%]|#(?!p)/g, (hole) => {
    if (hole === '%') return `${pick() % 10}`
    const kinds = depth <= 0 || pick() % 4 === 0 ? LEAVES[hole] : hole === '@' ? EXPRESSIONS : STATEMENTS
    const made = fill(kinds[pick() % kinds.length], depth - 1, pick)
    return hole === '@' ? `(${made})` : made
  })
}

const choices = await fc.sample(fc.array(fc.noBias(fc.nat(1 << 20)), { minLength: 200, maxLength: 200 }), {
  seed: 15,
  numRuns: count,
})

const programs = choices.map((numbers) => {
  let next = 0
  return `const seen = []
const show = (v) => v instanceof Error ? (v.suppressed === undefined ? v.name : [show(v.error), show(v.suppressed)]) : typeof v === 'object' ? typeof v : v
const note = (v) => void seen.push(show(v) ?? null)
const ok = async (n) => { for (let i = n % 3; i--; ) await null; note(n); return n }
const bad = async (n) => { await ok(n); throw new RangeError('bad') }
const Alias = Promise
class Sub extends Promise { constructor(start) { super(start); note(new.target.name) } }
class Quiet extends Alias { static get [Symbol.species]() { return Alias } constructor(start) { super(start); this.catch(note) } }
const open = (n) => ({ [Symbol.dispose]() { note(-n - 1); if (n > 7) throw new EvalError('close') } })
const openAsync = (n) => ({ [Symbol.asyncDispose]: () => (n > 7 ? bad(n) : ok(n)) })
try { ${fill('# # #', 3, () => numbers[next++ % numbers.length])} } catch (e) { note(e) }
await new Promise((r) => setTimeout(r))
return seen`
})

/** In a process of its own, where unhandled rejections can be watched. One that is handled late does not count. */
const PLAIN_NODE = `
const dropped = new Set()
process.on('unhandledRejection', (_, promise) => dropped.add(promise)).on('rejectionHandled', (p) => dropped.delete(p))
const outcomes = []
for (const source of JSON.parse(fs.readFileSync(0))) {
  dropped.clear()
  const seen = await (async () => {}).constructor(source)()
  await new Promise(setImmediate)
  outcomes.push(dropped.size ? 'SCRIPT_ERROR' : seen)
}
console.log(JSON.stringify(outcomes))`

const inNode = JSON.parse(
  `${execFileSync(process.execPath, ['--input-type=module', '-e', PLAIN_NODE], { input: JSON.stringify(programs) })}`,
)

test('the programs both drop errors and handle them', () => {
  const dropping = inNode.filter((outcome) => outcome === 'SCRIPT_ERROR').length
  expect(Math.min(dropping, count - dropping)).toBeGreaterThan(count / 20)
})

test.each([driver, nodeDriver])('a program means on $name what it means in Node', async (each) => {
  const { run } = createCodeMode({ driver: each, tools: {} })
  for (const [index, source] of programs.entries()) {
    const ran = await run(source)
    expect(ran.status === 'failed' ? ran.error.code : ran.result, `${source}\n${ran.error?.message}`).toEqual(
      inNode[index],
    )
  }
})
