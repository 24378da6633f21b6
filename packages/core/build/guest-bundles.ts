import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import type { Rolldown } from 'tsdown'

const PREFIX = 'guest:'

async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: {
      contents: `import exported from './${entry}.ts'; result = exported`,
      resolveDir: fileURLToPath(new URL('../src/guest', import.meta.url)),
    },
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2023',
    ignoreAnnotations: true,
    write: false,
  })
  return `(function(driverEngine){"use strict";let result;${outputFiles[0]?.text}return result})`
}

/** Resolves `guest:name` to the text of `src/guest/name.ts`, bundled as a function of the engine. */
export const guestBundles: Rolldown.Plugin = {
  name: 'guest-bundles',
  resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
  async load(id) {
    if (!id.startsWith(`\0${PREFIX}`)) return null
    return `export default ${JSON.stringify(await bundle(id.slice(PREFIX.length + 1)))}`
  },
}
