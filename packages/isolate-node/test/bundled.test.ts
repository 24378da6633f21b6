import { spawnSync } from 'node:child_process'
import { buildSync } from 'esbuild'
import { expect, test } from 'vitest'

test.each(['esm', 'cjs'] as const)(
  'bundled as %s, the driver says what to mark as external',
  (format) => {
    const contents = "import { createNodeIsolateDriver } from '@errand/isolate-node'\ncreateNodeIsolateDriver()"
    const stdin = { contents, resolveDir: import.meta.dirname }
    const { outputFiles } = buildSync({
      stdin,
      bundle: true,
      platform: 'node',
      format,
      write: false,
      logLevel: 'silent',
    })
    const type = `--input-type=${format === 'esm' ? 'module' : 'commonjs'}`
    const { stderr } = spawnSync(process.execPath, [type], { input: outputFiles[0].text, encoding: 'utf8' })
    expect(stderr).toMatch(/^Error: .*Mark @errand\/isolate-node as external/m)
  },
  30_000,
)
