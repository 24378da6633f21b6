import { ToolError } from '@errand/core'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { read, retryOf } from '../log/hosts.ts'
import { setUp, tool } from '../setup.ts'

const STEPS = ['reserve', 'charge', 'release', 'mail']

const inputs = fc.constantFrom(
  () => '{ id: item.id }',
  () => '{ id: item.id, shop: item.shop }',
  () => '{ id: item.id, key: crypto.randomUUID() }',
  (step) => ({ charge: '{ card: item.card }', mail: '{ to: item.buyer }' })[step] ?? '{ seat: item.seat }',
)

const spellings = fc.constantFrom(
  (step, input) => `await tools.${step}(${input});`,
  (step, input) => `await tools.sql({ step: '${step}', ...${input} });`,
  (step, input) => `await tools.sql({ text: ['${step}', ...Object.values(${input})].join(' ') });`,
  (step, input) => `await go('${step}', ${input});`,
)

const loops = fc.constantFrom(
  'for (const item of items) { BODY }',
  'for (const item of items) try { BODY } catch {}',
  'await Promise.all(items.map(async (item) => { BODY }))',
  'await Promise.allSettled(items.map(async (item) => { BODY }))',
  'while (items.length) await Promise.allSettled(items.splice(0, 2).map(async (item) => { BODY }))',
  'await Promise.all([0, 1].map(async () => { for (let item; (item = items.shift()); ) try { BODY } catch {} }))',
)

/** For each item: whether it is special, and the step that fails for it at first. */
const items = fc.array(fc.tuple(fc.boolean(), fc.constantFrom('', '', 'charge', 'charge', ...STEPS)), {
  minLength: 1,
  maxLength: 6,
})

/** Runs a script while some writes are refused, retries it when none is, and gives each item's writes in their order. */
async function retried(body, loop, spell, inputOf, list) {
  let isDown = true
  const made = list.map((): string[] => [])
  const write = (name) =>
    tool((input) => {
      const step = input.step ?? input.text?.split(' ')[0] ?? name
      const index = Number(/\b[iscb]x(\d)\b/.exec(JSON.stringify(input))?.[1])
      if (isDown && list[index][1] === step) throw new ToolError('Down.')
      made[index].push(step)
    })
  const rows = list.map(([isSpecial], n) => {
    return { id: `ix${n}`, seat: `sx${n}`, card: `cx${n}`, buyer: `bx${n}`, shop: 'acme', isSpecial }
  })
  const writes = Object.fromEntries([...STEPS, 'sql'].map((name) => [name, write(name)]))
  const { run } = setUp({ tools: { ...writes, items: read(() => rows) } })
  const steps = body.replace(/reserve|charge|release|mail/g, (step) => spell(step, inputOf(step)))
  const go = steps.includes('go(') ? 'const go = (step, input) => tools.sql({ step, ...input })' : ''
  const source = `${go}\nconst items = await tools.items()\n${loop.replace('BODY', steps)}`
  const first = await run(source)
  isDown = false
  return { made, source, retry: await run(retryOf(first, source)) }
}

const scripts = (...bodies) => fc.tuple(fc.constantFrom(...bodies), loops, spellings, inputs, items)

test('no retry charges for a seat that was released', { timeout: 120_000 }, async () => {
  const releasing = scripts(
    'reserve try { charge } finally { release }',
    'reserve try { charge mail } finally { release }',
    'reserve try { charge } catch { release }',
    'reserve try { charge mail } catch {} release',
    'reserve try { charge } catch {} release mail',
    'if (item.isSpecial) reserve try { charge } catch {} if (item.isSpecial) release',
    'reserve try { if (item.isSpecial) charge } catch {} release',
  )
  const property = fc.asyncProperty(releasing, async (script) => {
    const { made, source } = await retried(...script)
    for (const steps of made) expect(steps.join(), source).not.toMatch(/release(?!.*reserve).*charge/)
  })
  await fc.assert(property, { seed: 1, numRuns: 400 })
})

test('a retry mends each item that a loop skipped', { timeout: 120_000 }, async () => {
  const property = fc.asyncProperty(scripts('charge', 'reserve charge', 'reserve charge mail'), async (script) => {
    // Each write that is mended draws a key, so those after it no longer match their records.
    fc.pre(!script[3]('').includes('randomUUID'))
    const { made, source, retry } = await retried(...script)
    expect([retry.error, made], source).toEqual([undefined, made.map(() => script[0].split(' '))])
  })
  await fc.assert(property, { seed: 1, numRuns: 200 })
})
