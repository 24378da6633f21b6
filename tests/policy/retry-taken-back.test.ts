import { ToolError } from '@errand/core'
import { createPythonIsolateDriver } from '@errand/isolate-python'
import { afterAll, expect, test } from 'vitest'
import { driver, setUp, tool } from '../setup.ts'

const python = createPythonIsolateDriver()
afterAll(() => python.dispose())

/** Runs a script while one write is refused, and retries it when that works. Gives the writes that the retry made. */
async function retried(source, { down = 'charge 2', fixed = source, language = 'typescript', lost = '' } = {}) {
  const made: string[] = []
  const write = (name) =>
    tool(({ id = 2, step = name }) => {
      if (down.includes(`${step} ${id}`)) throw new ToolError('Down.')
      made.push(`${step} ${id}`)
      if (step === lost) throw new TypeError('fetch failed')
      return { id }
    })
  const names = ['reserve', 'charge', 'release', 'mail', 'report', 'sql']
  const { run } = setUp({
    driver: [driver, python],
    tools: Object.fromEntries(names.map((name) => [name, write(name)])),
  })
  const { runId } = await run(source, { language })
  down = ''
  made.length = 0
  const options = `${language === 'python' ? '#' : '//'} @options: {"retry_of": "${runId}"}`
  const { error } = await run(`${options}\n${fixed}`, { language })
  return { code: error?.code, made }
}

const [reserve, charge, release, mail] = ['reserve', 'charge', 'release', 'mail'].map(
  (name) => `await tools.${name}({ id });`,
)
const once = (body) => `const id = 2; ${body}`
const inTurn = (body, ids = '1, 2, 3') => `for (const id of [${ids}]) try { ${body} } catch {}\n`
const atOnce = (body) => `await Promise.allSettled([1, 2, 3].map(async (id) => { ${body} }));`
const sql = (step) => `await tools.sql({ id, step: '${step}' });`
const REFUSED = { code: 'POLICY_ERROR', made: [] }

const TAKEN_BACK = [
  `${reserve} try { ${charge} } finally { ${release} }`,
  `try { ${reserve} ${charge} } finally { ${release} }`,
  `${reserve} await tools.charge({ id }).finally(() => tools.release({ id }))`,
  `${reserve} try { ${charge} } catch {} ${release}`,
  `${reserve} try { ${charge} } catch { ${release} }`,
  `${reserve} try { if ((await tools.charge({ id })).id !== id) throw 1 } catch { ${release} }`,
  `${reserve} await using seat = { [Symbol.asyncDispose]: () => tools.release({ id }) }; ${charge}`,
  `try { ${charge} } finally { ${release} }`,
  `if (id === 2) ${reserve} try { ${charge} } catch {} if (id === 2) ${release}`,
  `${sql('reserve')} await Promise.allSettled([tools.sql({ id, step: 'charge' })]); ${sql('release')}`,
  `const go = (step) => tools.sql({ id, step }); await go('reserve'); await go('charge').catch(() => {}); await go('release')`,
  `${sql('reserve')} try { ${charge} } finally { ${sql('release')} }`,
  `${sql('reserve')} try { ${sql('charge')} } finally { ${sql('release')} }`,
  `const go = (step) => tools.sql({ id, step }); await go('reserve'); try { await go('charge') } finally { await go('release') }`,
]

test.for([
  ...TAKEN_BACK.flatMap((body) => [once(body), inTurn(body), inTurn(body, '2, 1'), inTurn(body, '1, 2'), atOnce(body)]),
  once(`${reserve} try { ${inTurn(charge)} } finally { ${release} }`),
  `for (const id of [1, 2, 3]) { ${TAKEN_BACK[0]} }`,
  [sql('reserve'), sql('charge'), sql('release')].map(atOnce).join(''),
])('a retry does not charge for a seat that was released: %s', async (source) => {
  expect(await retried(source)).toEqual(REFUSED)
})

test('nor in Python, nor after a slip of the script, nor if the release may have been made', async () => {
  const source = 'await tools.reserve(id=2)\ntry:\n  await tools.charge(id=2)\nfinally:\n  await tools.release(id=2)'
  expect(await retried(source, { language: 'python' })).toEqual(REFUSED)
  const fixed = once(TAKEN_BACK[0])
  expect(await retried(fixed.replace('try {', 'try { oops();'), { fixed })).toEqual(REFUSED)
  for (const handler of ['catch', 'finally'])
    expect(await retried(fixed.replace('finally', handler), { lost: 'release' })).toEqual(REFUSED)
})

