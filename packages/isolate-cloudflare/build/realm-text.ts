import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import type { Rolldown } from 'tsdown'

const ID = 'realm:main'

/** Resolves `realm:main` to the text of `src/realm/main.ts`, bundled. */
export const realmText: Rolldown.Plugin = {
  name: 'realm-text',
  resolveId: (id) => (id === ID ? `\0${id}` : null),
  async load(id) {
    if (id !== `\0${ID}`) return null
    const { outputFiles } = await build({
      entryPoints: [fileURLToPath(new URL('../src/realm/main.ts', import.meta.url))],
      external: ['cloudflare:workers', './program.json'],
      bundle: true,
      minify: true,
      format: 'esm',
      write: false,
    })
    return `export default ${JSON.stringify(outputFiles[0]?.text)}`
  },
}
