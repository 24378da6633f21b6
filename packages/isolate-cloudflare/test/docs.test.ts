import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { startSource } from './workerd.ts'

test.each(['cloudflare.md', 'browser.md'])('the Worker in %s runs', async (page) => {
  const blocks = readFileSync(new URL(`../../../docs/${page}`, import.meta.url), 'utf8').split(/```\w*/)
  const { call, stop } = await startSource(blocks.find((block) => block.includes('export default')))
  onTestFinished(stop)
  expect(await call('')).toMatchObject({ result: 42 })
})
