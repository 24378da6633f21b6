/**
 * What the two ends of a lane exchange. An `open` frame carries the settings, a line break, and the first turn. A `close`
 * frame may carry the frame that follows it, which saves a message.
 */
export type FrameKind = 'open' | 'turn' | 'close' | 'ready' | 'reply' | 'log' | 'stopped'

export const writeFrame = (kind: FrameKind, id: number, text: string): string => `${kind} ${id} ${text}`

export function readFrame(frame: string): { kind: FrameKind; id: number; text: string } {
  const first = frame.indexOf(' ')
  const second = frame.indexOf(' ', first + 1)
  return {
    kind: frame.slice(0, first) as FrameKind,
    id: Number(frame.slice(first + 1, second)),
    text: frame.slice(second + 1),
  }
}
