/** What scripts cost the host: its event loop, and the memory of its whole process tree. */
import { execFile } from 'node:child_process'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import type { IsolateDriver } from '@errand/core'
import { createNodeIsolateDriver } from '@errand/isolate-node'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'

export const drivers: Record<string, () => IsolateDriver> = {
  QuickJS: createQuickJSIsolateDriver,
  Node: createNodeIsolateDriver,
}

export async function treeMegabytes(): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss='])
  const rows = stdout.split('\n').map((row) => row.trim().split(/\s+/).map(Number))
  return (
    rows.reduce(
      (sum, [pid, parent, kilobytes = 0]) => sum + (pid === process.pid || parent === process.pid ? kilobytes : 0),
      0,
    ) / 1024
  )
}

export async function observe<T>(
  work: () => Promise<T>,
): Promise<{ value: T; elapsed: number; stall: number; peakMegabytes: number }> {
  const delays = monitorEventLoopDelay({ resolution: 1 })
  let peakMegabytes = 0
  let isWorking = true
  const sampling = (async () => {
    for (; isWorking; await sleep(25)) peakMegabytes = Math.max(peakMegabytes, await treeMegabytes())
  })()

  delays.enable()
  const start = performance.now()
  const value = await work()
  const elapsed = performance.now() - start
  isWorking = false
  await sampling
  delays.disable()
  return { value, elapsed, stall: delays.max / 1e6, peakMegabytes }
}
