import { readFileSync } from 'node:fs'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { codeMode, record, stored } from '../test/record.ts'
import { launch } from './chromium.ts'
import { serveCard } from './site.ts'

vi.setConfig({ testTimeout: 120_000, hookTimeout: 60_000 })

const [browser, site] = await Promise.all([launch(), serveCard()])
afterAll(() => Promise.all([browser.close(), site.close(), codeMode.dispose()]))

const show = (page, events) =>
  page.locator('errand-card').evaluate((card, events) => Object.assign(card, { events }).updateComplete, events)

async function visit(events, options = {}) {
  const page = await browser.newPage(options)
  const errors = []
  page.on('pageerror', (error) => errors.push(error))
  onTestFinished(async () => {
    await page.close()
    expect(errors).toEqual([])
  })
  await page.goto(site.url)
  await page.evaluate("window.decided = []; addEventListener('errand-decision', ({ detail }) => decided.push(detail))")
  await show(page, events)
  return page
}

const pane = (page, name) => page.getByRole('group', { name, exact: true })
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key)
}

test('drawn live or from storage, it is the same card', async () => {
  const { events, result, resume } = await record(`console.log('hello')
await tools.outer({})
await tools.pay({ bytes: new Uint8Array(2) })
return [NaN, undefined]`)
  await resume({ [result.approvals[0].id]: true })
  const live = await visit([])
  for (let count = 1; count <= events.length; count++) await show(live, events.slice(0, count))
  const markup = async (page) => (await page.locator('article').innerHTML()).replace(/<!--.*?-->/g, '')
  expect(await markup(live)).toBe(await markup(await visit(stored(events))))
  expect(await pane(live, 'Logs').innerText()).toBe('hello')
})

test.each([300, 5000])('the failing line is marked and brought into view, after %i others', async (count) => {
  const page = await visit((await record(`${'// a line\r\n'.repeat(count)}const x = null.boom\r\nreturn x`)).events)
  expect(await page.locator('mark').innerText()).toBe('const x = null.boom')
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))')
  const [box, line] = [await pane(page, 'Script').boundingBox(), await page.locator('mark').boundingBox()]
  expect(line.y).toBeGreaterThan(box.y)
  expect(line.y).toBeLessThan(box.y + box.height)
  expect(await pane(page, 'Error').innerText()).toContain('TypeError')
})

test.each([
  ['typescript', 'const f = <T>(x: T) => x // def', ['const']],
  ['python', 'def f(): pass # const', ['def', 'pass']],
])('%s is highlighted', async (language, source, keywords) => {
  const page = await visit([{ type: 'code_mode:execution_started', language, source }])
  expect(await page.locator('.keyword').allTextContents()).toEqual(keywords)
})

test('by keyboard it collapses to a count of calls, and takes decisions', async () => {
  const source = 'await tools.echo({}); await Promise.allSettled([1, 2].map((n) => tools.pay({ n })))'
  const { events, result, resume } = await record(source, { intent: 'Pay twice' })
  const [{ id: first }, { id: second }] = result.approvals
  const page = await visit(events)
  await press(page, 'Tab', 'Enter')
  expect(await page.getByRole('button', { expanded: false }).innerText()).toBe('Pay twice\n3 calls · echo, pay ×2')
  expect(await page.locator('section').count()).toBe(0)

  await press(page, 'Tab', 'Tab', 'Space')
  await page.getByRole('button', { name: 'Approve all 2' }).dblclick()
  expect(await page.evaluate('decided')).toEqual([
    { runId: result.runId, decisions: { [first]: false } },
    { runId: result.runId, decisions: { [first]: true, [second]: true } },
  ])

  await page.getByRole('button', { name: 'Decline' }).first().focus()
  await resume({ [first]: false })
  await show(page, events)
  expect(await page.locator('button:focus').innerText()).toContain('Pay twice')
})

test.each([
  ['light', 'rgb(255, 255, 255)'],
  ['dark', 'rgb(22, 24, 29)'],
])('it follows a %s preference', async (colorScheme, paper) => {
  const page = await visit((await record('return 1')).events, { colorScheme })
  expect(await page.locator('article').evaluate((card) => getComputedStyle(card).backgroundColor)).toBe(paper)
})

test('markup from a script or a tool stays text, and a file is only ever saved', async () => {
  const markup = '"><i onmouseover=window.ran=1></i><script>window.ran=1</script>'
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="top.ran=1"/>'
  const { events, result, resume } = await record(
    `const text = '${markup}'
console.log(text)
image({ data: '${btoa(svg)}', mimeType: 'image/svg+xml' })
await tools.fail({ message: text }).catch(() => {})
await tools.send({ name: text + '.html', data: btoa(text), mimeType: 'text/html', url: 'javascript:window.ran=1' })
await tools.pay({ text, to: 'a\u202eb' })
return text`,
    { intent: markup },
  )
  const page = await visit(events)
  expect(await page.locator('.approval pre').innerText()).toContain('a\\u202eb')
  expect(await page.locator('article i, article script').count()).toBe(0)
  await resume({ [result.approvals[0].id]: true })
  await show(page, events)
  for (const name of ['Script', 'Calls', 'Logs', 'Attachments', 'Result']) {
    expect(await pane(page, name).innerText()).toContain(markup)
  }
  expect(await page.locator('.intent').innerText()).toBe(markup)
  expect(await page.locator('img').evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(9)

  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link').click()])
  expect(readFileSync(await download.path(), 'utf8')).toBe(markup)
  expect(await page.locator('article i, article script').count()).toBe(0)
  expect([page.url(), await page.evaluate('window.ran')]).toEqual([site.url, undefined])
})

test('a file of 10 MB is saved whole', async () => {
  const bytes = Buffer.alloc(10_000_000, 'errand')
  const page = await visit([{ type: 'attachment', name: 'big.bin', data: bytes.toString('base64') }])
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('10 MB').click()])
  expect(download.suggestedFilename()).toBe('big.bin')
  expect(readFileSync(await download.path()).equals(bytes)).toBe(true)
})

test('1,000 calls all have rows, and the keyboard scrolls to the first', async () => {
  const { events } = await record('await Promise.all(Array.from({ length: 1000 }, (_, n) => tools.echo({ n })))')
  const page = await visit(events)
  expect(await page.locator('.call.ok').count()).toBe(1000)
  const offset = async (row) => Math.abs((await row.boundingBox()).y - (await pane(page, 'Calls').boundingBox()).y)
  expect(await offset(page.getByText('{"n":999}'))).toBeLessThan(340)
  await pane(page, 'Calls').press('Home')
  await expect.poll(() => offset(page.getByText('{"n":0}')), { timeout: 20_000 }).toBeLessThan(20)
})

test('events with fields missing, or that are no events, draw without an error', async () => {
  const { events } = await record('await tools.send({ data: "" }); console.log(1); await tools.pay({})')
  const bare = [...events, { type: 'code_mode:execution_finished' }].map(({ type }) => ({ type }))
  const page = await visit(null)
  for (const event of bare) await show(page, [null, event])
  expect(await page.getByRole('status').innerText()).toBe('Failed')
})
