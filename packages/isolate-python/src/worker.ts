/** A lane that runs one script at a time. While the script waits for the host, the whole thread does. */
import { type Frame, readFrames, readOpening, writeFrame } from '@errand/core/driver'
import { joinHost } from '@errand/node-lanes/in-thread'
import { readImage } from './machine/image.ts'
import { Halt } from './machine/imports.ts'
import { Machine, readBuild } from './machine/machine.ts'
import { type Channels, World } from './machine/world.ts'

const MB = 1024 * 1024
/** Wiping this much takes less time than making a new instance. */
const MAX_KEPT_GROWTH_MB = 32
const CLOSED = Symbol('closed')
/** JSON may write one character as six. */
const MAX_ESCAPE_CHARS = 6
const LOG_ENTRY_OVERHEAD = 64

const host = joinHost()
const build = readBuild()
const image = readImage(new URL('./', import.meta.url))
let machine = new Machine(build)
const unread: Frame[] = []

const send = (...frame: Parameters<typeof writeFrame>): void => host.send(writeFrame(...frame))

function nextFrame(): Frame {
  if (unread.length === 0) unread.push(...readFrames(host.receive()))
  return unread.shift() as Frame
}

/** @param limits The guest keeps well within these. They are checked here in case a script goes around it. */
function channelsWithin(id: number, limits: { maxLogChars: number; maxImageChars: number }): Channels {
  let room = MAX_ESCAPE_CHARS * (2 * limits.maxLogChars + MB) + limits.maxImageChars
  return {
    turn(reply) {
      // The guest puts a character before each reply, since C's library never writes nothing.
      send('reply', id, reply.slice(1), Math.ceil((machine.memory.size - image.size) / MB))
      const next = nextFrame()
      if (next.kind !== 'turn') throw CLOSED
      return next.text
    },
    log(text) {
      room -= text.length + LOG_ENTRY_OVERHEAD
      if (room >= 0) send('log', id, text)
    },
  }
}

/** Memory never shrinks, so an instance that has grown too far is replaced. */
function keepGrowthWithin(megabytes: number): void {
  if (machine.memory.size <= image.size + megabytes * MB) return
  machine = new Machine(build)
  machine.restore(image)
}

/** Runs until the host closes the sandbox, or the interpreter halts. */
function runScript({ id, text }: Frame): void {
  const { settings, message } = readOpening(text)
  const { source, memoryLimit, seed } = settings
  keepGrowthWithin(memoryLimit)
  const input = `source\t${JSON.stringify(source)}\n${message}`
  const world = new World(channelsWithin(id, settings), { input, seed, maxBytes: image.size + memoryLimit * MB })
  try {
    machine.run(world, '__errand_run__()')
    throw new Error('The Python runtime ended early.')
  } catch (error) {
    if (error === CLOSED) return
    const { message } = error as Error
    const overflowed = error instanceof RangeError && message.includes('call stack')
    const reason = error instanceof Halt ? error.reason : overflowed ? 'stack' : 'crash'
    send('stopped', id, JSON.stringify([reason, `${message} ${world.diagnostics}`.trim()]))
  }
}

host.listen((frames) => {
  unread.push(...readFrames(frames))
  for (let frame = unread.shift(); frame; frame = unread.shift()) {
    if (frame.kind !== 'open') continue
    runScript(frame)
    keepGrowthWithin(MAX_KEPT_GROWTH_MB)
    machine.restore(image)
  }
})
machine.restore(image)
send('ready', 0)
