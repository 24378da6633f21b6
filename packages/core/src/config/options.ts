import type { Awaitable } from '../base/awaitable.ts'
import type { Limits } from '../base/limits.ts'
import type { Approve } from '../calls/decisions.ts'
import type { Hooks } from '../calls/hooks.ts'
import type { IsolateDriver } from '../driver/seam.ts'
import type { CodeModeEvent } from '../log/events.ts'
import type { RankTools } from '../prompt/lookup.ts'
import type { Position } from '../protocol/messages.ts'
import type { TypedSchema } from '../schema/types.ts'
import type { Shapes } from '../shapes/shapes.ts'
import type { Store } from '../store/store.ts'
import type { ToolBinding } from '../tools/binding.ts'
import type { Enabled, Skill, ToolEntry, Tools } from '../tools/tool.ts'

/** Looks a script over before it runs. An answer ends the run with `TYPE_ERROR`. It must keep a deadline of its own. */
export interface Check {
  (script: {
    /** Out of its fences, with each line and column as sent. */
    source: string
    language: string
    /** The same array for as long as the tools are the same. */
    bindings: readonly ToolBinding[]
    namespace: string
    signal: AbortSignal
  }): Awaitable<({ message: string } & Partial<Position>) | undefined>
  dispose?(): Promise<void>
}

/** Removes the types from a script. With a source map, errors have the lines of the source as it was sent. */
export type Transpile = (source: string) => Awaitable<string | { code: string; map?: string }>

/** Saves an output that is too large for the model, and says where. */
export type Spill = (text: string, about: { runId: string; sessionId?: string }) => Awaitable<string>

/** It is `Checked`, and lets the compiler infer `Given` from the value. */
type Inferring<Given, Checked> = [Given] extends [never] ? Given : Checked

export interface CodeModeOptions<Context = unknown, Declared = unknown, Given = unknown> {
  /** One driver, or one for each language. The first gives the default language. */
  driver: IsolateDriver | IsolateDriver[]
  /** An array of named tools, or a map, which may nest. */
  tools?: Inferring<Given, Tools<NoInfer<Context>, Declared>>
  /** Another name for the root object, `tools`. */
  namespace?: string
  /** Wall-clock milliseconds, less the time spent waiting for a person or an engine. 5 minutes by default. */
  timeout?: number
  /** Megabytes. 128 by default. */
  memoryLimit?: number
  limits?: Partial<Limits>
  prompt?: {
    /** The room for declarations. Sources that do not fit give way to an outline and a search. 5,000 by default. */
    maxTokens?: number
  }
  /** Shares what is learnt of untyped tools among all sessions. By default each session has its own. */
  shapes?: Shapes
  rankTools?: RankTools
  /** Validates and types the context. */
  contextSchema?: TypedSchema<Context>
  /** When false, `prepare` offers no tool and no script runs. */
  enabled?: Enabled<NoInfer<Context>>
  /** The session of a run that is given none, as runs that come through `tool` are not. */
  sessionId?: (context: NoInfer<Context>) => string | undefined
  approve?: Approve<NoInfer<Context>, Given>
  /** Each question comes with all the calls that the script will go on to ask about, and `'plan'` approves those. */
  plan?: boolean
  /** Starts reads before a script asks for them: those of a loop, and those of a script that is still being written. */
  readAhead?: boolean
  /** The writes of a run that fails are taken back, as far as their tools have an `undo`. */
  undoOnFailure?: boolean
  hooks?: Hooks<NoInfer<Context>>
  /** No tool runs: each call gets sample data. */
  practice?: boolean
  /** Holds runs' logs, and sessions. By default it is bounded and in memory. */
  store?: Store
  spill?: Spill
  check?: Check
  transpile?: Transpile
  /** Further global functions for each run, by name. */
  getSkillBindings?: (run: {
    context: NoInfer<Context>
  }) => Awaitable<Record<string, ToolEntry<NoInfer<Context>> | Skill>>
  onEvent?: (event: CodeModeEvent) => void
}
