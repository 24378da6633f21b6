import { createHash } from 'node:crypto'
import { createMemoryStore } from '@errand/core'
import { createPythonIsolateDriver } from '@errand/isolate-python'
import { afterAll, describe, expect, test } from 'vitest'
import { driver, setUp } from '../setup.ts'
import paused from './paused-before-digests.json' with { type: 'json' }

const python = createPythonIsolateDriver()
afterAll(() => python.dispose())

async function said(language, source, given?) {
  const { run } = setUp({ driver: [driver, python], tools: { given: { execute: () => given } } })
  const ran = await run(
    `return ${source.replace('GIVEN', language === 'python' ? 'tools.given()' : 'await tools.given()')}`,
    { language },
  )
  return ran.error?.message ?? ran.result
}

describe.for(['typescript', 'python'])('CSV in %s', (language) => {
  const bare = language === 'python' ? 'header=False, delimiter=";"' : '{ header: false, delimiter: ";" }'

  test.for([
    ['\ufeff"a",b\r\n007,"x, ""y""\r\n\r\nz"\r\n', [{ a: '007', b: 'x, "y"\r\n\r\nz' }]],
    [
      '\na,b\r\n1,5" pipe\n\n2,\r3,"\r"',
      [
        { a: '1', b: '5" pipe' },
        { a: '2', b: '' },
        { a: '3', b: '\r' },
      ],
    ],
    ['a\n""\n\nx\n', [{ a: '' }, { a: 'x' }]],
    ['a,b\n', []],
    ['', []],
    ['a,b\n1,"open\n2,3', expect.stringContaining('Row 2 of the CSV has a quote')],
    ['a,b\n1,2,3', expect.stringContaining('Row 2 of the CSV has 3 fields')],
    ['a\tb\n1\t2', expect.stringContaining('Give its delimiter')],
    ['a;b\n1;2', expect.stringContaining('Give its delimiter')],
    ['a,a\n1,2', expect.stringContaining('two columns of one name')],
  ])('reads %j', async ([text, rows]) => expect(await said(language, 'sdk.parseCsv(GIVEN)', text)).toEqual(rows))

  test('writes every column of every row', async () => {
    const rows = [
      { a: 1.5, b: 'x,"y"' },
      { c: { d: [true] }, a: null, b: false },
    ]
    expect(await said(language, 'sdk.toCsv(GIVEN)', rows)).toBe(
      'a,b,c\r\n1.5,"x,""y""",\r\n,false,"{""d"":[true]}"\r\n',
    )
  })

  test('reads back whatever it writes', async () => {
    let seed = 7
    const pick = (count) => {
      seed = (seed * 48271) % 2147483647
      return seed % count
    }
    const some = (most, make) => Array.from({ length: 1 + pick(most) }, make)
    const PIECES = ['', '', 'a', ';', '"', '\n', '\r', ' ', '😀']
    const rows = Array.from({ length: 400 }, () => some(3, () => some(3, () => PIECES[pick(PIECES.length)]).join('')))
    rows.push(['x'.repeat(200_000)])
    expect(await said(language, `sdk.parseCsv(sdk.toCsv(GIVEN, ${bare}), ${bare})`, rows)).toEqual(rows)
  })
})

test.for(['1', '256', '384', '512'])('SHA-%s is the same in both languages', async (bits) => {
  const bytes = Uint8Array.from({ length: 999 }, (_, at) => at * 7)
  const hash = createHash(`sha${bits}`).update(bytes.subarray(1)).digest()
  const script = `new Uint8Array(await crypto.subtle.digest("sha-${bits}", (GIVEN).subarray(1)))`
  expect([...(await said('typescript', script, bytes))]).toEqual([...hash])
  expect(await said('python', `__import__("hashlib").sha${bits}(GIVEN[1:]).hexdigest()`, bytes)).toBe(
    hash.toString('hex'),
  )
})

test('a digest of text, or of an unknown kind, says what to do', async () => {
  expect(await said('typescript', 'crypto.subtle.digest("SHA-256", "a")')).toContain('TextEncoder')
  expect(await said('typescript', 'crypto.subtle.digest("MD5", new Uint8Array())')).toContain('There are SHA-1')
})

test('a script that was paused when there were no digests still finds none', async () => {
  const { runId, approvalId, texts } = paused
  const store = createMemoryStore()
  for (const [key, text] of Object.entries(texts))
    store.put(key, text, { replaces: 0, expiresAt: Date.now() + 60_000, evictable: false })
  const { resume } = setUp({ store, tools: { send: { needsApproval: true, execute: (input) => input } } })
  expect(await resume(runId, { [approvalId]: true })).toMatchObject({ result: { had: ['undefined', 'undefined'] } })
})
