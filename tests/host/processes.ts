import { execFile, execFileSync } from 'node:child_process'
import { promisify } from 'node:util'

export const programPath = (name) => `${import.meta.dirname}/programs/${name}.mjs`

/** Runs one of `programs/` as a host of its own, and gives the JSON that it prints. */
export async function runProgram(name, args: string[], env = {}) {
  const { stdout } = await promisify(execFile)(process.execPath, [programPath(name), ...args], {
    env: { ...process.env, ...env },
  })
  return JSON.parse(stdout)
}

/** The live child processes of one of ours. */
export function childrenOf(parent: number): number[] {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' }).split('\n')
  return rows
    .map((row) => row.trim().split(/\s+/))
    .filter(
      ([, ppid, state, ...args]) =>
        Number(ppid) === parent && !state.startsWith('Z') && args.at(-1).endsWith('child.js'),
    )
    .map(([pid]) => Number(pid))
}

export function isAlive(pid: number): boolean {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,stat='], { encoding: 'utf8' })
  return new RegExp(`^\\s*${pid}\\s+[^Z\\s]`, 'm').test(rows)
}
