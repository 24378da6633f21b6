import type { ScriptCase } from '../script-case.ts'

/** Tool calls: in parallel, failing, and left behind. */
// biome-ignore format: a table, with one case a line
export const callCases: ScriptCase[] = [
  { name: 'wide fan-out is queued', source: 'return (await Promise.all(Array.from({ length: 100 }, () => tools.slow({ ms: 50 })))).length', result: 100, withinMs: 1500 },
  { name: 'no argument', source: 'return (await tools.stock()).count', result: 7 },
  { name: 'race leaves a loser', source: 'return await Promise.race([tools.slow({ ms: 1 }), tools.slow({ ms: 2000 })])', result: 1, withinMs: 1500 },
  { name: 'forEach with async', source: '[1, 2].forEach(async () => { await tools.slow({ ms: 200 }) })\nreturn "done"', code: 'DETACHED_CALL', says: 'await' },
  { name: 'failure keeps its evidence', source: 'for (const id of [1, 2, 3, 4, 5]) {\n  console.log("sending", { id })\n  await tools.invoice({ id })\n}', code: 'SCRIPT_ERROR', line: 3, hides: 'hunter2', calls: ['ok', 'ok', 'ok', 'error'], logs: [1, 2, 3, 4].map((id) => `sending {"id":${id}}`) },
  { name: 'bad input names the field', source: 'try { await tools.invoice({ id: "1" } as any) } catch (e: any) { return /\\bid\\b/.test(e.message) }', result: true, effects: [] },
  { name: 'misspelt tool', source: 'return await tools.stok({})', code: 'SCRIPT_ERROR', says: 'stock' },
  { name: 'approval with nobody to ask', source: 'try { await tools.refund({ id: 1 }) } catch { return "refused" }', result: 'refused', effects: [] },
  { name: 'both ways to call', source: 'return [(await external_stock()).count, "stock" in tools, "nope" in tools]', result: [7, true, false] },
  { name: 'misspelt global', source: 'return await external_stok({})', code: 'SCRIPT_ERROR', says: 'tools.stock' },
  { name: 'error classes', source: 'const caught = (p: Promise<unknown>) => p.catch((e) => e)\nreturn [await caught(tools.invoice({ id: 4 })) instanceof ToolError, await caught(tools.invoice({} as any)) instanceof ValidationError, await caught((tools as any).nope()) instanceof ToolNotFound, await caught(tools.refund({ id: 1 })) instanceof ApprovalRequired]', result: [true, true, true, true], calls: ['error', 'error', 'error', 'declined'] },
  { name: 'call in the final turn never starts', source: '\ntools.invoice({ id: 1 })\nreturn 1', code: 'DETACHED_CALL', line: 2, calls: ['cancelled'], effects: [] },
  { name: 'rejected Promise.all excuses the rest', source: 'try { await Promise.all([tools.hang(), tools.invoice({ id: 4 })]) } catch { return "caught" }', result: 'caught', calls: ['unknown', 'error'] },
  { name: 'Promise.any excuses the rest', source: 'return await Promise.any([tools.invoice({ id: 4 }), tools.slow({ ms: 20 }), tools.hang()])', result: 20 },
  { name: 'a race excuses no later call', source: 'await Promise.race([tools.stock(), tools.hang()])\ntools.stock()\nreturn 1', code: 'DETACHED_CALL', line: 2 },
  { name: 'dropped rejection', source: 'tools.invoice({ id: 4 })\nawait tools.slow({ ms: 30 })\nreturn "fine"', code: 'SCRIPT_ERROR', line: 1 },
  { name: 'rejection dropped in an async function', source: '[4].forEach(async (id) => {\n  await tools.invoice({ id }).then((x) => x).finally(() => {})\n})\nawait tools.slow({ ms: 30 })\nreturn "fine"', code: 'SCRIPT_ERROR', line: 2 },
  { name: 'rejection handled late', source: 'const early = tools.invoice({ id: 4 })\nawait tools.slow({ ms: 30 })\ntry { await early } catch ({ name }: any) { return name }', result: 'ToolError' },
  { name: 'rejection handled by allSettled', source: 'return (await Promise.allSettled([4, 1].map(async (id) => tools.invoice({ id })))).map((r) => r.status)', result: ['rejected', 'fulfilled'] },
  { name: 'sdk.call does not throw', source: 'return [await sdk.call("stock", {}), (await sdk.call("invoice", { id: 4 })).success]', result: [{ success: true, content: { count: 7 } }, false] },
  { name: 'sdk counts as no call', source: 'await sdk.list()\nawait sdk.describe("stock")\nawait tools.stock()\nreturn sdk.budget().maxCalls', result: { used: 1, limit: 1000, remaining: 999 }, calls: ['ok'] },
  { name: 'too many calls', source: 'await Promise.all(Array.from({ length: 1001 }, () => tools.stock()))', code: 'LIMIT_EXCEEDED', says: 'maxCalls is 1000' },
  { name: "a script's own error, dropped in an async callback", source: '[1].forEach(async () => {\n  const r: any = await tools.stock()\n  r.a.b\n})\nawait tools.slow({ ms: 30 })\nreturn "fine"', code: 'SCRIPT_ERROR', line: 3 },
  { name: 'rejection rethrown and dropped', source: 'async function f() { try { await tools.invoice({ id: 4 }) } catch (e) { throw e } }\nf()\nawait tools.slow({ ms: 30 })\nreturn "fine"', code: 'SCRIPT_ERROR', line: 1 },
  { name: 'error in an async executor', source: 'await new Promise(async () => { throw new Error("inside") })', code: 'SCRIPT_ERROR', says: 'inside' },
  { name: 'rejection handled in unusual ways', source: 'const bad = () => tools.invoice({ id: 4 })\nawait new Promise((r) => bad().then(r, r))\nawait new Promise((r) => bad().catch(r))\nawait bad().then(() => {}).catch(async (e) => { throw new Error(e) }).finally(() => {}).catch(() => {})\ntry { await bad() } finally { return 1 }', result: 1 },
  { name: 'Promise.any with every call failed', source: '\nawait Promise.any([tools.invoice({ id: 4 })])', code: 'SCRIPT_ERROR', says: 'invoice failed', line: 2 },
  { name: "a loser's later calls are excused", source: 'const loser = async () => { await tools.slow({ ms: 20 }); await tools.hang() }\nawait Promise.race([loser(), tools.stock()])\nawait tools.slow({ ms: 200 })\nreturn "won"', result: 'won' },
]
