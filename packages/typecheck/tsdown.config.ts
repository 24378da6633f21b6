import { defineConfig } from 'tsdown'
import { base } from '../../tsdown.base.ts'

export default defineConfig([
  { ...base, entry: { index: 'src/index.ts' } },
  // To import the compiler from an ES module, Node would first search all 9 MB of it for exports.
  { ...base, entry: { 'errand-checker': 'src/worker.ts' }, format: 'cjs', dts: false },
])
