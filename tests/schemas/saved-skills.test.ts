import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { folderSkills } from '@errand/storage'
import { jsonSchema } from 'ai'
import { type } from 'arktype'
import * as v from 'valibot'
import { describe, expect, onTestFinished, test } from 'vitest'
import * as z4 from 'zod'
import * as mini from 'zod/mini'
import * as z323 from 'zod-3.23'
import * as z325 from 'zod-3.25'
import * as z40 from 'zod-4.0'
import { resultOf } from './calling.ts'

function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'errand-skills-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folderSkills(folder)
}

const skill = { name: 'echo', description: 'Gives its input.', source: 'return input' }
const VALUES = [
  ...[
    null,
    true,
    -1,
    0,
    1,
    1.5,
    4,
    99,
    [],
    [1],
    [1, 'a'],
    [1, 2, 3],
    {},
    { a: 1 },
    { a: 'b' },
    { a: 1, next: { a: '' } },
  ],
  ...['', 'a', 'A', 'ab', ' a ', 'abcd', '4', 'ann@example.com', 'https://example.com', '2020-01-01T00:00:00.000Z'],
]

async function expectSame(inputSchema) {
  const skills = emptyFolder()
  await skills.save({ ...skill, inputSchema })
  const script = `return Promise.all(${JSON.stringify(VALUES)}.map((each) => skill_echo(each).catch(({ name }) => name)))`
  const before = await resultOf({}, script, { getSkillBindings: () => ({ skill_echo: { ...skill, inputSchema } }) })
  expect(await resultOf({}, script, { getSkillBindings: skills.getSkillBindings })).toEqual(before)
  expect(new Set(before).size).toBeGreaterThan(1)
}

async function expectRefused(inputSchema, place = '') {
  const skills = emptyFolder()
  await expect(skills.save({ ...skill, inputSchema })).rejects.toThrow(`inputSchema${place}`)
  expect(await skills.list()).toEqual([])
}

/** Each of these fits `{ a: 1, rows: [{ b: 2 }] }`, and would strip any other key. */
async function expectClosed(inputSchema) {
  const skills = emptyFolder()
  await skills.save({ ...skill, inputSchema })
  const input = { a: 1, rows: [{ b: 2 }] }
  const inputs = [input, { ...input, admin: true }, { a: 1, rows: [{ b: 2, admin: true }] }]
  const script = `return Promise.all(${JSON.stringify(inputs)}.map((each) => skill_echo(each).catch((e) => e.message)))`
  expect(await resultOf({}, script, { getSkillBindings: skills.getSkillBindings })).toEqual([
    input,
    expect.stringContaining('admin: is not a field'),
    expect.stringContaining('rows.0.admin: is not a field'),
  ])
}

const even = (n) => n % 2 === 0

describe.each<[string, any]>([
  ['4', z4],
  ['4.0', z40],
  ['3.25', z325],
  ['3.23', z323],
])('zod %s', (_, z) => {
  const list = z.lazy(() => z.object({ a: z.number(), next: list.optional() }))

  test.each([
    z.number().int().min(1).max(10).multipleOf(2).describe('Even.'),
    z.string().min(1).max(2).regex(/^a/).endsWith('b'),
    z.string().email(),
    z.string().url().nullable(),
    z.enum(['a', 'ab']).or(z.literal(4)),
    z.array(z.number()).min(1).max(2).readonly(),
    z.tuple([z.number(), z.string()]),
    z.object({ a: z.number() }).strict(),
    z.object({}).passthrough(),
    z.record(z.string(), z.number()),
    list,
  ])('a saved schema judges as it did (%#)', (schema) => expectSame(schema))

  const rows = z.array(z.object({ b: z.number() })).nullable()
  test.each([z.object({ a: z.number(), rows }), z.object({ a: z.number() }).and(z.object({ rows }))])(
    'a key that would have been stripped is refused (%#)',
    (schema) => expectClosed(schema),
  )

  test.each([
    z.number().refine(even),
    z.number().superRefine(() => {}),
    z.string().transform(Number),
    z.preprocess(Number, z.number()),
    z.string().pipe(z.string().min(3)),
    z.coerce.number(),
    z.number().default(2),
    z.number().catch(2),
    z.string().trim(),
    z.string().regex(/^[^a]$/i),
    z.date().min(new Date(0)),
    z.set(z.number()).min(2),
    z.custom(even),
  ])('a rule that would be lost is refused, wherever it is (%#)', async (part) => {
    await expectRefused(part)
    await expectRefused(z.object({ rows: z.array(z.object({ n: part.optional() })) }), ' at rows.n ')
    for (const holder of [z.union([z.null(), part]), z.tuple([]).rest(part), z.record(z.string(), part)])
      await expectRefused(() => z.lazy(() => holder))
    await expectRefused(z.object({}).catchall(part))
  })
})

test.each([
  mini.string().check(mini.minLength(2), mini.startsWith('a')),
  z4.email(),
  z4.int(),
  z4.iso.datetime(),
  z4.templateLiteral(['a', z4.string()]),
  v.pipe(v.number(), v.integer(), v.minValue(1), v.description('A count.')),
  v.pipe(v.string(), v.regex(/^a/), v.maxLength(2)),
  v.union([v.strictObject({ a: v.optional(v.number()), b: v.string() }), v.array(v.picklist([1, 2]))]),
  v.looseObject({ a: v.number() }),
  type('0 < number.integer < 10'),
  type({ a: 'number' }),
  jsonSchema({ type: 'string' }),
  z4.toJSONSchema(z4.number().min(1)),
])("another library's saved schema judges as it did (%#)", (schema) => expectSame(schema))

const rows = v.array(v.object({ b: v.number() }))
test.each([
  v.object({ a: v.number(), rows }),
  v.intersect([v.object({ a: v.number() }), v.object({ rows })]),
  () => mini.object({ a: mini.number(), rows: mini.array(mini.object({ b: mini.number() })) }),
])('a key that another library would have stripped is refused (%#)', (schema) => expectClosed(schema))

test.each([
  mini.number().check(mini.refine(even)),
  z4.url({ protocol: /^https$/ }),
  z4.jwt(),
  z4.stringFormat('even', even),
  v.object({ n: v.pipe(v.number(), v.check(even)) }),
  v.array(v.pipe(v.string(), v.trim())),
  v.pipe(v.string(), v.minValue('b')),
  v.pipe(v.string(), v.regex(/a/), v.regex(/b/)),
  v.pipe(v.unknown(), v.number()),
  v.optional(v.number(), 2),
  v.fallback(v.number(), 2),
  type({ n: type('number').narrow(even) }),
  type('string.numeric.parse'),
  type({ n: 'number = 2' }),
  jsonSchema({ type: 'number' }, { validate: (value) => ({ success: true, value }) }),
  { '~standard': { version: 1, vendor: 'own', validate: (value) => ({ value }) } },
])("another library's rule that would be lost is refused (%#)", (schema) => expectRefused(schema))
