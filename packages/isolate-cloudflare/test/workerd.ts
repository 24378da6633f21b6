import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { build } from 'esbuild'
import { convertV4MiniflareOptions, Miniflare } from 'miniflare'

const { resolve } = createRequire(import.meta.url)
const configPath = resolve('@errand/isolate-cloudflare/wrangler.json')
const config = JSON.parse(readFileSync(configPath, 'utf8'))

export const TOKEN = 'a-token-for-tests'

/** Real workerd, with the shipped configuration's date and bindings, and no compatibility flag. */
async function start(modules, bindings) {
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      cf: false,
      telemetry: { enabled: false },
      host: '127.0.0.1',
      compatibilityDate: config.compatibility_date,
      workerLoaders: Object.fromEntries(config.worker_loaders.map(({ binding }) => [binding, {}])),
      modulesRoot: '/',
      modules,
      bindings,
    }),
  )
  const url = await miniflare.ready
  /** Calls a function that a Worker of `workers/` serves. */
  async function call(name, input?) {
    const response = await fetch(new URL(name, url), { method: 'POST', body: JSON.stringify(input ?? null) })
    if (!response.ok) throw new Error(await response.text())
    return response.json()
  }
  return { url, call, stop: () => miniflare.dispose() }
}

export function startShippedWorker(bindings: object = { ERRAND_TOKEN: TOKEN }) {
  const contents = readFileSync(join(dirname(configPath), config.main), 'utf8')
  return start([{ type: 'ESModule', path: '/worker.js', contents }], bindings)
}

/** Bundles an application as wrangler does. An import of anything of Node's fails here. */
export async function startSource(contents) {
  const wasm = '@errand/isolate-quickjs/quickjs.wasm'
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
    external: ['cloudflare:workers', wasm],
    write: false,
  })
  return start(
    [
      { type: 'ESModule', path: '/main.js', contents: outputFiles[0].text },
      { type: 'CompiledWasm', path: `/${wasm}`, contents: readFileSync(resolve(wasm)) },
    ],
    {},
  )
}

export const startApplication = (entry) => startSource(`export { default } from '${entry}'`)
