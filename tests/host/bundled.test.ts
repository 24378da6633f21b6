import { spawnSync } from 'node:child_process'
import { buildSync } from 'esbuild'
import { describe, expect, test } from 'vitest'

describe.each([
  ['@errand/isolate-node', 'createNodeIsolateDriver'],
  ['@errand/isolate-python', 'createPythonIsolateDriver'],
  ['@errand/typecheck', 'createTypeChecker'],
])('%s', (name, create) => {
  test.each(['esm', 'cjs'] as const)('bundled as %s, says what to mark as external', (format) => {
    const stdin = { contents: `import { ${create} } from '${name}'\n${create}()`, resolveDir: import.meta.dirname }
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
    expect(stderr).toMatch(new RegExp(`^Error: .*Mark ${name} as external`, 'm'))
  })
})
