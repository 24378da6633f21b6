import { existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createCodeMode } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { folderSpill } from '@errand/storage'
import { expect, onTestFinished, test, vi } from 'vitest'
import { modeOf, scratch } from './scratch.ts'

const DAY = 86_400_000
const about = { runId: 'run' }

function age(file, days) {
  const then = new Date(Date.now() - days * DAY)
  utimesSync(file, then, then)
  return file
}

test('an oversized output is saved whole and privately, and the model is told where', async () => {
  const folder = join(scratch(), 'outputs')
  const { tool, dispose } = createCodeMode({ driver: createQuickJSIsolateDriver(), spill: folderSpill(folder) })
  onTestFinished(dispose)
  const view = await tool.execute({ code: 'return "é😀".repeat(100_000)' })
  const file = join(folder, readdirSync(folder)[0])
  expect(JSON.stringify(view)).toContain(file)
  expect(readFileSync(file, 'utf8')).toBe('é😀'.repeat(100_000))
  expect([modeOf(folder), modeOf(file)]).toEqual([0o700, 0o600])
})

test('each output has its own file in the folder, whatever its ids', async () => {
  const folder = scratch()
  const spill = folderSpill(folder)
  const files = await Promise.all(['a', 'b'].map((text) => spill(text, { runId: '../x', sessionId: '../y' })))
  expect(files.map((file) => [dirname(file), readFileSync(file, 'utf8')])).toEqual([
    [folder, 'a'],
    [folder, 'b'],
  ])
})

test('it deletes its own files after 7 days, and no others', async () => {
  const folder = scratch()
  const first = folderSpill(folder)
  const [old, recent] = [age(await first('old', about), 7.1), age(await first('recent', about), 6.9)]
  const others = [join(folder, 'notes.txt'), join(folder, 'errand-output-mine.txt'), `${old}.keep`]
  for (const file of others) writeFileSync(file, '')
  for (const file of others) age(file, 100)

  const spill = folderSpill(folder)
  const fresh = await spill('fresh', about)
  expect([old, recent].map(existsSync)).toEqual([false, true])

  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + DAY)
  onTestFinished(() => clock.mockRestore())
  await spill('tomorrow', about)
  expect([recent, fresh, ...others].map(existsSync)).toEqual([false, true, true, true, true])
})
