import { jsonOfPayload, payloadOf } from '@errand/core/internal'

/** JSON for a browser, by the value rule. A tool may give a BigInt or a cycle, on which `JSON.stringify` would throw. */
export const toJson = (value: unknown): string => jsonOfPayload(payloadOf(value))
