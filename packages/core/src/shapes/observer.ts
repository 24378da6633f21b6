import type { ToolBinding } from '../tools/binding.ts'
import { schemaOf } from './forms.ts'
import type { Shape } from './shape.ts'
import { Shapes } from './shapes.ts'

/** The description of an output schema that was learnt from answers. */
export const OBSERVED = 'observed'

/** Past this, the session that was least recently used is forgotten. */
const MAX_SESSIONS = 5000

/** Gives an untyped tool the output schema that its answers have shown, if they have. */
export type Observed = (binding: ToolBinding) => ToolBinding

const shown = new WeakMap<Shape, { given: ToolBinding; binding: ToolBinding }>()

/** The copy is only ever declared. Calls and the type checker see the tool as it is. */
const observedIn =
  (known: Shapes['known']): Observed =>
  (given) => {
    const shape = known.get(given.name)
    if (!shape || given.tool.outputSchema) return given
    const kept = shown.get(shape)
    if (kept?.given === given) return kept.binding
    const binding = Object.create(given, { outputSchema: { value: { ...schemaOf(shape), description: OBSERVED } } })
    shown.set(shape, { given, binding })
    return binding
  }

interface Session {
  own?: Shapes
  /** The shared shapes as they stood when its prompt was first written. */
  inPrompt?: Observed
  /** The runs that had begun by then teach it nothing. */
  endedAt?: number
}

type Teacher = { sessionId?: string; startedAt: number }

/** Learns from one code mode's calls, and decides who is shown what. */
export class Observer {
  readonly #shared?: Shapes
  /** Runs with no session may be anybody's, so their entry never has shapes of its own. */
  readonly #sessionless: Session = {}
  readonly #sessions = new Map<string, Session>()

  constructor(shared?: Shapes) {
    this.#shared = shared
  }

  #session(id: string | undefined): Session {
    if (id === undefined) return this.#sessionless
    const session = this.#sessions.get(id) ?? {}
    this.#sessions.delete(id)
    this.#sessions.set(id, session)
    if (this.#sessions.size > MAX_SESSIONS) this.#sessions.delete(this.#sessions.keys().next().value as string)
    return session
  }

  observe({ name, tool }: ToolBinding, output: unknown, { sessionId, startedAt }: Teacher): void {
    if (tool.outputSchema || (!this.#shared && sessionId === undefined)) return
    const session = this.#shared ? undefined : this.#session(sessionId)
    if (startedAt <= (session?.endedAt ?? -1)) return
    if (session) session.own ??= new Shapes()
    try {
      ;(this.#shared ?? session?.own)?.learn(name, output, !session)
    } catch {
      // A getter that throws when it is read again must not fail a call that has been made.
    }
  }

  /** All that is known now, for a look-up. */
  now(sessionId: string | undefined): Observed | undefined {
    const shapes = this.#shared ?? (sessionId === undefined ? undefined : this.#sessions.get(sessionId)?.own)
    return shapes && observedIn(shapes.known)
  }

  /** What was known when the conversation began, so that its prompt keeps its bytes. */
  atStart(sessionId: string | undefined): Observed | undefined {
    if (!this.#shared) return undefined
    const session = this.#session(sessionId)
    session.inPrompt ??= observedIn(this.#shared.known)
    return session.inPrompt
  }

  forget(sessionId: string, isRunning: boolean): void {
    this.#sessions.delete(sessionId)
    if (isRunning) this.#session(sessionId).endedAt = Date.now()
  }
}
