import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'

test.each(['orders', 'custom-code-tool', 'activity-log'])(
  'the script of the %s example passes',
  { timeout: 60_000 },
  async (name) => {
    const preload = new URL('./with-checker.ts', import.meta.url).href
    const example = `${import.meta.dirname}/../../../examples/${name}.ts`
    const { stdout } = await promisify(execFile)(process.execPath, ['--import', preload, example])
    expect(stdout.match(/^verdict: .*/gm)).toEqual(['verdict: passed'])
  },
)
