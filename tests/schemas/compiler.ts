import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

const tsc = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc')

/** Compiles the sources together under `strict`, with the DOM's globals, and gives the errors of each. */
export function compile(sources: string[]): string[][] {
  const folder = mkdtempSync(join(tmpdir(), 'errand-types-'))
  try {
    for (const [index, source] of sources.entries()) writeFileSync(join(folder, `${index}.ts`), source)
    const compilerOptions = { strict: true, noEmit: true, types: [], target: 'es2023', moduleDetection: 'legacy' }
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }))
    const { stdout, stderr } = spawnSync(process.execPath, [tsc, '--pretty', 'false'], {
      cwd: folder,
      encoding: 'utf8',
    })
    const lines = stdout.split('\n').filter((line) => /^\S/.test(line))
    if (stderr || lines.some((line) => !/^\d+\.ts/.test(line))) throw new Error(stdout + stderr)
    return sources.map((_, index) => lines.filter((line) => line.startsWith(`${index}.ts(`)))
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** Makes a source a module, so that its names are its own. */
export const isolated = (source: string): string => `${source}\nexport {}\n`
