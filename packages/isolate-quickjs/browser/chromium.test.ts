import { copyFileSync, existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { conformanceCases } from '@errand/conformance'
import * as esbuild from 'esbuild'
import { chromium } from 'playwright-core'
import * as vite from 'vite'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { createPageApplication } from './page.ts'

vi.setConfig({ testTimeout: 120_000, hookTimeout: 60_000 })

/** The cases that a browser cannot do, each with its reason. */
const beyondBrowsers = {
  'script: recursion some thousands deep': "a Web Worker's native stack is small, and a page cannot size it",
}

const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync)
if (!executablePath) throw new Error('Install chromium, or set CHROMIUM to its path.')

const browser = await chromium.launch({
  executablePath,
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ],
})
const { root, remove } = createPageApplication()
const plain = { root, configFile: false, logLevel: 'error' } as const

/** The page's zone and language are not a script's. */
async function visit(server) {
  const page = await browser.newPage({ timezoneId: 'Asia/Tokyo', locale: 'de-DE' })
  await page.goto(server.resolvedUrls.local[0])
  await page.waitForFunction(() => window.run)
  return page
}
const run = (page, source) => page.evaluate((source) => window.run(source), source)

await vite.build(plain)
const server = await vite.preview({ ...plain, preview: { port: 0 } })
const page = await visit(server)

afterAll(async () => {
  await browser.close()
  await server.close()
  remove()
})

for (const { name } of conformanceCases) {
  if (!(name in beyondBrowsers)) test(name, () => page.evaluate((name) => window.conform(name), name))
}

test('the page has no special headers, and answers clicks while a script loops for ever', async () => {
  expect(await page.evaluate('crossOriginIsolated')).toBe(false)
  await page.evaluate(`new Promise((looping) => {
    window.abort = new AbortController()
    const onEvent = ({ type }) => type === 'code_mode:console' && looping()
    window.endless = run('console.log("looping"); for (;;) {}', { signal: abort.signal, onEvent })
  })`)
  for (let click = 0; click < 3; click++) await page.click('button')
  expect(await page.textContent('button')).toBe('3')
  expect(await run(page, 'return 1')).toMatchObject({ result: 1 })
  expect(await page.evaluate('abort.abort(), endless')).toMatchObject({ error: { code: 'ABORTED' } })
})

test('more scripts wait at once than a page can have WebAssembly memories', async () => {
  const results = await page.evaluate(`Promise.all(Array.from({ length: 500 }, async (_, n) =>
    (await run('globalThis.n = ' + n + '; await tools.slow({ ms: 1000 }); return n')).result))`)
  expect(results).toEqual(Array.from({ length: 500 }, (_, n) => n))
})

test('recursion some hundreds deep works', async () => {
  expect(await run(page, 'const f = (n) => (n ? f(n - 1) + 1 : 0)\nreturn f(500)')).toMatchObject({ result: 500 })
})

test('it works under a strict Content Security Policy', async () => {
  const headers = { 'Content-Security-Policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" }
  const strict = await vite.preview({ ...plain, preview: { port: 0, headers } })
  onTestFinished(() => strict.close())
  expect(await run(await visit(strict), 'return (await tools.stock()).count')).toMatchObject({ result: 7 })
})

test("it works on Vite's development server", async () => {
  const development = await (await vite.createServer({ ...plain, server: { port: 0 } })).listen()
  onTestFinished(() => development.close())
  expect(await run(await visit(development), 'return 6 * 7')).toMatchObject({ result: 42 })
})

test('bundled by esbuild, it says which entry points to add, and they work', async () => {
  const bundle = (entryPoints) =>
    esbuild.build({
      absWorkingDir: root,
      entryPoints,
      outdir: 'out',
      bundle: true,
      format: 'esm',
      loader: { '.wasm': 'copy' },
    })
  await bundle(['main.js'])
  copyFileSync(join(root, 'index.html'), join(root, 'out/index.html'))
  const files = await vite.preview({ ...plain, build: { outDir: 'out' }, preview: { port: 0 } })
  onTestFinished(() => files.close())
  const page = await visit(files)

  const { error } = await run(page, 'return 6 * 7')
  const named = [...error.message.matchAll(/([\w-]+)=(@errand\/[\w/.-]+\w)/g)]
  await bundle(Object.fromEntries(named.map(([, name, entry]) => [name, entry])))
  expect(await run(page, 'return 6 * 7')).toMatchObject({ result: 42 })
})
