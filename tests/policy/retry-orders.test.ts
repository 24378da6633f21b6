import { ToolError } from '@errand/core'
import { createPythonIsolateDriver } from '@errand/isolate-python'
import { afterAll, expect, test } from 'vitest'
import { read } from '../log/hosts.ts'
import { driver, setUp, tool } from '../setup.ts'

const python = createPythonIsolateDriver()
afterAll(() => python.dispose())

const ORDERS = ['Ann Lee', 'Bob Roy', 'Cy Young', 'Di Fox'].map((name, n) => {
  return { id: `ord_10${n}`, seat: `2${n}A`, card: `card_30${n}`, name, isVip: n % 2 === 1 }
})

/** Runs a script while the writes that match are refused, and retries it. Gives the error and the retry's writes. */
async function retried(source, down: RegExp, { stillDown = /^$/, skill = 'return 1', language = 'typescript' } = {}) {
  const made: string[] = []
  let count = 0
  const write = (name) =>
    tool((input) => {
      const call = [name, ...Object.values(input)].join(' ')
      if (down.test(call)) throw new ToolError('Down.')
      made.push(call)
      return { id: `${name}_${++count}` }
    })
  const writes = (...names) => Object.fromEntries(names.map((name) => [name, write(name)]))
  const { run } = setUp({
    driver: [driver, python],
    tools: {
      ...writes('reserve', 'charge', 'release', 'label', 'mail', 'close', 'http', 'report'),
      locks: writes('get', 'put'),
      orders: read(() => ({ orders: ORDERS })),
      query: read(({ table }) => ORDERS.map(({ id, seat }) => ({ id: table === 'seats' ? seat : id }))),
    },
    getSkillBindings: () => ({ skill_work: { description: 'Works.', source: skill } }),
  })
  const { runId } = await run(source, { language })
  down = stillDown
  made.length = 0
  const options = `${language === 'python' ? '#' : '//'} @options: {"retry_of": "${runId}"}`
  const { error } = await run(`${options}\n${source}`, { language })
  return { code: error?.code, made }
}

const REFUSED = { code: 'POLICY_ERROR', made: [] }
const each = (body) => `for (const o of (await tools.orders()).orders) try { ${body} } catch {}\n`
const charge = 'await tools.charge({ card: o.card });'
const close = 'await tools.close({ id: o.id });'
const guarded = (reserve, use, release) => `${reserve}; try { ${use} } finally { ${release} }`
const through = (api) => guarded(...['PUT', 'charge', 'DELETE'].map((step) => `await ${api}('${step}', o.card)`))
const HTTP = 'tools.http({ step, card })'

test.for([
  each(guarded('await tools.reserve({ order: o.id })', charge, 'await tools.release({ seat: o.seat })')),
  each(guarded('', charge, 'await tools.release({ seat: o.seat })')),
  [each('await tools.reserve({ order: o.id })'), each(charge), each('await tools.release({ seat: o.seat })')].join(''),
  `const [orders, seats] = [await tools.query({ table: 'orders' }), await tools.query({ table: 'seats' })]
  for (const [n, { id }] of orders.entries()) {
    await tools.reserve({ id })
    await tools.charge({ id }).catch(() => {})
    await tools.release({ seat: seats[n].id })
  }`,
  `await tools.reserve({ name: 'billing' }); ${each(charge)} await tools.release({ lock: 'billing' })`,
  `await tools.reserve({ name: 'billing' }); ${each(charge)} await tools.release({})`,
  `await tools.locks.get({ name: 'billing' }); ${each(charge)} await tools.locks.put({ all: true })`,
  `await tools.reserve({ name: 'billing' }); ${each(`${charge} var last = o.id`)} await tools.release({ name: 'billing', last })`,
  `const api = { call: (step, card) => ${HTTP} }\n${each(through('api.call'))}`,
  `class Api {\n  call(step, card) {\n    return ${HTTP}\n  }\n}\nconst api = new Api()\n${each(through('api.call'))}`,
  `function api<T>(step, card): Promise<T> { return ${HTTP} }\n${each(through('api<void>'))}`,
  `const api = (\n  step,\n  card,\n) => ${HTTP}\n${each(through('api'))}`,
  `async function api(step, card) { await new Promise((go) => setTimeout(go, 1))\n  return ${HTTP}\n}\n${each(through('api'))}`,
])('a retry does not charge after a release, however the two are written: %s', async (source) => {
  expect(await retried(source, /charge (card_301|ord_101)/)).toEqual(REFUSED)
})

test('nor through a skill, nor through a Python function that blocks', async () => {
  const skill = guarded(...['PUT', 'charge', 'DELETE'].map((step) => `await tools.http({ step: '${step}', ...input })`))
  expect(await retried(each('await skill_work({ card: o.card })'), /charge card_301/, { skill })).toEqual(REFUSED)
  const source = `def api(step, card):
  return tools.http(step=step, card=card)
for o in tools.orders()["orders"]:
  api("PUT", o["card"])
  try:
    api("charge", o["card"])
  except Exception:
    pass
  api("DELETE", o["card"])`
  expect(await retried(source, /charge card_301/, { language: 'python' })).toEqual(REFUSED)
})

test("a scout's stand-in for a new reservation is not taken for another order's", async () => {
  const reserve = 'const hold = await tools.reserve({ seat: o.seat })'
  const source = each(guarded(reserve, charge, 'await tools.release({ hold: hold.id })'))
  expect(await retried(source, /reserve 20A|charge card_303/, { stillDown: /reserve 20A/ })).toEqual(REFUSED)
})

test.for([
  `if (o.isVip) await tools.label({ id: o.id, as: 'vip' }); else await tools.label({ id: o.id, as: 'plain' }); ${close}`,
  `for (const as of ['seen', 'paid']) await tools.label({ id: o.id, as }); ${close}`,
  `const { id } = await tools.reserve({ seat: o.seat }); for (const n of [7, 8]) await tools.label({ id, n }); ${close}`,
  `await tools.mail({ id: o.id }); if (o.isVip) await tools.report({ text: o.name + ' was told' }); ${close}`,
  `\n// Call tools.mail() and finally tools.close()\nawait tools.mail({ id: o.id }); ${close}`,
])('a loop with branches or inner loops mends an order: %s', async (body) => {
  expect(await retried(each(body), /close ord_101/)).toEqual({ code: undefined, made: ['close ord_101'] })
})

test('so does a loop in a skill', async () => {
  const skill = each(charge + close)
  const { made } = await retried('await skill_work({})', /charge card_301/, { skill })
  expect(made).toEqual(['charge card_301', 'close ord_101'])
})
