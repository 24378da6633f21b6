import { fileURLToPath } from 'node:url'

export const ERRAND = fileURLToPath(new URL('../bin/errand.js', import.meta.url))

/** The median and the 99th percentile of the time that `work` takes, in milliseconds, after a fifth as many to warm up. */
export async function time(rounds: number, work: (round: number) => unknown): Promise<{ median: number; p99: number }> {
  const times: number[] = []
  for (let round = -Math.ceil(rounds / 5); round < rounds; round++) {
    const began = performance.now()
    await work(round)
    if (round >= 0) times.push(performance.now() - began)
  }
  times.sort((a, b) => a - b)
  const at = (share: number): number => times[Math.floor(times.length * share)] as number
  return { median: at(0.5), p99: at(0.99) }
}
