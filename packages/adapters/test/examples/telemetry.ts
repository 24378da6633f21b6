import { withTelemetry } from '@errand/adapters/otel'
import { type CodeModeEvent, createCodeMode, defineTool } from '@errand/core'
import { z } from 'zod'
import { driver } from '../shop.ts'

const tools = { ping: defineTool({ description: 'Answers.', inputSchema: z.object({}), execute: () => 'pong' }) }

export function traced() {
  const codeMode = createCodeMode(withTelemetry({ driver, tools }, { recordInputs: true }))
  return codeMode
}

export function listening(print: (line: string) => void) {
  function onEvent(event: CodeModeEvent): void {
    if (event.type === 'code_mode:external_call') print(`${event.tool}(${event.summary})`)
    if (event.type === 'code_mode:execution_finished') print(event.status)
  }
  const codeMode = createCodeMode({ driver, tools, onEvent })
  return codeMode
}

// The context and the tools keep their types through `withTelemetry`.
createCodeMode(
  withTelemetry({
    driver,
    contextSchema: z.object({ user: z.string() }),
    // @ts-expect-error The context has no such field.
    enabled: ({ context }) => context.admin,
    // @ts-expect-error The output is a string.
    tools: { ping: { tool: tools.ping, onOutput: ({ output }) => output.toFixed() } },
  }),
)
