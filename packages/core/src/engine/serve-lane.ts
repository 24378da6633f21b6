import { readFrame, writeFrame } from '../driver/frames.ts'
import { type SandboxSettings, stopReasonOf } from '../driver/seam.ts'

/** One script's state within an engine. */
export interface EngineSandbox {
  /** Runs the guest until it has nothing left to do. Throws `SandboxStopped` if the engine cannot go on. */
  turn(message: string): string
  close(): void
}

export interface LaneEngine {
  open(settings: SandboxSettings, log: (text: string) => void): EngineSandbox | Promise<EngineSandbox>
}

/**
 * The far end of a lane (see `createPooledDriver`): it runs an engine's sandboxes, one turn at a time, in the order asked.
 * Call it once the engine is ready, and give the function that it returns each frame that the host sends.
 */
export function serveLane(engine: LaneEngine, send: (frame: string) => void): (frame: string) => void {
  const sandboxes = new Map<number, EngineSandbox>()
  let backlog: string[] | undefined

  const report = (id: number, error: unknown): void =>
    send(
      writeFrame(
        'stopped',
        id,
        JSON.stringify([stopReasonOf(error) ?? 'crash', `${(error as Error)?.message ?? error}`]),
      ),
    )

  function turn(id: number, message: string): void {
    try {
      const sandbox = sandboxes.get(id)
      if (!sandbox) throw new Error('The sandbox is closed.')
      send(writeFrame('reply', id, sandbox.turn(message)))
    } catch (error) {
      report(id, error)
    }
  }

  async function open(id: number, text: string): Promise<void> {
    const lineBreak = text.indexOf('\n')
    const later: string[] = []
    backlog = later
    try {
      const log = (line: string): void => send(writeFrame('log', id, line))
      sandboxes.set(id, await engine.open(JSON.parse(text.slice(0, lineBreak)), log))
      turn(id, text.slice(lineBreak + 1))
    } catch (error) {
      report(id, error)
    }
    backlog = undefined
    for (const frame of later) receive(frame)
  }

  function receive(frame: string): void {
    if (backlog) return void backlog.push(frame)
    let { kind, id, text } = readFrame(frame)
    while (kind === 'close') {
      sandboxes.get(id)?.close()
      sandboxes.delete(id)
      if (!text) return
      ;({ kind, id, text } = readFrame(text))
    }
    if (kind === 'open') void open(id, text)
    else turn(id, text)
  }

  send(writeFrame('ready', 0, ''))
  return receive
}
