import type { CallRecord, CodeModeEvent, RunResult } from '@errand/core'
import { type Context, context, metrics, type Span, SpanStatusCode, type Tracer, trace } from '@opentelemetry/api'
import { EXECUTE } from '../shared/tools.ts'
import { type Instruments, instrumentsOf, SCOPE } from './metrics.ts'
import { clip, recorded, type TelemetryOptions } from './settings.ts'

type EventOf<Name extends string> = Extract<CodeModeEvent, { type: `code_mode:${Name}` }>

type Call = Pick<CallRecord, 'tool'> & { callId: string; parentId?: string }

/** A script can make up any number of names, which must not become names of spans or series of a metric. */
const UNKNOWN_TOOL = '_OTHER'

/** The spans of one run, from its start or resumption to its end or pause. */
export class RunTrace {
  readonly #options: TelemetryOptions
  readonly #runId: string
  readonly #tracer: Tracer
  readonly #instruments: Instruments
  readonly #outer = context.active()
  readonly #span: Span
  readonly #open = new Map<string, Span>()

  constructor(options: TelemetryOptions, event: EventOf<'execution_started' | 'execution_resumed'>) {
    this.#options = options
    this.#runId = event.runId
    this.#tracer = (options.tracerProvider ?? trace).getTracer(SCOPE)
    this.#instruments = instrumentsOf(options.meterProvider ?? metrics.getMeterProvider())
    this.#span = this.#start(EXECUTE, event.toolCallId ?? event.runId, this.#outer)
    if (event.type === 'code_mode:execution_resumed') {
      this.#span.setAttribute('errand.run.resumed', true)
      return
    }
    const { source, language, intent } = event
    this.#span.setAttribute('errand.run.language', language)
    this.#recordInput(this.#span, { code: source, intent })
  }

  /** The context in which a call's tool runs. */
  contextOf(call: Call): Context {
    return trace.setSpan(this.#outer, this.#spanOf(call))
  }

  follow(event: CodeModeEvent): void {
    switch (event.type) {
      case 'code_mode:external_call':
        this.#recordInput(this.#spanOf(event), event.input)
        break
      case 'code_mode:approval_requested':
        this.#spanOf(event).addEvent('errand.approval_requested')
        break
      case 'code_mode:approval_granted':
        this.#spanOf(event).addEvent('errand.approval_granted')
        break
      case 'code_mode:external_result':
        this.#callSucceeded(event)
        break
      case 'code_mode:external_error':
        this.#callFailed(event)
        break
    }
  }

  suspend(): void {
    for (const span of this.#open.values()) span.setAttribute('errand.call.status', 'suspended').end()
    this.#span.setAttribute('errand.run.status', 'suspended').end()
  }

  finish(run: RunResult): Promise<void> {
    for (const call of run.calls) {
      if (!this.#open.has(call.id)) continue
      const wasCutOff = call.status !== 'ok'
      if (wasCutOff) this.#fail(this.#open.get(call.id) as Span, call.status)
      this.#endCall({ ...call, callId: call.id })
    }
    this.#span.setAttributes({
      'errand.run.status': run.status,
      'errand.run.calls': run.calls.length,
      'errand.run.tool_output_bytes': run.usage.toolOutputBytes,
    })
    if (run.status === 'completed') this.#recordOutput(this.#span, run)
    if (run.status === 'failed') this.#fail(this.#span, run.error.code, run.error.message)
    this.#span.end()
    return this.#instruments.recordRun(run)
  }

  #start(tool: string, callId: string, parent: Context): Span {
    const attributes = {
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': tool,
      'gen_ai.tool.type': 'function',
      'gen_ai.tool.call.id': callId,
      'errand.run.id': this.#runId,
    }
    return this.#tracer.startSpan(`execute_tool ${tool}`, { attributes }, parent)
  }

  /** A call that waited through a pause has no span yet when the run resumes. */
  #spanOf({ callId, tool, parentId = '' }: Call): Span {
    const span =
      this.#open.get(callId) ??
      this.#start(tool, callId, trace.setSpan(this.#outer, this.#open.get(parentId) ?? this.#span))
    this.#open.set(callId, span)
    return span
  }

  #callSucceeded(event: EventOf<'external_result'>): void {
    const { callId, tool, durationMs, reused, resultBytes } = event
    const span = this.#spanOf(event).setAttributes({ 'errand.call.output_bytes': resultBytes })
    if (reused) span.setAttribute('errand.call.reused', true)
    this.#recordOutput(span, event)
    this.#endCall({ callId, tool, durationMs, reused, status: 'ok' })
  }

  #callFailed(event: EventOf<'external_error'>): void {
    const span = this.#spanOf(event)
    const isUnknown = event.shown.name === 'ToolNotFound' && !event.durationMs
    const tool = isUnknown ? UNKNOWN_TOOL : event.tool
    if (isUnknown) span.updateName(`execute_tool ${tool}`).setAttribute('gen_ai.tool.name', tool)
    this.#fail(span, event.error.name, event.error.message)
    this.#endCall({ ...event, tool })
  }

  #endCall(call: Call & Pick<CallRecord, 'status' | 'durationMs' | 'reused'>): void {
    this.#spanOf(call).setAttribute('errand.call.status', call.status).end()
    this.#open.delete(call.callId)
    this.#instruments.recordCall(call)
  }

  #fail(span: Span, type: string, message?: string): void {
    span.setAttribute('error.type', type)
    span.setStatus({
      code: SpanStatusCode.ERROR,
      message: this.#options.recordOutputs ? message && clip(message) : undefined,
    })
  }

  #recordInput(span: Span, input: unknown): void {
    if (this.#options.recordInputs && span.isRecording())
      span.setAttribute('gen_ai.tool.call.arguments', recorded(input))
  }

  #recordOutput(span: Span, ended: { result?: unknown }): void {
    if (this.#options.recordOutputs && span.isRecording())
      span.setAttribute('gen_ai.tool.call.result', recorded(ended.result))
  }
}
