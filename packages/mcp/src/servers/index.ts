export type { HttpServerEntry, ServerEntry, StdioServerEntry } from './connection.ts'
export { Upstream, type UpstreamOptions } from './upstream.ts'
