import type { Rolldown } from 'tsdown'

/** The check of sucrase's options, and what only other options than those of `src/script/strip.ts` would reach. */
const NEEDLESS = [
  'Options',
  'CJSImportProcessor',
  'parser/plugins/flow',
  'parser/plugins/jsx/index',
  'transformers/CJSImportTransformer',
  'transformers/FlowTransformer',
  'transformers/JestHoistTransformer',
  'transformers/JSXTransformer',
  'transformers/NumericSeparatorTransformer',
  'transformers/OptionalCatchBindingTransformer',
  'transformers/OptionalChainingNullishTransformer',
  'transformers/ReactDisplayNameTransformer',
  'transformers/ReactHotLoaderTransformer',
]

/** sucrase takes whatever follows `yield` on its line for an operand, so that `[yield]` and `f(yield)` do not parse. */
const YIELD = {
  module: 'parser/traverser/expression',
  from: 'function parseYield() {\n  next();\n  if (!match(tt.semi) &&',
  to: 'function parseYield() {\n  next();\n  if (![tt.semi, tt.parenR, tt.bracketR, tt.comma, tt.colon, tt._in].some(match) &&',
}

/** `src/engine/compile-inline.ts` puts an accessor in the way of this field. A class field would step around it. */
const READING = { module: 'parser/tokenizer/state', from: '{this.end = 0}', to: '{this.end = 0}' }

/** This loop takes 3 ms, in the host and in each worker. */
const TABLE = {
  module: 'parser/util/identifier',
  from: 'for (let i = 128; i < 65536; i++) {\n  IS_IDENTIFIER_CHAR[i] = 1;\n}',
  to: 'IS_IDENTIFIER_CHAR.fill(1, 128);',
}

/** Only other options would call for a helper, and looking for one takes a tenth of a small script's compiling. */
const HELPERS = { module: 'HelperManager', from: 'Object.entries(HELPERS)', to: '[]' }

const EDITS = [YIELD, READING, TABLE, HELPERS]

const moduleOf = (id: string): string | undefined =>
  /\/sucrase\/dist\/esm\/(.+)\.js$/.exec(id.replaceAll('\\', '/'))?.[1]

/**
 * Empties the third of sucrase that removing types has no use for, which the host and each worker would load as they
 * start, and makes the edits above. The build fails if a new version of sucrase leaves an edit with nothing to match.
 */
export function editSucrase(): Rolldown.Plugin {
  const unmatched = new Set([...NEEDLESS, ...EDITS.map(({ module }) => module)])
  return {
    name: 'edit-sucrase',
    transform(code, id) {
      const module = moduleOf(id)
      if (module && NEEDLESS.includes(module)) {
        unmatched.delete(module)
        const functions = code.match(/^export function \w+/gm) ?? []
        return ['export default class {}', ...functions.map((opening) => `${opening}() {}`)].join('\n')
      }
      const edit = EDITS.find((each) => each.module === module)
      if (!edit || code.split(edit.from).length !== 2) return null
      unmatched.delete(edit.module)
      return code.replace(edit.from, edit.to)
    },
    buildEnd(error) {
      if (error || !unmatched.size) return
      this.error(`These edits to sucrase matched nothing: ${[...unmatched].join(', ')}. Update build/edit-sucrase.ts.`)
    },
  }
}
