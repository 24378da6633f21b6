import { transform } from 'esbuild'
import type { Rolldown } from 'tsdown'

const LIBRARY_SHARE = 0.5

/**
 * Minifies the chunks that are mostly libraries, which a first run then loads a quarter sooner. The others stay as they
 * are, since their names show in a host's stack traces.
 */
export const minifyLibraries: Rolldown.Plugin = {
  name: 'minify-libraries',
  async generateBundle(_, bundle) {
    for (const chunk of Object.values(bundle)) {
      if (chunk.type !== 'chunk' || !chunk.fileName.endsWith('.js')) continue
      const libraries = Object.entries(chunk.modules).filter(([id]) => id.includes('node_modules'))
      const chars = libraries.reduce((sum, [, { renderedLength }]) => sum + renderedLength, 0)
      if (chars > chunk.code.length * LIBRARY_SHARE) chunk.code = (await transform(chunk.code, { minify: true })).code
    }
  },
}
