import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createMailboxMemory, Mailbox } from '../../packages/node-lanes/src/mailbox.ts'
import { setUp, tool } from '../setup.ts'

/** Gives both ends, and a function that offers a frame while the receiver waits. */
function ends() {
  const memory = createMailboxMemory()
  const [sender, receiver] = [new Mailbox(memory), new Mailbox(memory)]
  function offerDuringWait(frame) {
    let wasTaken
    const { store } = Atomics
    vi.spyOn(Atomics, 'store').mockImplementationOnce((...args) => {
      store(...args)
      wasTaken = sender.offer(frame)
    })
    const received = receiver.wait()
    vi.restoreAllMocks()
    return [wasTaken, received]
  }
  return { sender, receiver, offerDuringWait }
}

test('a short frame crosses only while the receiver waits', () => {
  const { sender, receiver, offerDuringWait } = ends()
  expect([sender.offer('early'), receiver.wait(), sender.offer('late')]).toEqual([false, undefined, false])
  for (const frame of ['turn 1 0 \uFEFF€😀\0', '€'.repeat(5000), 'a'])
    expect(offerDuringWait(frame)).toEqual([true, frame])
  expect(offerDuringWait('€'.repeat(6000))).toEqual([false, undefined])
})

test('no frame overtakes one that went by the port', () => {
  const { sender, receiver, offerDuringWait } = ends()
  sender.notePosted()
  expect(offerDuringWait('second')).toEqual([false, undefined])
  receiver.notePosted()
  expect(offerDuringWait('second')).toEqual([true, 'second'])
})

test('quick calls of mixed sizes keep their order with what is printed, even when the clock is stopped', async () => {
  const seen: unknown[] = []
  const { run, dispose } = setUp({
    driver: createQuickJSIsolateDriver(),
    tools: { echo: tool(({ n, text }) => seen.push(n) && text) },
    onEvent: ({ type, message }) => type === 'code_mode:console' && seen.push(message),
  })
  onTestFinished(dispose)
  vi.useFakeTimers({ toFake: ['performance'] })
  onTestFinished(() => void vi.useRealTimers())
  const { result } = await run(`let wrong = 0
    for (let n = 0; n < 900; n++) {
      const text = '€' + 'x'.repeat(n % 7 ? n : 6000)
      if (n % 3 === 0) console.log('at ' + n)
      if ((await tools.echo({ n, text })) !== text) wrong++
    }
    return wrong`)
  expect(result).toBe(0)
  expect(seen).toEqual(Array.from({ length: 900 }, (_, n) => (n % 3 ? [n] : [`at ${n}`, n])).flat())
})
