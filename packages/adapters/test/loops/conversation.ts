import type { CodeMode, Decision, PendingApproval } from '@errand/core'
import type { Script } from '../models/script.ts'

/** What the examples in docs/frameworks.md take as given. Each loop here holds one of them. */
export interface Conversation {
  codeMode: CodeMode<{ user: string }>
  script: Script
  question: string
  context: { user: string }
  signal: AbortSignal
  ask(approvals: PendingApproval[]): Promise<Record<string, Decision>>
  stream?: boolean
}
