import { expect, onTestFinished, test, vi } from 'vitest'
import { Spinner } from '../../packages/core/src/driver/spin.ts'

/** Gives a function that makes one round trip on a clock of its own, and says for how many microseconds it spun. */
function roundTrips() {
  let now = 0
  const due: (() => void)[] = []
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now / 1000)
  const spinner = new Spinner()
  onTestFinished(() => clock.mockRestore())
  return (microseconds, isCoreFree = true) => {
    vi.stubGlobal('setImmediate', (next) => due.push(next))
    const [sentAt, answeredAt] = [now, now + microseconds]
    spinner.sent(isCoreFree)
    for (; due.length && now < answeredAt; due.pop()?.()) now += 10
    const spun = now - sentAt
    now = answeredAt
    spinner.answered()
    due.pop()?.()
    vi.unstubAllGlobals()
    expect(due).toEqual([])
    return spun
  }
}

test('a lane spins only after a quick answer, with a core free, and for at most 0.5 ms', () => {
  const trip = roundTrips()
  expect([trip(50), trip(50), trip(50, false), trip(50)]).toEqual([0, 50, 0, 50])
  expect(trip(5000)).toBeLessThanOrEqual(510)
  expect([trip(5000), trip(50), trip(50)]).toEqual([0, 0, 50])
})

test('spins that keep missing become rare', () => {
  const trip = roundTrips()
  const spins = Array.from({ length: 1000 }, () => trip(50) + trip(1000)).filter(Boolean)
  expect(spins.length).toBeGreaterThan(0)
  expect(spins.length).toBeLessThan(20)
})
