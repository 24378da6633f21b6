import { readFileSync } from 'node:fs'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { launch } from '../../../packages/card/browser/chromium.ts'
import { start } from '../test/start.ts'

vi.setConfig({ testTimeout: 120_000, hookTimeout: 60_000 })

const [browser, { url, stop }] = await Promise.all([launch(), start()])
afterAll(() => Promise.all([browser.close(), stop()]))

async function visit(sample) {
  const page = await browser.newPage()
  const errors = []
  page.on('pageerror', (error) => errors.push(error))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  onTestFinished(async () => {
    await page.close()
    expect(errors).toEqual([])
  })
  await page.goto(url)
  if (sample) {
    await page.getByLabel('Sample').selectOption(sample)
    await click(page, 'Run')
  }
  return page
}

const click = (page, name) => page.getByRole('button', { name, exact: true }).click()
const reach = (page, hasText) => page.getByRole('status').filter({ hasText }).waitFor()
const textOf = (page, name) => page.getByRole('group', { name, exact: true }).innerText()

async function expectSameAfterReload(page, status) {
  const before = await page.locator('article').ariaSnapshot()
  await page.reload()
  await reach(page, status)
  expect(await page.locator('article').ariaSnapshot()).toBe(before)
}

test('a refund can be approved after a reload, and the finished card comes back too', async () => {
  const page = await visit('Refund the slowest delivery')
  await reach(page, 'Needs approval')
  await expectSameAfterReload(page, 'Needs approval')
  await click(page, 'Approve')
  await reach(page, 'Completed')
  expect(JSON.parse(await textOf(page, 'Result'))).toEqual({ refunded: 3997 })
  await expectSameAfterReload(page, 'Completed')
})

test('a declined refund fails at its line', async () => {
  const page = await visit('Refund the slowest delivery')
  await click(page, 'Decline')
  await reach(page, 'Failed')
  expect(await page.locator('mark').innerText()).toContain('tools.refund')
})

test('a file that a tool sends can be saved after a reload', async () => {
  const page = await visit('Chart the sales and send them as a file')
  await reach(page, 'Completed')
  await expectSameAfterReload(page, 'Completed')
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link').click()])
  expect(download.suggestedFilename()).toBe('sales.csv')
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/^region,total\nnorth,\d/)
})

test('1,000 calls come live, through a reload', async () => {
  const page = await visit('Track 1,000 parcels')
  await reach(page, 'Running')
  await page.reload()
  await reach(page, 'Completed')
  expect(await page.locator('.call.ok').count()).toBe(1000)
})

test('an edited script runs from the keyboard, and is in the editor after a reload', async () => {
  const page = await visit()
  await page.getByLabel('Script to run').fill('return 6 * 7')
  await page.keyboard.press('Control+Enter')
  await reach(page, 'Completed')
  expect(await textOf(page, 'Result')).toBe('42')
  await expectSameAfterReload(page, 'Completed')
  expect(await page.getByLabel('Script to run').inputValue()).toBe('return 6 * 7')
})
