import type { ErrorCode } from '@errand/core'

export interface Runaway {
  name: string
  source: string
  /** It must end with one of these. */
  codes: ErrorCode[]
  logs?: string[]
}

const MEMORY: ErrorCode[] = ['MEMORY_LIMIT']
const TIME: ErrorCode[] = ['TIMEOUT', 'CPU_LIMIT']

/** Scripts that never end, or take all the memory they can. */
// biome-ignore format: a table, with one case a line
export const runaways: Runaway[] = [
  { name: 'growing array', source: 'const a = []\nwhile (true) a.push({ i: a.length, s: "row " + a.length })', codes: MEMORY },
  { name: 'huge fill', source: 'return new Array(2e8).fill(0).length', codes: MEMORY },
  { name: 'growing Map', source: 'const m = new Map()\nfor (let i = 0; ; i++) m.set(i, i)', codes: MEMORY },
  { name: 'growing object', source: 'const o: any = {}\nfor (let i = 0; ; i++) o["k" + i] = i', codes: MEMORY },
  { name: 'huge Array.from', source: 'return Array.from({ length: 1e9 }, (_, i) => i).length', codes: MEMORY },
  { name: 'piled buffers', source: 'const a = []\nwhile (true) a.push(new Uint8Array(2e6).fill(1))', codes: MEMORY },
  { name: 'endless recursion', source: 'const f = (n: number): number => f(n + 1) + 1\nreturn f(0)', codes: ['SCRIPT_ERROR'] },
  { name: 'promise nobody resolves', source: 'await new Promise(() => {})', codes: ['STALLED'] },
  { name: 'tool that never answers', source: 'await tools.hang({})', codes: ['TIMEOUT'] },
  { name: 'loop after an await', source: 'await tools.stock({})\nconsole.log("before")\nwhile (true) {}', codes: TIME, logs: ['before'] },
  { name: 'backtracking pattern', source: 'return /^(a+)+$/.test("a".repeat(40) + "b")', codes: TIME },
  { name: 'log flood', source: 'for (;;) console.log("x".repeat(1000))', codes: TIME },
  { name: 'one huge buffer', source: 'return new Uint8Array(1e9).length', codes: MEMORY },
  { name: 'endless promise jobs', source: 'for (;;) await null', codes: TIME },
  { name: 'source that is slow to parse', source: `return ${'<T>('.repeat(40)}1${')'.repeat(40)}`, codes: [...TIME, 'SYNTAX_ERROR'] },
]
