import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { runCommand } from '../../src/command.ts'
import { type Answer, type Request, startLoopback } from './server.ts'

export const script = (code: string) => ({ calls: [{ name: 'execute_typescript', input: { code } }] })
export const marks = (mark: number, summary = 'Fine.') => ({
  text: JSON.stringify({
    accuracy: mark,
    comprehensiveness: mark,
    typescriptQuality: mark,
    codeModeEfficiency: mark,
    summary,
  }),
})
export const isJudge = ({ tools }: Request) => tools.length === 0
export const inCode = ({ tools }: Request) => tools.includes('execute_typescript')

/** Solves single-lookup from what the tools really answer, and gives full marks as a judge. */
export function competent(request: Request): Answer {
  if (isJudge(request)) return marks(10)
  const email = /[\w.]+@example\.com/.exec(request.results.join())?.[0]
  if (email) return { text: `Found it.\n\`\`\`json\n{"email": "${email}"}\n\`\`\`` }
  return inCode(request)
    ? script("const customer: { email: string } = await tools.getCustomer({ id: 'C217' })\nreturn customer.email")
    : { calls: [{ name: 'getCustomer', input: { id: 'C217' } }] }
}

/** The command, with a loopback server for every provider and a folder of its own. It sees none of the real environment. */
export async function openBench(answer: Parameters<typeof startLoopback>[0] = competent) {
  const server = await startLoopback(answer)
  const out = mkdtempSync(join(tmpdir(), 'models-eval-'))
  const interrupt = new AbortController()
  onTestFinished(() => {
    server.close()
    rmSync(out, { recursive: true })
  })
  const read = (file: string) => readFileSync(join(out, readdirSync(out).sort().at(-1) as string, file), 'utf8')

  return {
    ...server,
    out,
    read,
    interrupt: () => interrupt.abort(),
    results: () => JSON.parse(read('results.json')),
    async run(line: string) {
      const argv = [...line.split(' '), '--out', out, ...(line.includes('--tasks') ? [] : ['--tasks', 'single-lookup'])]
      const printed = { stdout: '', stderr: '' }
      const code = await runCommand(argv, {
        env: server.env,
        signal: interrupt.signal,
        stdout: (text) => (printed.stdout += text),
        stderr: (text) => (printed.stderr += text),
      })
      return { code, ...printed }
    },
  }
}
