import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import * as esbuild from 'esbuild'
import * as vite from 'vite'
import { afterAll, expect, test } from 'vitest'
import { createApplication } from './application.ts'

const { root, remove } = createApplication({
  'main.js': `import { createCodeMode } from '@errand/core'
    import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
    createCodeMode({ driver: createQuickJSIsolateDriver() }).run('return 6 * 7').then((run) => console.log(run.result))`,
})
afterAll(remove)

const run = (file) => promisify(execFile)(process.execPath, [join(root, file)])
const bundle = (outfile, options) =>
  esbuild.build({
    absWorkingDir: root,
    entryPoints: ['main.js'],
    outfile,
    bundle: true,
    platform: 'node',
    logLevel: 'silent',
    ...options,
  })

test.each([
  ['esm', 'mjs'],
  ['cjs', 'cjs'],
])(
  'bundled by esbuild as %s, it says what to mark as external, and that works',
  async (format, extension) => {
    await bundle(`out/whole.${extension}`, { format })
    await expect(run(`out/whole.${extension}`)).rejects.toThrow('--external:@errand/isolate-quickjs')

    await bundle(`out/apart.${extension}`, { format, external: ['@errand/isolate-quickjs'] })
    expect((await run(`out/apart.${extension}`)).stdout).toContain('42')
  },
  60_000,
)

test("it works in Vite's server build, which says what to do if it is made to bundle everything", async () => {
  const build = (outDir, ssr) =>
    vite.build({ root, configFile: false, logLevel: 'silent', ssr, build: { ssr: 'main.js', outDir } })
  await build('plain', {})
  expect((await run('plain/main.js')).stdout).toContain('42')
  await build('whole', { noExternal: true })
  await expect(run('whole/main.js')).rejects.toThrow('ssr.external')
}, 60_000)
