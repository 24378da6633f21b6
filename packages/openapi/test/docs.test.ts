import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { answer, connect, specOf, string } from './api.ts'

const page = readFileSync(new URL('../../../docs/openapi.md', import.meta.url), 'utf8')
const scriptUnder = (heading) => new RegExp(`## ${heading}\n.*?\`\`\`js\n(.*?)\`\`\``, 's').exec(page)?.[1]

const parameters = [
  { name: 'page', in: 'query', schema: { type: 'integer' } },
  { name: 'state', in: 'query', schema: string },
]
const spec = specOf({ '/orders': { get: { parameters } }, '/orders/{id}': { get: {} } })

test('the paging example reads every page', async () => {
  const api = await connect(spec, (_, response, count) => {
    const link = `</orders?page=1>; rel="first"${count < 3 ? `, </orders?a=1,2&page=${count + 1}>; rel="next last"` : ''}`
    answer(response, 200, [count], { link })
  })
  expect(await api.run(scriptUnder('Paging, headers and status'))).toEqual([1, 2, 3])
  expect(api.requests.at(-1).url).toBe('/orders?page=3&state=open')
})

test('the error example catches a 404', async () => {
  const api = await connect(spec, (_, response) => answer(response, 404, { message: 'No such order' }))
  expect(await api.run(scriptUnder('Errors and retries'))).toBe('No such order')
})
