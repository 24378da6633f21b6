import type { MeterProvider, TracerProvider } from '@opentelemetry/api'

export interface TelemetryOptions {
  /** The global one by default. */
  tracerProvider?: TracerProvider
  /** The global one by default. */
  meterProvider?: MeterProvider
  /** Records each script, its intent and its calls' inputs. Off by default. */
  recordInputs?: boolean
  /** Records results and errors' messages, which may hold secrets. Off by default. */
  recordOutputs?: boolean
}

/** A collector refuses a whole batch of spans if it is too large. */
const MAX_RECORDED_CHARS = 16_384

export const clip = (text: string): string =>
  text.length > MAX_RECORDED_CHARS ? `${text.slice(0, MAX_RECORDED_CHARS - 1).replace(/[\ud800-\udbff]$/, '')}…` : text

/** A value as an attribute: its JSON, or the start of it. */
export function recorded(value: unknown): string {
  // Each value takes a character at least, so none past that count could be shown.
  let room = MAX_RECORDED_CHARS
  const shorten = (_: string, part: unknown): unknown => {
    if (room-- < 0) return undefined
    return part instanceof Uint8Array ? `[${part.length} bytes]` : part
  }
  return clip(JSON.stringify(value ?? null, shorten))
}
