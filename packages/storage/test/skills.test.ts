import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { createCodeMode } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { folderSkills } from '@errand/storage'
import * as fc from 'fast-check'
import { afterAll, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { modeOf, scratch } from './scratch.ts'

const driver = createQuickJSIsolateDriver()
afterAll(() => driver.dispose())

const double = {
  name: 'double',
  description: 'Multiplies a quantity by two.',
  inputSchema: { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] },
  source: 'return input.n * 2',
}

function setUp() {
  const folder = join(scratch(), 'skills')
  const broken = []
  const skills = folderSkills(folder, { onBroken: ({ file, message }) => broken.push([basename(file), message]) })
  const host = (options = {}) => createCodeMode({ driver, getSkillBindings: skills.getSkillBindings, ...options })
  return { folder, skills, broken, host, run: host().run }
}

const SAVE = 'return tools.saveSkill({ name: "one", description: "Gives one.", source: strings.source })'
const strings = { source: 'return 1' }

test('a saved skill is called, validated, found by search, listed and removed', async () => {
  const { folder, skills, run, host } = setUp()
  expect(await skills.list()).toEqual([])
  await skills.save({ ...double, inputSchema: z.object({ n: z.number() }) })
  expect((await run('return skill_double({ n: 4 })')).result).toBe(8)
  expect((await run('return skill_double({ n: "4" })')).error.name).toBe('ValidationError')
  expect((await run('return (await sdk.search("quantity"))[0].name')).result).toBe('skill_double')
  expect((await host().prepare()).systemPrompt).toContain('skill_double')
  expect(await folderSkills(folder).list()).toMatchObject([{ ...double, language: 'typescript' }])
  expect([modeOf(folder), modeOf(join(folder, 'double.yaml'))]).toEqual([0o700, 0o600])

  expect([await skills.remove('double'), await skills.remove('double')]).toEqual([true, false])
  expect((await run('return typeof skill_double')).result).toBe('undefined')
})

test("a skill runs under its caller's policy and budget", async () => {
  const { skills, host } = setUp()
  await skills.save({ name: 'pay', description: 'Pays twice.', source: 'await tools.pay()\nawait tools.pay()' })
  const execute = vi.fn()
  const guarded = await host({ tools: { pay: { execute, needsApproval: true } } }).run('await skill_pay()')
  expect([guarded.error.name, execute.mock.calls.length]).toEqual(['ApprovalRequired', 0])
  const limited = await host({ tools: { pay: { execute } }, limits: { maxCalls: 2 } }).run(
    'await tools.pay()\nawait skill_pay()',
  )
  expect(limited.error.code).toBe('LIMIT_EXCEEDED')
})

test('a model saves a skill only with the tool, and with approval unless the host says otherwise', async () => {
  const { skills, run, host } = setUp()
  const tools = { saveSkill: skills.saveSkill }
  expect((await run(SAVE, { strings })).error.name).toBe('ToolNotFound')
  expect((await host({ tools }).run(SAVE, { strings })).error.name).toBe('ApprovalRequired')
  expect((await host({ tools, approve: () => false }).run(SAVE, { strings })).error.name).toBe('ApprovalDeclined')
  expect(await skills.list()).toEqual([])

  expect((await host({ tools, approve: () => true }).run(SAVE, { strings })).result).toEqual({ callAs: 'skill_one' })
  expect((await run('return skill_one()')).result).toBe(1)
  const trusting = host({ tools: [skills.saveSkillWith({ needsApproval: false })] })
  expect((await trusting.run(SAVE, { strings })).error.message).toContain('There is a skill named one already')
})

test('a name is taken once, even by two at a time, and replaced only on request', async () => {
  const { folder, skills, run } = setUp()
  const saves = await Promise.allSettled([skills, folderSkills(folder)].map(({ save }) => save(double)))
  expect(saves.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])
  await expect(skills.save({ ...double, name: 'Double' }, { replace: true })).rejects.toThrow('case')
  await folderSkills(folder).save({ ...double, source: 'return 0' }, { replace: true })
  expect((await run('return skill_double({ n: 4 })')).result).toBe(0)
  expect(readdirSync(folder)).toEqual(['double.yaml'])
})

