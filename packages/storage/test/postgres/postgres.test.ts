import { randomUUID } from 'node:crypto'
import { postgresStore } from '@errand/storage'
import { Pool } from 'pg'
import { afterAll, expect, test } from 'vitest'
import { lasting, open, storeSuite } from '../store-suite.ts'

const connectionString = process.env.ERRAND_TEST_POSTGRES
if (!connectionString) throw new Error('Run these tests with .ci/postgres, which starts a scratch server for them.')

const admin = new Pool({ connectionString })
afterAll(() => admin.end())

async function newSchema(settings = '') {
  const schema = `test_${randomUUID().replaceAll('-', '')}`
  await admin.query(`CREATE SCHEMA ${schema}`)
  return { connectionString, schema, max: 4, options: `-c search_path=${schema} ${settings}` }
}

storeSuite(newSchema, async ({ schema }) => (await admin.query(`SELECT FROM ${schema}.errand_store`)).rowCount)

test.each(['read\\ committed', 'serializable'])('of stores that start at once, one writes (%s)', async (level) => {
  for (let round = 0; round < 5; round++) {
    const place = await newSchema(`-c default_transaction_isolation=${level}`)
    const stores = await Promise.all(Array.from({ length: 6 }, () => open(place)))
    let version = 0
    for (const text of ['first', 'second']) {
      const won = (await Promise.all(stores.map((store) => store.put('a', text, lasting(version))))).filter(Boolean)
      expect(won).toHaveLength(1)
      version = won[0]
    }
  }
})

test('a role that cannot create the table works once it is there', async () => {
  const place = await newSchema()
  const { schema } = place
  await admin.query(`CREATE ROLE ${schema}; GRANT USAGE ON SCHEMA ${schema} TO ${schema}`)
  const limited = await open({ ...place, options: `${place.options} -c role=${schema}` })
  await expect(limited.get('a')).rejects.toThrow('permission denied')

  await (await open(place)).put('a', 'text', lasting())
  await admin.query(`GRANT SELECT, INSERT, UPDATE, DELETE ON ${schema}.errand_store TO ${schema}`)
  expect(await limited.put('a', 'new', lasting((await limited.get('a')).version))).toBeGreaterThan(0)
})

test('a connection string is refused', () => {
  expect(() => postgresStore(connectionString)).toThrow('takes a pool')
})
