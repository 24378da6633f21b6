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

/** Empties the third of sucrase that removing types has no use for. The host and each worker would load it as they start. */
export const leanSucrase: Rolldown.Plugin = {
  name: 'lean-sucrase',
  transform(code, id) {
    if (!NEEDLESS.some((name) => id.replaceAll('\\', '/').endsWith(`/sucrase/dist/esm/${name}.js`))) return null
    const functions = code.match(/^export function \w+/gm) ?? []
    return ['export default class {}', ...functions.map((opening) => `${opening}() {}`)].join('\n')
  },
}
