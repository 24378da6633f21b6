import { fileURLToPath } from 'node:url'
import { defineConfig } from 'tsdown'
import { base, bundledLicences } from '../../tsdown.base.ts'
import { deferIdnPatterns } from './build/defer-idn-patterns.ts'
import { editSucrase } from './build/edit-sucrase.ts'
import { guestBundles } from './build/guest-bundles.ts'
import { minifyLibraries } from './build/minify-libraries.ts'

// The parsers and schema converters are bundled: as their own packages they are hundreds of files, and loading those
// would take longer than all the rest of a first run.
export default defineConfig({
  ...base,
  platform: 'neutral',
  entry: {
    index: 'src/index.ts',
    driver: 'src/driver/index.ts',
    engine: 'src/engine/index.ts',
    internal: 'src/internal.ts',
  },
  plugins: [
    guestBundles,
    editSucrase(),
    deferIdnPatterns,
    minifyLibraries,
    bundledLicences(['node_modules/@noble/hashes', 'node_modules/@ungap/structured-clone', 'node_modules/papaparse']),
  ],
  alias: { 'zod/v3': fileURLToPath(new URL('src/schema/convert/zod3-kinds.ts', import.meta.url)) },
  deps: { onlyBundle: false },
  outputOptions: {
    codeSplitting: { groups: [{ name: 'converters', test: /node_modules.(?:zod|@valibot|@cfworker)/ }] },
  },
  inputOptions: { resolve: { mainFields: ['module', 'main'] } },
})
