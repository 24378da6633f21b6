import type { SandboxSettings } from './seam.ts'

/** What the two ends of a lane exchange, as text. */
export interface Frame {
  kind: 'warm' | 'open' | 'turn' | 'close' | 'ready' | 'reply' | 'log' | 'stopped'
  /** The sandbox that it is about. */
  id: number
  /** With `open` and `turn`, a sum of `Hint`s. With `reply`, the megabytes that the sandbox now holds, or `UNMEASURED`. */
  figure: number
  text: string
}

/** What the pool tells a lane of its other work. */
export const Hint = {
  /** Long scripts hold lanes, so the engine may cut this first turn short. */
  isTrial: 1,
  /** The lane may spin. */
  isCoreFree: 2,
  /** The lane need not measure the sandbox. */
  isMemoryAmple: 4,
} as const

/** The sandbox keeps its whole limit set aside. */
export const UNMEASURED = -1

export const writeFrame = (kind: Frame['kind'], id: number, text = '', figure = 0): string =>
  `${kind} ${id} ${figure} ${text}`

export function readFrame(frame: string): Frame {
  const first = frame.indexOf(' ')
  const second = frame.indexOf(' ', first + 1)
  const third = frame.indexOf(' ', second + 1)
  return {
    kind: frame.slice(0, first) as Frame['kind'],
    id: Number(frame.slice(first + 1, second)),
    figure: Number(frame.slice(second + 1, third)),
    text: frame.slice(third + 1),
  }
}

/** The frames in one message from the host. A `close` has the frame that follows it as its text, which saves a message. */
export function readFrames(message: string): Frame[] {
  let last = readFrame(message)
  const frames = [last]
  while (last.kind === 'close' && last.text) {
    last = readFrame(last.text)
    frames.push(last)
  }
  return frames
}

export const writeOpening = (settings: SandboxSettings, message: string): string =>
  `${JSON.stringify(settings)}\n${message}`

/** The text of an `open` frame: the sandbox's settings, and its first turn. */
export function readOpening(text: string): { settings: SandboxSettings; message: string } {
  const lineBreak = text.indexOf('\n')
  return { settings: JSON.parse(text.slice(0, lineBreak)), message: text.slice(lineBreak + 1) }
}
