/** Times a large spec through each step that a user waits for: `node bench/load.ts SPEC`. */
import { createCodeMode } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { openapiTools } from '@errand/openapi'

const [path] = process.argv.slice(2)
if (!path) {
  console.error('Give the path of a spec, such as generated/api.github.com.json from the @octokit/openapi package.')
  process.exit(2)
}

async function timed<T>(step: string, work: () => T): Promise<Awaited<T>> {
  const start = performance.now()
  const result = await work()
  console.log(`${(performance.now() - start).toFixed(0).padStart(6)} ms  ${step}`)
  return result
}

const tools = await timed('openapiTools, from the file', () => openapiTools(path, { practice: true }))
const all = Object.values(tools).flatMap((group) => Object.values(group))
const driver = createQuickJSIsolateDriver()
const codeMode = await timed('createCodeMode', () => createCodeMode({ driver, tools }))
const prompt = await timed('the system prompt', () => codeMode.systemPrompt)
for (const step of ['a first run, which searches', 'a second run, which searches']) {
  const run = await timed(step, () => codeMode.run('return sdk.search("list issues")'))
  if (run.status !== 'completed') throw new Error(JSON.stringify(run))
}
await timed('every schema', () => all.map((tool) => [tool.inputSchema(), tool.outputSchema()]))
await timed('every sample', () => Promise.all(all.map((tool) => tool.sample())))
console.log(`${all.length} operations, and a prompt of ${prompt.length} characters`)
await driver.dispose()
