import type { CodeMode, FrameworkCallOptions, ModelView } from '@errand/core'
import {
  type Instructions,
  jsonSchema,
  type LanguageModel,
  type ModelMessage,
  type Tool,
  type ToolResultPart,
} from 'ai'
import { captionOf, moveImages } from './shared/late-images.ts'
import { type Output, textOf, textPart, toContent } from './shared/output.ts'
import { createResume, type History, type Resume } from './shared/pauses.ts'
import { type AdapterOptions, DESCRIBE, EXECUTE, prepare, type StrictTool, strictTools } from './shared/tools.ts'

export type { Resumed } from './shared/pauses.ts'
export type { AdapterOptions }

export interface AiSdkAdapter<Context> {
  tools: { execute_typescript: Tool<unknown, ModelView>; describe_sdk: Tool<unknown, string> }
  /**
   * Makes a `prepareStep` that adds the prompt for the tools that are enabled at each step, and passes on the step's
   * `runtimeContext` as the context.
   * @param otherTools The names of your own tools that stay active in a step where code mode is not enabled.
   */
  prepareStep<const Name extends string = never>(otherTools: readonly Name[]): PrepareStep<Name>
  /** For `stopWhen`: a script of the last step waits for approval. */
  hasPaused(loop: { steps: { toolResults: { toolName: string; output: unknown }[] }[] }): boolean
  resume: Resume<ModelMessage, Context>
}

type PrepareStep<Name> = <ToolsContext>(step: {
  model: LanguageModel
  messages: ModelMessage[]
  initialInstructions: Instructions | undefined
  runtimeContext: unknown
  toolsContext: ToolsContext
}) => Promise<{
  instructions: Instructions
  messages?: ModelMessage[]
  activeTools?: readonly Name[]
  toolsContext: ToolsContext
}>

function toModelOutput(output: Output): ToolResultPart['output'] {
  const value = toContent(output, textPart, ({ data, mimeType }) => ({
    type: 'file' as const,
    data: { type: 'data' as const, data },
    mediaType: mimeType,
  }))
  return typeof value === 'string' ? { type: 'text', value } : { type: 'content', value }
}

const toTool = <Result extends Output>({ description, schema, call }: StrictTool<Result>) => ({
  description,
  inputSchema: jsonSchema(schema),
  execute: (input: unknown, options: FrameworkCallOptions) => call(input, options),
  toModelOutput: ({ output }: { output: Result }) => toModelOutput(output),
})

/** Marks a `toolsContext` whose entries came from an earlier step's `runtimeContext`, and not from the application. */
const FROM_RUNTIME = Symbol('from runtimeContext')

/** `convertToModelMessages` keeps a result as JSON unless it is given the tools. */
const textOfOutput = (output: ToolResultPart['output']): string =>
  output.type === 'json' ? JSON.stringify(output.value) : 'value' in output ? textOf(output.value) : ''

const history: History<ModelMessage> = {
  results: (messages) =>
    messages
      .flatMap((message) => (message.role === 'tool' ? message.content : []))
      .flatMap((part) =>
        part.type === 'tool-result' && part.toolName === EXECUTE
          ? { holder: part, text: textOfOutput(part.output) }
          : [],
      ),
  rewrite: (messages, views) =>
    messages.map((message) => {
      if (message.role !== 'tool') return message
      const content = message.content.map((part) => {
        const view = views.get(part)
        return view ? { ...part, output: toModelOutput(view) } : part
      })
      return { ...message, content }
    }),
}

/** The AI SDK's providers for Chat Completions write a tool result's images as text. */
const takesOnlyText = (model: LanguageModel): boolean => typeof model === 'object' && model.provider.endsWith('.chat')

const withImagesMoved = (messages: ModelMessage[]): ModelMessage[] =>
  moveImages(
    messages,
    (message) => message.role === 'tool',
    (message) => {
      const shown: ModelMessage[] = []
      const content = message.content.map((part) => {
        if (part.type !== 'tool-result' || part.toolName !== EXECUTE || part.output.type !== 'content') return part
        const images = part.output.value.filter((each) => each.type === 'file')
        shown.push({ role: 'user', content: [textPart(captionOf(part.toolCallId)), ...images] })
        return { ...part, output: toModelOutput(textOfOutput(part.output)) }
      })
      return [{ ...message, content }, ...shown]
    },
  )

/** Text is joined, because some providers take only one system message. Messages keep their provider options. */
function withPrompt(prompt: string, own: Instructions = ''): Instructions {
  const content = typeof own === 'string' ? [own, prompt].filter(Boolean).join('\n\n') : prompt
  return [typeof own === 'string' ? [] : own, content ? { role: 'system' as const, content } : []].flat()
}

/** Fits code mode to the AI SDK's `generateText`, `streamText` and `ToolLoopAgent`. */
export function forAiSdk<Context>(
  codeMode: CodeMode<Context>,
  options: AdapterOptions<NoInfer<Context>> = {},
): AiSdkAdapter<Context> {
  const [run, describe] = strictTools(codeMode, options)
  return {
    tools: { execute_typescript: toTool(run), describe_sdk: toTool(describe) },
    prepareStep:
      (otherTools) =>
      async ({ model, messages, initialInstructions, runtimeContext, toolsContext }) => {
        const entries = toolsContext as Record<PropertyKey, unknown>
        const own = entries[FROM_RUNTIME] ? undefined : entries[EXECUTE]
        const context = own ?? runtimeContext
        const { tool, systemPrompt } = await prepare(codeMode, options, context)
        return {
          instructions: withPrompt(systemPrompt, initialInstructions),
          toolsContext: { ...toolsContext, [EXECUTE]: context, [DESCRIBE]: context, [FROM_RUNTIME]: own === undefined },
          ...(takesOnlyText(model) && { messages: withImagesMoved(messages) }),
          ...(!tool && { activeTools: otherTools }),
        }
      },
    hasPaused: ({ steps }) =>
      !!steps
        .at(-1)
        ?.toolResults.some(({ toolName, output }) => toolName === EXECUTE && (output as ModelView).pendingApprovals),
    resume: createResume(codeMode, options, history),
  }
}