test.each(['../up', '/abs', 'a/b', 'a\\b', '..', '', 'a.b', 'a\n', 'x'.repeat(65), undefined])(
  '%j is no name',
  async (name) => {
    const { folder, skills } = setUp()
    await expect(skills.save({ ...double, name })).rejects.toThrow("A skill's name is")
    await expect(skills.remove(name)).rejects.toThrow("A skill's name is")
    expect(readdirSync(join(folder, '..'))).toEqual([])
  },
)

test('any text comes back as it was saved', async () => {
  const { skills } = setUp()
  const piece = fc.oneof(
    fc.constantFrom('\n', '\r\n', ' ', '  ', '\t', '#', '---', ': ', '|', '"', '\0', '\ud800', '\uFEFF', '\u2028'),
    fc.string(),
  )
  const text = fc
    .array(piece)
    .map((pieces) => pieces.join(''))
    .filter((joined) => joined.trim())
  const survives = async (description, source) => {
    await skills.save({ name: '007', description, source }, { replace: true })
    expect(await skills.list()).toEqual([{ name: '007', description, source, language: 'typescript' }])
  }
  await fc.assert(fc.asyncProperty(text, text, survives), { seed: 1, numRuns: 100 })
})

test('the file in the manual works, also as Windows saves it, and edits show', async () => {
  const { folder, run } = setUp()
  const [, text] = /```yaml\n(.*?)```/s.exec(readFileSync(new URL('../../../docs/skills.md', import.meta.url), 'utf8'))
  const file = join(folder, 'average.yaml')
  const average = async () => (await run('return skill_average({ values: [1, 3] })')).result
  mkdirSync(folder)
  writeFileSync(file, text)
  expect(await average()).toBe(2)
  writeFileSync(file, `\uFEFF# Edited\n${text.replace('return', 'return 10 *')}\n`.replaceAll('\n', '\r\n'))
  await expect.poll(average, { timeout: 30_000 }).toBe(20)
})

test('each broken file is reported once, and the rest work', async () => {
  const { folder, skills, broken, run } = setUp()
  await skills.save(double)
  const skill = (name, more) => `name: ${name}\ndescription: d\nsource: s\n${more}`
  const files = {
    'a.yaml': ['name: [', '(1:8)'],
    'b.yaml': ['', 'empty'],
    'c.yaml': [skill('c', 'format: 2'), 'Upgrade'],
    'd.yaml': [skill('d', 'inputschema: {}'), 'no field "inputschema"'],
    'e.yaml': [skill('e', 'inputSchema: &s { not: *s }'), 'cannot contain itself'],
    'f.yaml': [skill('double', ''), 'must be double.yaml'],
    'g.yml': [skill('g', ''), 'must be g.yaml'],
    'h.yaml': ['name: h\ndescription: d', 'as its source'],
    'i.yaml': ['#'.repeat(2 ** 21), 'at most'],
    'j.yaml': [Buffer.from([0xe9, 0x0a]), 'utf-8'],
  }
  for (const [name, [text]] of Object.entries(files)) writeFileSync(join(folder, name), text)
  symlinkSync(join(folder, 'gone'), join(folder, 'k.yaml'))
  for (const name of ['README.md', '.double.yaml']) writeFileSync(join(folder, name), '[')

  expect((await run('return skill_double({ n: 1 })')).result).toBe(2)
  await skills.save({ ...double, name: 'other' })
  expect(await skills.list()).toHaveLength(2)
  const expected = [...Object.entries(files), ['k.yaml', ['', 'ENOENT']]]
  expect(broken).toEqual(expected.map(([name, [, says]]) => [name, expect.stringContaining(says)]))
})

test.each([
  { type: 'nonsense', properties: 5, required: 'x', enum: 1, anyOf: {} },
  { $ref: '#/nowhere' },
  { $ref: '#' },
  { properties: { a: null, b: { pattern: '(' } }, description: { not: 'text' } },
])('the schema %j harms no other skill', async (inputSchema) => {
  const { skills, host, run } = setUp()
  await skills.save(double)
  await skills.save({ ...double, name: 'odd', inputSchema, source: 'return (' })
  expect((await host().prepare()).systemPrompt).toContain('skill_double')
  expect((await run('await sdk.search("two")\nawait sdk.list()\nreturn skill_double({ n: 1 })')).result).toBe(2)
})

test('the bindings are one object until a file changes', async () => {
  const { skills } = setUp()
  await skills.save(double)
  const first = await skills.getSkillBindings()
  await skills.list()
  expect(await skills.getSkillBindings()).toBe(first)
})
