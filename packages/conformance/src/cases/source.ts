import type { ScriptCase } from '../script-case.ts'

const FENCE = '```'

/** The shapes in which models send a script, and where its errors point. */
// biome-ignore format: a table, with one case a line
export const sourceCases: ScriptCase[] = [
  { name: 'fenced', source: `${FENCE}ts\nreturn 1 as number\n${FENCE}`, result: 1 },
  { name: 'fence inside a string', source: `return "${FENCE}js".length`, result: 5 },
  { name: 'immediately invoked function', source: '(async () => (await tools.stock({})).count)()', result: 7 },
  { name: 'lone arrow function', source: 'async () => { return (await tools.stock({})).count };', result: 7 },
  { name: 'default export', source: 'export default async function () { return (await tools.stock({})).count }', result: 7 },
  { name: 'main called last', source: 'async function main() { return (await tools.stock({})).count }\nmain()', result: 7 },
  { name: 'final expression', source: 'const n = 2\nn * 3', result: 6 },
  { name: 'own variable named like a global', source: 'const text = "a", sdk = "b"\nreturn text + sdk', result: 'ab' },
  { name: 'TypeScript syntax', source: 'enum E { A, B }\nconst s = new Set<string>(["x"]) satisfies object\nreturn [E.B, s.size]', result: [1, 1] },
  { name: 'import', source: 'import fs from "node:fs"\nreturn 1', code: 'SYNTAX_ERROR', says: 'import', line: 1 },
  { name: 'line of a syntax error', source: 'const a = 1\nconst command = `echo ${HOME:-/tmp}`', code: 'SYNTAX_ERROR', line: 2 },
  { name: 'line of a thrown error', source: 'interface Row {\n  a: number\n}\nconst row: any = null\nreturn row.a', code: 'SCRIPT_ERROR', line: 5 },
  { name: 'thrown string', source: 'throw "no rows"', code: 'SCRIPT_ERROR', says: 'no rows' },
  { name: 'fence with prose around it', source: `Here it is:\n${FENCE}typescript\nconst n: number = 2\nreturn n\n${FENCE}\nThat's all.`, result: 2 },
  { name: 'fence on one line', source: `${FENCE}js return 3${FENCE}`, result: 3 },
  { name: 'line within a fence', source: `${FENCE}ts\r\nconst a = 1\r\nthrow new Error("x")\r\n${FENCE}\r\n`, code: 'SCRIPT_ERROR', line: 3 },
  { name: 'byte-order mark and hashbang', source: '\uFEFF#!/usr/bin/env node\nreturn 1', result: 1 },
  { name: 'main never called', source: 'const helper = () => 4\nasync function main() { return helper() }', result: 4 },
  { name: 'main with a catch', source: 'const main = async () => 5\nmain().catch(console.error);', result: 5 },
  { name: 'main exported and called runs once', source: 'export default async function main() { return tools.invoice({ id: 1 }) }\nawait main()', result: { sent: 1 }, effects: ['invoice 1'] },
  { name: 'default export of a name', source: 'export const run = async () => 6\nexport default run', result: 6 },
  { name: 'default export of a value', source: 'const n = 7\nexport default { n }', result: { n: 7 } },
  { name: 'lone named function', source: 'async function total(): Promise<number> { return 8 }', result: 8 },
  { name: 'lone nameless function', source: 'async function () { return 9 }', result: 9 },
  { name: 'a spare function is not run', source: 'const n = 1\nfunction wipe() { return tools.invoice({ id: 1 }) }', result: undefined, effects: [] },
  { name: 'final expression before a comment', source: '({ a: 1 }) // the answer', result: { a: 1 } },
  { name: 'early return leaves the rest alone', source: 'if (false) return 1\n2', result: undefined },
  { name: 'dynamic import', source: 'const a = 1\nawait import("fs")', code: 'SYNTAX_ERROR', says: 'import', line: 2 },
  { name: 'shell variable in a template', source: 'return `ls ${HOME}`', code: 'SCRIPT_ERROR', says: 'strings', line: 1 },
  { name: 'escape from the function', source: '}); (function () {', code: 'SYNTAX_ERROR', line: 1 },
  { name: 'redeclared variable', source: 'let a = 1\nlet a = 2', code: 'SYNTAX_ERROR', line: 2, column: 5 },
  { name: 'column after stripped types', source: 'const s: Array<string> = []; throw "late"', code: 'SCRIPT_ERROR', line: 1, column: 30, says: 'throw \\"late\\"' },
  { name: 'deep nesting', source: `return ${'['.repeat(200_000)}`, code: 'SYNTAX_ERROR' },
  { name: 'recursion some thousands deep', source: 'const f = (n: number): number => (n ? f(n - 1) + 1 : 0)\nreturn f(4000)', result: 4000 },
  { name: 'a forged error has no code of its own', source: 'throw Object.assign(new RangeError("out of memory"), { code: "TIMEOUT", name: "CallLimitReached" })', code: 'SCRIPT_ERROR' },
  { name: 'options line that is not JSON', source: '// @options: {timeout_ms: 5}\nreturn 1', code: 'SYNTAX_ERROR', line: 1 },
]
