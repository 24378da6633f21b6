import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { setUp, tool } from '../setup.ts'

test('comparing many strings by locale takes little of the memory of a script', async () => {
  const { run } = setUp({ memoryLimit: 8 })
  const source =
    "let n = 0\nfor (let i = 0; i < 60000; i++) n += ('ő' + 'x'.repeat(90) + i).localeCompare('b')\nreturn n"
  expect(await run(source)).toMatchObject({ result: 60_000 })
})

test("localeCompare on QuickJS agrees with the platform's collator", async () => {
  const range = (from, to) => Array.from({ length: to - from }, (_, n) => String.fromCharCode(from + n))
  const characters = [...range(0, 0x180), ...range(0x300, 0x370), ...'ẞạệKÅ≠≮;`й中😀']
  const word = fc.string({
    unit: fc.oneof(fc.constantFrom(...'aAlL1 -:é'), fc.constantFrom(...characters)),
    maxLength: 4,
  })
  const pairs = [
    ...range(32, 127).flatMap((a) => range(32, 127).map((b) => [a, b])),
    ...characters.flatMap((character) => ['l', 'la', 'lm', 'lz', 'l-'].map((other) => [`l${character}b`, other])),
    ...(await fc.sample(fc.tuple(word, word), { seed: 7, numRuns: 10_000 })),
  ]
  const { run } = setUp({ tools: { give: tool(() => pairs) } })
  const { result } = await run('(await tools.give()).map(([a, b]) => a.localeCompare(b))')
  expect(pairs.filter(([a, b], n) => result[n] !== a.localeCompare(b, 'en-US'))).toEqual([])
})
