import type { Group } from '../models/providers.ts'

export const MODES = ['code', 'direct'] as const
export type Mode = (typeof MODES)[number]

/** One call that the model made. */
export interface Exchange {
  tool: string
  input: unknown
  output?: unknown
  /** `invalid`: no such tool, or arguments outside its schema. `outage`: a failure that the task planned. */
  failure?: { kind: 'invalid' | 'outage' | 'thrown'; message: string }
}

export interface Turn {
  text: string
  exchanges: Exchange[]
  /** `null` if the provider did not say. */
  usage: { input: number; output: number } | null
}

export interface Transcript {
  system?: string
  prompt: string
  turns: Turn[]
}

export interface Telemetry {
  turns: number
  /** The calls that the model made. */
  toolCalls: number
  /** The calls that reached the shop, from scripts or directly. */
  shopCalls: number
  executeCalls: number
  successfulExecuteCalls: number
  compileFailures: number
  runtimeFailures: number
  redundantSchemaChecks: number
  timeToFirstTokenMs: number | null
  wallMs: number
  /** Summed over all turns. `null` if any turn's are unknown. */
  tokens: { input: number; output: number; total: number } | null
  /** Right, with no compile or runtime failure on the way. */
  firstTry: boolean
}

/** How one attempt at a task went. */
export interface Outcome {
  task: string
  mode: Mode
  /** The model's last message. */
  report: string
  correct: boolean
  /** Why it is not correct. */
  fault?: string
  /** Why the run stopped before the model had finished. */
  error?: { kind: 'provider' | 'timeout' | 'turn-limit'; message: string }
  telemetry: Telemetry
}

export interface Run extends Outcome {
  /** Names the run's files, and sorts in the order of running. */
  id: string
  model: string
  group: Group
  repeat: number
}

/** What a capture set out to do, and how far it got. */
export interface Plan {
  startedAt: string
  models: string[]
  tasks: string[]
  repeats: number
  /** Why a model was left out or left off, by its id. */
  unavailable: Record<string, string>
  finished: boolean
}
