import type { ToolBinding } from '../tools/binding.ts'
import type { Answer, Call } from './call.ts'
import type { CallInfo } from './hooks.ts'
import type { CallScope } from './scope.ts'

/** A call on its way through the dispatcher. Its signal aborts only when the run ends. */
export interface Flight {
  call: Call
  binding: ToolBinding
  info: CallInfo
  scope: CallScope
  /** When its tool began. */
  startedAt?: number
}

/** How a call ended: the answer for a script, the value or exception for a parent tool, and the output's size as JSON. */
export type Outcome = Answer & { output?: unknown; thrown?: unknown; chars?: number; bytes?: number }
