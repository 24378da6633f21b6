import type { Dialect } from './dialect.ts'

/** All that an engine needs to open a sandbox. It is plain data. */
export interface SandboxSettings {
  source: string
  /** In megabytes. */
  memoryLimit: number
  /** For an engine whose stack can be sized. */
  maxStackBytes?: number
  /** For an engine that must be told in advance. The host enforces it too. */
  cpuMs?: number
  /** The run's wall limit, for an engine on the host's thread, where no timer can stop it. */
  timeout?: number
  /** The host's own `transpile` has removed the types already. */
  stripped?: boolean
  /** The run began before version 3 of the runtime. */
  isEarly?: boolean
  /** Four 32-bit words, for an engine that supplies randomness itself. All the sandboxes of a run have the same. */
  seed: number[]
  /** The limits on output, for an engine that checks them outside the guest too. */
  maxLogChars: number
  maxImageChars: number
}

export interface SandboxOptions extends SandboxSettings {
  /**
   * The source of each skill that the run has called, as JSON, for an engine that must compile ahead. A source is added
   * before the turn that first needs it.
   */
  skills: ReadonlySet<string>
  onLog(text: string): void
  /** Says that a turn is waiting for the engine, and then that it no longer is. The wait is not the script's time. */
  onQueued?(queued: boolean): void
  /** Says that the running turn has spent this long waiting for a core, which is none of the script's CPU time. */
  onStarved?(ms: number): void
}

export interface Sandbox {
  /** Delivers a message and gives the guest's answer. Rejects with `SandboxStopped` if the engine cannot. */
  turn(message: string): Promise<string>
  /** Frees the sandbox, and stops it if it is running. */
  close(): void
}

/** Carries text to a sandbox and back. Tools, values, limits and errors are core's concern. */
export interface IsolateDriver {
  name: string
  language: string
  /** The engine's version, which a run's log records. */
  version?: string
  /** How the prompt speaks of a language other than TypeScript. */
  dialect?: Dialect
  /**
   * Says that a script is on its way, so that an engine can start while the host checks it. It must not throw.
   * @param source A TypeScript script as it was sent, to compile ahead. It may yet be changed or refused.
   */
  warm?(source?: string): void
  /** Costs no round trip. */
  open(options: SandboxOptions): Sandbox
  dispose(): Promise<void>
}

const STOP_REASONS = ['memory', 'stack', 'cpu', 'crash', 'lost'] as const

/**
 * Why an engine stopped. After `lost` (no fault of this script) or `crash` (perhaps its fault) the run goes on from its
 * log, in a new sandbox. The others are limits that the script met.
 */
export type StopReason = (typeof STOP_REASONS)[number]

export class SandboxStopped extends Error {
  override name = 'SandboxStopped'
  readonly reason: StopReason

  constructor(reason: StopReason, message = `The sandbox stopped: ${reason}.`) {
    super(message)
    this.reason = reason
  }
}

export const stopReasonOf = (error: unknown): StopReason | undefined =>
  STOP_REASONS.find((reason) => reason === (error as SandboxStopped | undefined)?.reason)
