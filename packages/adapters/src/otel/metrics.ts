import { type CallRecord, type RunResult, viewOf } from '@errand/core'
import type { MeterProvider } from '@opentelemetry/api'

export const SCOPE = '@errand/adapters'

/** In seconds. The default buckets suit milliseconds, and would put every run in the first. */
const advice = { explicitBucketBoundaries: [0.001, 0.005, 0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300] }

export interface Instruments {
  recordCall(call: Pick<CallRecord, 'tool' | 'status' | 'durationMs' | 'reused'>): void
  recordRun(run: RunResult): Promise<void>
}

function createInstruments(provider: MeterProvider): Instruments {
  const meter = provider.getMeter(SCOPE)
  const runDuration = meter.createHistogram('errand.run.duration', {
    description: 'How long runs took, less the time spent waiting for a person.',
    unit: 's',
    advice,
  })
  const callDuration = meter.createHistogram('errand.call.duration', {
    description: 'How long tools took.',
    unit: 's',
    advice,
  })
  const calls = meter.createCounter('errand.calls', { description: 'Tool calls that scripts made.', unit: '{call}' })
  const bytesKept = meter.createCounter('errand.bytes_kept', {
    description: 'What tools returned, less what the model saw.',
    unit: 'By',
  })

  return {
    recordCall({ tool, status, durationMs, reused }) {
      const attributes = { 'gen_ai.tool.name': tool, 'errand.call.status': status }
      calls.add(1, attributes)
      if (durationMs > 0 && !reused) callDuration.record(durationMs / 1000, attributes)
    },
    async recordRun(run) {
      const { durationMs, toolOutputBytes } = run.usage
      runDuration.record(durationMs / 1000, {
        'errand.run.status': run.status,
        ...(run.status === 'failed' && { 'error.type': run.error.code }),
      })
      if (!toolOutputBytes) return
      const seen = new TextEncoder().encode(JSON.stringify(await viewOf(run))).length
      bytesKept.add(Math.max(0, toolOutputBytes - seen))
    },
  }
}

const made = new WeakMap<MeterProvider, Instruments>()

/** Looked up for each use, because the global provider may be registered after code mode is made. */
export function instrumentsOf(provider: MeterProvider): Instruments {
  const instruments = made.get(provider) ?? createInstruments(provider)
  made.set(provider, instruments)
  return instruments
}
