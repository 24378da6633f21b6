import type { Rolldown } from 'tsdown'

const EXPORTED_PATTERN = /^export const (\w+) = \/(.*\\p\{.+)\/u;$/gm

/**
 * The check of an international host name has patterns of Unicode properties that take 2 ms to load, and few hosts ever use it. This compiles
 * each at its first `test`, which is all that the library asks of them.
 */
export const deferIdnPatterns: Rolldown.Plugin = {
  name: 'defer-idn-patterns',
  transform(code, id) {
    if (!id.endsWith('idn-properties.js')) return null
    return code.replace(EXPORTED_PATTERN, (_, name, source) => {
      const pattern = `(${name}Pattern ??= new RegExp(${JSON.stringify(source)}, 'u'))`
      return `let ${name}Pattern; export const ${name} = { test: (text) => ${pattern}.test(text) };`
    })
  },
}
