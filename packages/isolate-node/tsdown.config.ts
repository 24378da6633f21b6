import { defineConfig } from 'tsdown'
import { base } from '../../tsdown.base.ts'

export default defineConfig({ ...base, entry: ['src/index.ts', 'src/child.ts', 'src/watchdog.ts', 'src/transpile.ts'] })
