export type { McpClient, McpToolDefinition } from './tools/client.ts'
export { type McpToolMap, mcpTools } from './tools/mcp-tools.ts'
export type { InvalidTool } from './tools/sieve.ts'
export { MCP_PROGRESS, type McpProgress, type McpToolsOptions } from './tools/tool.ts'
