import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { expect, test } from 'vitest'

const core = new URL('../../packages/core/', import.meta.url)

test('core, with all that it depends on, imports nothing from Node or from an agent framework', async () => {
  const { exports } = JSON.parse(readFileSync(new URL('package.json', core), 'utf8'))
  const entryPoints = Object.values<string>(exports).map((path) => fileURLToPath(new URL(path, core)))
  // For a browser, an import of Node's fails the build.
  const { metafile } = await build({
    entryPoints,
    bundle: true,
    platform: 'browser',
    format: 'esm',
    outdir: 'none',
    write: false,
    metafile: true,
  })
  const inputs = Object.keys(metafile.inputs)
  expect(inputs.length).toBeGreaterThan(3)
  expect(
    inputs.filter((path) =>
      /node_modules\/(ai|@ai-sdk|@tanstack|@?openai|@?langchain|@anthropic-ai)\/|^\(disabled\)/.test(path),
    ),
  ).toEqual([])
})