test.for(
  [inTurn, (body) => inTurn(body, '2, 1, 3'), (body) => inTurn(body, '1, 3, 2'), atOnce].flatMap((loop) => [
    [loop(charge), ['charge 2']],
    [loop(reserve + charge), ['charge 2']],
    [loop(reserve + charge + mail), ['charge 2', 'mail 2']],
    [loop(sql('reserve') + sql('charge') + sql('mail')), ['charge 2', 'mail 2']],
    [loop(`try { ${charge} } catch {} ${mail}`), ['charge 2']],
    [`await tools.report({}); ${loop(charge + mail)}`, ['charge 2', 'mail 2']],
    [`${loop(charge + mail)} await tools.report({})`, ['charge 2', 'mail 2']],
    [`await tools.reserve({}); ${loop(charge + mail)} await tools.report({ text: 'Done' })`, ['charge 2', 'mail 2']],
    [loop(TAKEN_BACK[0]), ['reserve 2', 'charge 2', 'release 2'], 'reserve 2'],
  ]),
)('a loop that skipped an item mends it: %s', async ([source, made, down]) => {
  expect(await retried(source, { down })).toEqual({ code: undefined, made })
})

test.for([
  [
    reserve + charge + mail,
    'charge 2, charge 4, reserve 5',
    'charge 2, mail 2, charge 4, mail 4, reserve 5, charge 5, mail 5',
  ],
  [reserve + charge + mail, 'mail 1, charge 5', 'mail 1, charge 5, mail 5'],
  [`${reserve + charge} if (id > 2) ${mail}`, 'charge 2', 'charge 2'],
])('so does one whose items differ: %s, with %s refused', async ([body, down, made]) => {
  expect(await retried(inTurn(body, '1, 2, 3, 4, 5'), { down })).toEqual({ code: undefined, made: made.split(', ') })
})

test('a branch is mended beside another that did not wait for it', async () => {
  const branches = [reserve + charge, `${mail} await tools.report({}); await tools.sql({})`]
  const source = once(`await Promise.allSettled([${branches.map((body) => `(async () => { ${body} })()`)}])`)
  expect(await retried(source)).toEqual({ code: undefined, made: ['charge 2'] })
})

test('branches that draw random keys are mended', async () => {
  const source = atOnce((reserve + charge + mail).replaceAll('{ id }', '{ id, key: crypto.randomUUID() }'))
  expect(await retried(source)).toEqual({ code: undefined, made: ['charge 2', 'mail 2'] })
})

test('a loop is mended whatever its texts say, and whichever plain functions it calls', async () => {
  const functions =
    'const sleep = (ms) => new Promise((done) => setTimeout(done, ms))\nconst text = (id) => ["of", "for", "a"][id - 1]\n'
  const body = (reserve + charge + mail).replaceAll('{ id });', '{ id, text: text(id), shop: 7 }); await sleep(1);')
  expect(await retried(functions + inTurn(body))).toEqual({ code: undefined, made: ['charge 2', 'mail 2'] })
})

test('a Python loop mends an item, and one that shares a function among its steps does not charge', async () => {
  const options = { language: 'python' }
  const loop =
    'for id in [1, 2, 3]:\n  await tools.reserve(id=id)\n  try:\n    await tools.charge(id=id)\n  except Exception:\n    pass\n'
  expect(await retried(loop, options)).toEqual({ code: undefined, made: ['charge 2'] })
  const shared = `${loop}  await tools.release(id=id)`.replace(/tools\.(\w+)\(id=id\)/g, 'go(id, "$1")')
  expect(await retried(`async def go(id, step):\n  await tools.sql(id=id, step=step)\n${shared}`, options)).toEqual(
    REFUSED,
  )
})

test('one scout serves for all the items, though their writes pass on answers that it could not know', async () => {
  let [isDown, opened] = [true, 0]
  const counting = { ...driver, open: (options) => ++opened && driver.open(options) }
  const mailed: string[] = []
  const tools = {
    charge: tool(({ id }) => (isDown && id % 2 ? Promise.reject(new ToolError('Down.')) : `receipt-${id}`)),
    mail: tool(({ receipt }) => mailed.push(receipt)),
  }
  const { run } = setUp({ driver: counting, tools })
  const source =
    'for (let id = 0; id < 21; id++) try { await tools.mail({ id, receipt: await tools.charge({ id }) }) } catch {}'
  const { runId } = await run(source)
  isDown = false
  const { status } = await run(`// @options: {"retry_of": "${runId}"}\n${source}`)
  expect([status, new Set(mailed).size, mailed.length, opened]).toEqual(['completed', 21, 21, 3])
})

test('a real answer that changes a write which was made does not let it be made again', async () => {
  let isDown = true
  const paid: number[] = []
  const pay = tool(({ id }) => {
    if (isDown && id === 2) throw new ToolError('Down.')
    paid.push(id)
    return id === 2 ? 'express' : 'plain'
  })
  const { run } = setUp({ tools: { pay } })
  const source = 'let kind = "plain"\nfor (const id of [1, 2, 3]) try { kind = await tools.pay({ id, kind }) } catch {}'
  const { runId } = await run(source)
  isDown = false
  const { error } = await run(`// @options: {"retry_of": "${runId}"}\n${source}`)
  expect([error.code, paid]).toEqual(['POLICY_ERROR', [1, 3, 2]])
})
