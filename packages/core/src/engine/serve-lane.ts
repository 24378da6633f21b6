import { type Frame, Hint, readFrames, readOpening, UNMEASURED, writeFrame } from '../driver/frames.ts'
import { type SandboxSettings, stopReasonOf } from '../driver/seam.ts'
import { type Poll, Spinner } from '../driver/spin.ts'

/** One script's state within an engine. */
export interface EngineSandbox {
  /**
   * Runs the guest until it has nothing left to do. Throws `SandboxStopped` if the engine cannot go on.
   * @param isTrial Others are waiting. An engine that can should stop for `cpu` after some milliseconds of computing.
   */
  turn(message: string, isTrial?: boolean): string
  /** The memory that it holds between turns, which counts towards the pool's `maxMemoryMb`. */
  megabytes?(): number
  close(): void
}

export interface LaneEngine {
  /** Is given a script that is likely to open next: see `compileAhead`. It must not throw. */
  warm?(source: string): void
  open(settings: SandboxSettings, log: (text: string) => void): EngineSandbox | Promise<EngineSandbox>
}

/**
 * The far end of a lane (see `createPooledDriver`): it runs an engine's sandboxes, one turn at a time, in the order asked.
 * Call it once the engine is ready, and give the function that it returns each frame that the host sends.
 */
export function serveLane(engine: LaneEngine, send: (frame: string) => void, poll?: Poll): (frame: string) => void {
  const sandboxes = new Map<number, EngineSandbox>()
  const spinner = new Spinner(poll, receive)
  let backlog: string[] | undefined

  function report(id: number, error: unknown): void {
    const why = [stopReasonOf(error) ?? 'crash', `${(error as Error)?.message ?? error}`]
    send(writeFrame('stopped', id, JSON.stringify(why)))
  }

  function turn(id: number, message: string, hints: number): void {
    try {
      const sandbox = sandboxes.get(id)
      if (!sandbox) throw new Error('The sandbox is closed.')
      const reply = sandbox.turn(message, !!(hints & Hint.isTrial))
      const megabytes = sandbox.megabytes && hints & Hint.isMemoryAmple ? UNMEASURED : sandbox.megabytes?.()
      send(writeFrame('reply', id, reply, Math.ceil(megabytes ?? 0)))
    } catch (error) {
      report(id, error)
    }
  }

  async function open({ id, figure, text }: Frame): Promise<void> {
    const later: string[] = []
    backlog = later
    try {
      const { settings, message } = readOpening(text)
      sandboxes.set(id, await engine.open(settings, (line) => send(writeFrame('log', id, line))))
      turn(id, message, figure)
    } catch (error) {
      report(id, error)
    }
    backlog = undefined
    for (const frames of later) receive(frames)
  }

  function receive(frames: string): void {
    if (backlog) return void backlog.push(frames)
    for (const frame of readFrames(frames)) {
      if (frame.kind === 'turn') {
        spinner.answered()
        turn(frame.id, frame.text, frame.figure)
        spinner.sent(!!(frame.figure & Hint.isCoreFree))
      } else if (frame.kind === 'open') {
        void open(frame)
      } else if (frame.kind === 'warm') {
        engine.warm?.(frame.text)
        send(writeFrame('reply', frame.id))
      } else {
        sandboxes.get(frame.id)?.close()
        sandboxes.delete(frame.id)
      }
    }
  }

  send(writeFrame('ready', 0))
  return receive
}
