import { randomUUID } from 'node:crypto'
import { type CodeModeOptions, createCodeMode } from '@errand/core'
import { type CallToolResult, ProtocolError, ProtocolErrorCode, Server } from '@modelcontextprotocol/server'
import { IMPLEMENTATION } from '../implementation.ts'
import type { Upstream } from '../servers/upstream.ts'
import { listingFor, RUN_CODE } from './listing.ts'
import { textReply } from './reply.ts'
import { createRoster } from './roster.ts'
import { createRunCode, type RunContext } from './run-code.ts'

export interface GatewayOptions extends Omit<CodeModeOptions, 'approve' | 'sessionId' | 'contextSchema'> {
  /** The servers behind `tools`. The gateway waits for them to start, and names those that are down. */
  servers?: readonly Upstream[]
  /** A sentence that names the setting that would let a tool run, for when the client cannot ask the user. */
  howToAllow?(tool: string): string
}

/** Code mode as an MCP server, for `serveStdio` and `serveHttp`. */
export interface Gateway {
  /**
   * A server for one connection, with a session that ends with it.
   * @param stateless It serves a single request, as on protocol 2026-07-28 over HTTP.
   */
  createServer(options?: { stateless?: boolean }): Server
  /** Resolves when each server has answered or failed, or has had its time. No script runs before that. */
  started: Promise<unknown>
  /** Each is called when the description of `run_code` may have changed. */
  listeners: Set<() => void>
  /** Aborts the runs under way, and stops the drivers. */
  dispose(): Promise<void>
}

const byDefault = (tool: string): string => `The host can allow it by setting needsApproval to false for ${tool}.`

/** Offers any number of tools to an MCP client as two: `run_code` and `describe_sdk`. */
export function createGateway({ servers = [], howToAllow = byDefault, ...options }: GatewayOptions): Gateway {
  const codeMode = createCodeMode<RunContext>({ ...options, approve: (call) => call.context.approve(call) })
  const { describeTool } = codeMode
  const languages = [options.driver].flat().map(({ language }) => language)
  const roster = createRoster(servers)
  const runCode = createRunCode(codeMode, roster, howToAllow)

  const listeners = new Set<() => void>()
  const announce = (): void => {
    for (const listener of listeners) listener()
  }
  void roster.started.then(() => {
    for (const server of servers) server.listeners.add(announce)
  })

  async function describe(args: object): Promise<CallToolResult> {
    await roster.started
    return textReply([await describeTool.execute(args), ...roster.notes()].join('\n\n'))
  }

  function createServer({ stateless = false } = {}): Server {
    const sessionId = stateless ? undefined : randomUUID()
    const server = new Server(IMPLEMENTATION, {
      capabilities: { tools: { listChanged: true } },
      requestState: { verify: runCode.verifyPause },
    })
    const tellClient = (): void => void server.sendToolListChanged().catch(() => {})

    server.setRequestHandler('tools/list', async () => {
      await roster.started
      if (sessionId && server.transport) listeners.add(tellClient)
      return { tools: listingFor(codeMode, { languages, notes: roster.notes(), takesSession: stateless }) }
    })
    server.setRequestHandler('tools/call', ({ params: { name, arguments: args = {} } }, request) => {
      const capabilities = server.getClientCapabilities()
      if (name === RUN_CODE) return runCode.handle(args, { request, capabilities, sessionId })
      if (name === describeTool.name) return describe(args)
      const message = `There is no tool named ${name}. There are ${RUN_CODE} and ${describeTool.name}.`
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, message)
    })
    server.onclose = () => {
      listeners.delete(tellClient)
      // A session that is left behind expires by itself.
      if (sessionId) codeMode.endSession(sessionId).catch(() => {})
    }
    return server
  }

  return {
    createServer,
    started: roster.started,
    listeners,
    async dispose() {
      for (const server of servers) server.listeners.delete(announce)
      await codeMode.dispose()
    },
  }
}
