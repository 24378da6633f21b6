import { setTimeout as delay } from 'node:timers/promises'
import type { Upstream } from '../servers/upstream.ts'

/** A first `npx` download can take longer than a client waits for a list. Such a server is announced when it is up. */
const PATIENCE_MS = 10_000

/** The upstream servers, as far as the model needs to know of them. */
export interface Roster {
  /** Resolves when each has answered or failed, or has had its time. */
  started: Promise<unknown>
  /** Waits for the servers that a script names, and tries those that are down once more. */
  readyFor(code: string): Promise<unknown>
  /** A sentence for each that is not up. */
  notes(): string[]
}

export function createRoster(servers: readonly Upstream[]): Roster {
  const notUp = (): Upstream[] => servers.filter(({ state }) => state !== 'up')
  const connectAll = (some: readonly Upstream[]) => Promise.all(some.map((server) => server.connect()))
  const started = Promise.race([connectAll(servers), delay(PATIENCE_MS, undefined, { ref: false })])
  return {
    started,
    async readyFor(code) {
      await Promise.all([started, connectAll(notUp().filter(({ name }) => code.includes(name)))])
    },
    notes: () =>
      notUp().map(({ name, state }) =>
        state === 'starting'
          ? `The MCP server "${name}" is still starting.`
          : `The MCP server "${name}" is not running, so its tools are unavailable. It is being reconnected; the gateway's log has the reason.`,
      ),
  }
}
