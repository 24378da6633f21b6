import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { expect, test } from 'vitest'
import { directChat, directGenerate, directStream, withAiSdkTools, withTanStackTools } from './examples/direct.ts'
import { aiSdkModel } from './models/ai-sdk.ts'
import { run, Script } from './models/script.ts'
import { tanStackModel } from './models/tanstack.ts'
import { createShop } from './shop.ts'

const describeSdk = (name) => [{ id: 'call_0', name: 'describe_sdk', input: { name } }]

test("TanStack AI's chat takes the tools as they are, and streams the events", async () => {
  const code = 'console.log(strings.hi); return [await external_double({ n: 21 }), await external_whoami()]'
  const script = new Script(describeSdk('double'), [run(code, { strings: { hi: 'Hello' } })], 'Done.')
  const chunks = await Array.fromAsync(directChat(withTanStackTools, tanStackModel(script), 'Go.', { user: 'ada' }))
  expect(script.views).toMatchObject([expect.stringContaining('Doubles a number.'), { result: [42, 'ada'] }])

  const custom = chunks.filter(({ type }) => type === 'CUSTOM')
  expect(custom).toMatchObject([
    { name: 'code_mode:execution_started', value: { source: code, toolCallId: 'call_1' } },
    { name: 'code_mode:console', value: { message: 'Hello' } },
    { name: 'code_mode:external_call', value: { tool: 'double', parentId: 'call_1', input: { n: 21 } } },
    { name: 'doubled', value: { n: 21 } },
    { name: 'code_mode:external_result', value: { tool: 'double', resultBytes: 2 } },
    { name: 'code_mode:external_call', value: { tool: 'whoami' } },
    { name: 'code_mode:external_result', value: { tool: 'whoami' } },
    { name: 'code_mode:execution_finished', value: { status: 'completed' } },
  ])
  expect(custom[4].value.result).toBeUndefined()
})

test("TanStack AI's stream has a call's event while the call is still under way", async () => {
  const { codeMode, events } = createShop({ driver: createQuickJSIsolateDriver() })
  const script = new Script([run('await tools.wait()')], 'Done.')
  for await (const chunk of directChat(codeMode, tanStackModel(script), 'Go.', { user: 'ada' })) {
    if (chunk.name === 'code_mode:external_call') break
  }
  expect(events.map(({ type }) => type).slice(0, 2)).toEqual(['code_mode:execution_started', 'code_mode:external_call'])
  expect(events.some(({ error }) => error?.code === 'TIMEOUT')).toBe(false)
  await codeMode.dispose()
})

test.each([
  ['generateText', directGenerate],
  ['streamText', directStream],
])("the AI SDK's %s takes the tools as they are", async (_, loop) => {
  const code = `const refused = await tools.countTo({ n: 101 }).catch((error) => error.name)
    return { ...(await tools.callId()), count: await tools.countTo({ n: 3 }), refused, hi: strings.hi }`
  const script = new Script(describeSdk('callId'), [run(code, { strings: { hi: 'Hello' } })], 'Done.')
  await loop(withAiSdkTools, aiSdkModel(script), 'Go.')
  expect(script.requests[0].system).toBe(withAiSdkTools.systemPrompt)
  expect(script.views).toMatchObject([
    expect.stringContaining("This call's id."),
    { result: { toolCallId: expect.any(String), aborted: false, count: 3, refused: 'ApprovalRequired', hi: 'Hello' } },
  ])
})
