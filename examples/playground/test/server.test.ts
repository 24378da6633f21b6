import { once } from 'node:events'
import { get } from 'node:http'
import { readRun } from '@errand/card'
import { afterAll, expect, test, vi } from 'vitest'
import { samples } from '../page/samples.ts'
import { start } from './start.ts'

vi.setConfig({ testTimeout: 60_000 })

const { url, stop } = await start()
afterAll(stop)

const post = (path, body, headers = {}) => fetch(url + path, { method: 'POST', body: JSON.stringify(body), headers })
const run = async (source) => (await post('/runs', { source })).text()

async function eventsOf(id, headers = {}) {
  const stream = await (await fetch(`${url}/runs/${id}/events`, { headers })).text()
  return [...stream.matchAll(/^data: (.*)/gm)].flatMap(([, batch]) => JSON.parse(batch))
}

test('it serves the page on loopback', async () => {
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/)
  expect(await (await fetch(url)).text()).toContain('<errand-card')
})

test("a run's events are kept, and a broken stream goes on where it was", async () => {
  const id = await run(samples['Chart the sales and send them as a file'])
  const events = await eventsOf(id)
  expect(readRun(events)).toMatchObject({ status: 'completed', attachments: [{ name: 'sales.csv' }] })
  expect(JSON.stringify(events)).not.toContain('customer-')
  expect(await eventsOf(id, { 'Last-Event-ID': '3' })).toEqual(events.slice(3))
})

test('it refuses another origin and another host name', async () => {
  expect((await post('/runs', { source: '' }, { Origin: 'https://example.com' })).status).toBe(403)
  expect((await post('/runs', { source: '' }, { Origin: 'null' })).status).toBe(403)
  const [response] = await once(get(url, { headers: { Host: 'localhost.example.com' } }), 'response')
  expect(response.resume().statusCode).toBe(403)
})

test('a bad request is told why', async () => {
  expect(await (await post('/runs', { source: 7 })).text()).toContain('source')
  expect(await (await post('/runs/none/decisions', { decisions: {} })).text()).toContain('no longer kept')
})
