/** Preloaded into a program, this gives it a core whose `createCodeMode` checks every script, and prints each verdict. */
import { registerHooks } from 'node:module'
import * as core from '@errand/core'
import { createTypeChecker } from '@errand/typecheck'

export * from '@errand/core'

const checker = createTypeChecker({ timeout: 30_000, onSkip: (reason) => console.log(`verdict: ${reason}`) })

async function check(script) {
  const problem = await checker(script)
  console.log(`verdict: ${problem?.message ?? 'passed'}`)
  return problem
}

export const createCodeMode = (options) => core.createCodeMode({ ...options, check })

registerHooks({
  resolve: (specifier, context, next) =>
    specifier === '@errand/core' && context.parentURL?.includes('/examples/')
      ? { url: import.meta.url, shortCircuit: true }
      : next(specifier, context),
})
