/** What Errand's other packages share with core. It is no public API, and may change in any release. */

export { accessPath, nearNames } from './base/names.ts'
export { type Detail, NOTES, tellingFields } from './prompt/gist.ts'
export { jsonOfPayload, payloadOf } from './protocol/host-values.ts'
export { noteOf, oneLine } from './schema/notes.ts'
export { readSchema } from './schema/read-schema.ts'
export { followPointer } from './schema/references.ts'
export { admitsNothing, conjuncts, reachable, type SchemaNode } from './schema/schema-node.ts'
export { isLong } from './schema/server/longs.ts'
export { type ServerInput, serverInput } from './schema/server/server-input.ts'
export { respell } from './schema/spelling.ts'
export { OUTAGE } from './tools/tool.ts'
export { viewOf } from './view/view.ts'
