import { createCodeMode, generateTypeStubs, toolsToBindings } from '@errand/core'
import { driver } from '../setup.ts'

export const stubsOf = (tool: object, options = {}) =>
  generateTypeStubs(toolsToBindings({ f: { execute() {}, ...tool } }, ''), options)

/** Runs a script and gives its result. */
export async function resultOf(tools: any, source: string, options = {}): Promise<any> {
  const run = await createCodeMode({ driver, tools, timeout: 60_000, ...options }).run(source)
  if (run.status !== 'completed') throw new Error(JSON.stringify(run.status === 'failed' ? run.error : run))
  return run.result
}

/** Calls a tool of this schema with each value in a script's array. Gives `true`, or why the value was refused. */
export const verdicts = (inputSchema: object, values: string | unknown[]): Promise<(true | string)[]> =>
  resultOf(
    { f: { inputSchema, execute: () => true } },
    `const values = ${typeof values === 'string' ? values : `JSON.parse(${JSON.stringify(JSON.stringify(values))})`}
    return Promise.all(values.map((value) => tools.f(value).catch((error) => error.message.replace(/^.*?not valid: /, ''))))`,
  )

export const object = (properties: object, more = {}) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  ...more,
})
