import type { ScriptCase } from '../script-case.ts'

const SLEEP = 'const sleep = (ms: number) => new Promise((r) => setTimeout(r, ms))\n'
const undone = { code: 'DETACHED_CALL', says: 'await' } as const

/** Scripts that return with something still pending: work that they forgot, or a loser that they are right to leave. */
// biome-ignore format: a table, with one case a line
export const pendingCases: ScriptCase[] = [
  { name: 'forEach that waits on load', source: '\n;[1, 2].forEach(async (id) => {\n  if (!(await load("k"))) await tools.invoice({ id })\n})\nreturn "sent"', ...undone, line: 2 },
  { name: 'forEach that waits on sdk', source: '[1].forEach(async (id) => { await sdk.list(); await tools.invoice({ id }) })\nreturn "sent"', ...undone },
  { name: 'forEach that sleeps first', source: `${SLEEP};[1, 2].forEach(async (id) => {\n  await sleep(50)\n  await tools.invoice({ id })\n})\nreturn "sent"`, ...undone, line: 2, effects: [] },
  { name: 'forEach that only fills a list', source: `${SLEEP}const all: number[] = []\n;[1].forEach(async (n) => { await sleep(5); all.push(n) })\nreturn all`, ...undone },
  { name: 'a function that is not awaited is named', source: `${SLEEP}async function sendAll() { await sleep(50); await tools.invoice({ id: 1 }) }\n\nsendAll().catch(console.error)\nreturn "sent"`, ...undone, says: 'while sendAll was', line: 4 },
  { name: 'a method that is not awaited', source: `${SLEEP}class Job { async #wait() { await sleep(50) } start() {\n  this.#wait() } }\nnew Job().start()\nreturn 1`, ...undone, line: 3 },
  { name: 'a chain on load', source: 'load("k").then(() => tools.invoice({ id: 1 }))\nreturn "sent"', ...undone },
  { name: 'a chain on a timer', source: `${SLEEP}sleep(50).then(() => sleep(50)).then(() => tools.invoice({ id: 1 }))\nreturn "sent"`, ...undone, calls: [] },
  { name: 'a timer that would call', source: '\nsetTimeout(() => tools.invoice({ id: 1 }), 60000)\nreturn 1', ...undone, line: 2, calls: [] },
  { name: 'a timer that would store', source: 'setTimeout(() => store("k", 1), 50)\nreturn 1', ...undone },
  { name: 'an interval with work left', source: 'const ids = [1, 2]\nsetInterval(() => ids.length && tools.invoice({ id: ids.pop() }), 50)\nreturn 1', ...undone },
  { name: 'a timeout made by hand', source: 'const within = (call, ms) => new Promise((resolve, reject) => { setTimeout(reject, ms, "late"); call.then(resolve, reject) })\nreturn within(tools.hang(), 1).catch((why) => why)', result: 'late' },
  { name: 'a promise that resolves before its calls', source: 'await new Promise((resolve) => { tools.hang().then(() => {}); resolve(1) })\nreturn 1', ...undone },
  { name: 'a timer that resolves before its calls', source: 'await new Promise((resolve) => setTimeout(() => { tools.hang().then(() => {}); resolve(1) }, 1))\nreturn 1', ...undone },
  { name: 'a write before an unrelated race', source: 'tools.hang()\nawait Promise.race([tools.slow({ ms: 1 }), tools.slow({ ms: 2000 })])\nreturn "sent"', ...undone, line: 1 },
  { name: 'a forEach between a loser and its race', source: 'const loser = (async () => { await tools.hang() })()\n;[1].forEach(async () => { await tools.hang() })\nawait Promise.race([loser, tools.stock()])\nreturn 1', ...undone, line: 2 },
  { name: 'a write beside a rejected Promise.all', source: 'tools.hang()\ntry { await Promise.all([tools.slow({ ms: 2000 }), tools.invoice({ id: 4 })]) } catch {}\nreturn 1', ...undone, line: 1 },
  { name: "a winner's forgotten call", source: 'await Promise.race([(async () => { tools.hang() })(), tools.slow({ ms: 2000 })])\nreturn 1', ...undone },
  { name: "a forgotten function that shares a loser's timer", source: `${SLEEP}const gate = sleep(2000)\n;[1].forEach(async (id) => { await gate; await tools.invoice({ id }) })\nreturn Promise.race([gate, tools.stock()])`, ...undone },
  { name: 'an idle timer and interval', source: 'let n = 0\nsetTimeout(() => { console.log("slow"); throw new Error("late") }, 60000)\nsetInterval(() => n++, 1000)\n;(function tick() { setTimeout(tick, 1000) })()\nreturn n', result: 0, logs: [] },
  { name: 'a watchdog with nothing to report', source: 'let done = false\nsetTimeout(() => done || tools.invoice({ id: 1 }), 60000)\nawait tools.stock()\ndone = true\nreturn 1', result: 1 },
  { name: 'timeouts of every make', source: `${SLEEP}const late = async () => { await sleep(9000); throw new Error("late") }\nconst { promise, reject } = Promise.withResolvers()\nsetTimeout(reject, 9000)\nconst unused = sleep(9000)\nfor (const timeout of [late(), promise, sleep(9000).then(() => tools.invoice({ id: 1 })), new Promise((_, no) => setTimeout(no, 9000))]) await Promise.race([tools.stock(), timeout])\nreturn new Promise((yes, no) => { sleep(9000).then(no); setTimeout(no, 9000); tools.stock().then(yes, no) })`, result: { count: 7 } },
  { name: 'losers of every make', source: `${SLEEP}const early = tools.hang()\nearly.catch(() => {})\nconst shared = tools.hang()\nconst o = { async m() { await null; const a = tools.hang(), b = tools.hang(); await a; await b } }\nasync function* pages() { await sleep(1); yield await tools.hang() }\nconst losers = [early, o.m(), (async () => await shared)(), (async () => tools.hang())(), Array.fromAsync(pages()), sdk.call("hang"), Promise.allSettled([tools.hang().finally(() => {})]), new Promise((r) => tools.hang().then((v) => r(v))), new Promise(async (r) => r(await tools.hang()))]\nreturn Promise.race([...losers, sleep(50).then(() => "timed out")])`, result: 'timed out' },
  { name: 'jobs made before their Promise.all', source: 'const jobs = [1, 4].map(async (id) => { try { await tools.invoice({ id: 4 }) } catch {} await tools.invoice({ id }); await tools.hang() })\nreturn Promise.all(jobs).catch(() => "caught")', result: 'caught' },
  { name: 'error dropped by a promise of its own', source: 'new Promise((yes, no) => tools.invoice({ id: 4 }).then(yes, no))\nawait tools.slow({ ms: 30 })\nreturn 1', code: 'SCRIPT_ERROR', line: 1 },
  { name: 'error dropped by an alias of Promise', source: 'const P = Promise\nnew P((yes, no) => tools.invoice({ id: 4 }).then(yes, no))\nawait tools.slow({ ms: 30 })\nreturn 1', code: 'SCRIPT_ERROR' },
  { name: 'error dropped by a subclass of Promise', source: 'class P extends Promise<unknown> {}\nP.resolve(tools.invoice({ id: 4 })).then(() => {})\nawait tools.slow({ ms: 30 })\nreturn 1', code: 'SCRIPT_ERROR' },
  { name: "loser of a subclass's race", source: 'class P extends Promise<unknown> {}\nreturn P.race([tools.slow({ ms: 1 }), tools.slow({ ms: 2000 })])', result: 1 },
  { name: 'error dropped by Promise.resolve', source: 'Promise.resolve(tools.invoice({ id: 4 }))\nawait tools.slow({ ms: 30 })\nreturn 1', code: 'SCRIPT_ERROR' },
  { name: 'error dropped by a function that calls itself', source: 'await (async function again(n) { if (n) again(0); else await tools.invoice({ id: 4 }) })(1)\nawait tools.slow({ ms: 30 })\nreturn 1', code: 'SCRIPT_ERROR' },
  { name: 'error dropped by a generator', source: 'async function* g() { yield tools.invoice({ id: 4 }) }\ng().next()\nawait tools.slow({ ms: 30 })\nreturn 1', code: 'SCRIPT_ERROR' },
]
