import type { CodeMode } from '@errand/core'
import type { Tool } from '@modelcontextprotocol/server'

export const RUN_CODE = 'run_code'

const SESSION = {
  type: 'string',
  description: 'To load what an earlier script stored: the session that its reply gave.',
}

/** The gateway's two tools. The prompt is in the description, since many clients show a server's instructions to nobody. */
export function listingFor(
  { tool, describeTool, systemPrompt }: CodeMode,
  { languages, notes, takesSession }: { languages: string[]; notes: string[]; takesSession: boolean },
): Tool[] {
  const language = { type: 'string', enum: languages, description: `Default: ${languages[0]}.` }
  const properties = { ...tool.jsonSchema.properties, language, ...(takesSession && { session: SESSION }) }
  // Some clients cut a long description short, so its start says where the rest can be had.
  const opening = `${tool.description} ${describeTool.name} finds any tool and gives its types.`
  return [
    {
      name: RUN_CODE,
      title: 'Run a script',
      description: [opening, ...notes, systemPrompt.replaceAll(tool.name, RUN_CODE)].join('\n'),
      inputSchema: { ...tool.jsonSchema, type: 'object', properties },
      annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true },
    },
    {
      name: describeTool.name,
      title: 'Find tools for a script',
      description: describeTool.description,
      inputSchema: { ...describeTool.jsonSchema, type: 'object' },
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
  ]
}
