import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { setTimeout } from 'node:timers/promises'
import { sqliteStore } from '@errand/storage'
import { expect, onTestFinished, test, vi } from 'vitest'
import { modeOf, scratch } from './scratch.ts'
import { lasting, open, storeSuite } from './store-suite.ts'

const newFile = () => join(scratch(), 'runs.db')

function connect(file) {
  const database = new DatabaseSync(file)
  onTestFinished(() => database.close())
  return database
}

storeSuite(newFile, (file) => connect(file).prepare('SELECT count(*) AS n FROM errand_store').get().n)

test('its folder and all its files are private', async () => {
  const folder = join(scratch(), 'new', 'folder')
  await (await open(join(folder, 'runs.db'))).put('a', 'text', lasting())
  expect(modeOf(folder)).toBe(0o700)
  expect(readdirSync(folder).map((name) => modeOf(join(folder, name)))).toEqual([0o600, 0o600, 0o600])
})

test('it waits for a lock with the event loop free', async () => {
  const file = newFile()
  const other = connect(file)
  other.exec('BEGIN EXCLUSIVE')
  const written = (await open(file)).put('a', 'text', lasting())
  await setTimeout(50)
  other.exec('COMMIT')
  expect(await written).toBeGreaterThan(0)
})

test('a file of another kind is refused, and left as it was', () => {
  const file = newFile()
  writeFileSync(file, 'notes '.repeat(100))
  expect(() => sqliteStore(file)).toThrow(`sqliteStore cannot open ${file}: file is not a database`)
  expect(readFileSync(file, 'utf8')).toBe('notes '.repeat(100))
  expect(() => sqliteStore(scratch())).toThrow('sqliteStore cannot open')
  expect(() => sqliteStore('')).toThrow('sqliteStore takes a path')
})

test('without node:sqlite it says what to do', () => {
  const lookUp = vi.spyOn(process, 'getBuiltinModule').mockReturnValue(undefined)
  onTestFinished(() => lookUp.mockRestore())
  expect(() => sqliteStore(newFile())).toThrow('Upgrade Node, or use postgresStore')
})

test('a full database refuses a text, and keeps what it has', async () => {
  const { exec } = DatabaseSync.prototype
  const capped = vi.spyOn(DatabaseSync.prototype, 'exec').mockImplementation(function (sql) {
    exec.call(this, `${sql}; PRAGMA max_page_count = 20`)
  })
  onTestFinished(() => capped.mockRestore())
  const store = await open(newFile())
  const version = await store.put('a', 'small', lasting())
  await expect(store.put('a', 'x'.repeat(1_000_000), lasting(version))).rejects.toMatchObject({ name: 'StoreFull' })
  expect(await store.get('a')).toEqual({ text: 'small', version })
})
