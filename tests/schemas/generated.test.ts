import { Validator } from '@cfworker/json-schema'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { resultOf, stubsOf } from './calling.ts'
import { compile, isolated } from './compiler.ts'

const SEED = Number(process.env.SEED ?? 5)
const key = fc.constantFrom('a', 'b', 'c-d')
const keys = fc.uniqueArray(key, { maxLength: 2 })
const count = fc.integer({ min: 0, max: 3 })
const scalar = fc.constantFrom(null, true, false, 0, 1, -2, 1.5, '', 'a', 'ab', '😀')
const typeName = fc.constantFrom('string', 'number', 'integer', 'boolean', 'null', 'array', 'object')
const some = (fields, requiredKeys: string[] = []) => fc.record(fields, { requiredKeys, noNullPrototype: true })
const dictionary = (value) => fc.dictionary(key, value, { noNullPrototype: true })

const { value } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, scalar, fc.array(tie('value'), { maxLength: 3 }), dictionary(tie('value'))),
}))

/** @param isTyped Keywords of objects and arrays come with their `type`, and none that TypeScript cannot follow adds a key. */
function documents(isTyped: boolean) {
  const typed = (name) => fc.constantFrom(name, [name, 'null'], [name, 'string'])
  const { schema } = fc.letrec((tie) => {
    const arms = fc.array(tie('schema'), { minLength: 1, maxLength: 3 })
    const member = fc.oneof(tie('schema'), tie('schema'), fc.constantFrom({ $ref: '#/$defs/node' }, true))
    const rest = fc.oneof(member, fc.constant(false))
    const required = isTyped ? ['type'] : []
    const mixed = { anyOf: fc.array(some({ required: keys }), { minLength: 1, maxLength: 2 }), allOf: arms }
    const further = isTyped
      ? {}
      : {
          unevaluatedProperties: rest,
          dependentSchemas: dictionary(tie('schema')),
          propertyNames: tie('schema'),
          maxProperties: count,
        }
    return {
      schema: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(
          some({
            type: typeName,
            minimum: count,
            exclusiveMaximum: count,
            maxLength: count,
            pattern: fc.constant('^a'),
          }),
          some(
            { enum: fc.uniqueArray(value, { minLength: 1, maxLength: 3, selector: (each) => JSON.stringify(each) }) },
            ['enum'],
          ),
        ),
        some(
          {
            type: typed('object'),
            properties: dictionary(member),
            required: keys,
            additionalProperties: rest,
            patternProperties: some({ '^c': member }),
            ...mixed,
            ...further,
          },
          required,
        ),
        some(
          { type: typed('array'), prefixItems: arms, items: rest, minItems: count, uniqueItems: fc.boolean() },
          required,
        ),
        some({ anyOf: arms }, ['anyOf']),
        some({ oneOf: arms }, ['oneOf']),
        some({ allOf: arms }, ['allOf']),
        isTyped
          ? some({ not: tie('schema') })
          : some(Object.fromEntries(['not', 'if', 'then', 'else'].map((keyword) => [keyword, tie('schema')]))),
      ),
    }
  })
  const document = fc
    .tuple(schema, schema)
    .map(([v, node]) => ({ type: 'object', properties: { v }, required: ['v'], $defs: { node } }))
  return fc.sample(fc.tuple(document, fc.array(value, { minLength: 30, maxLength: 30 })), { seed: SEED, numRuns: 250 })
}

function accepted(samples): Promise<boolean[][]> {
  const tools = Object.fromEntries(samples.map(([inputSchema], at) => [`f${at}`, { inputSchema, execute: () => true }]))
  const source = `const all = []
    for (const [at, values] of ${JSON.stringify(samples.map(([, values]) => values))}.entries())
      all.push(await Promise.all(values.map((v) => tools['f' + at]({ v }).catch((error) => error.name !== 'ValidationError' && error.message))))
    return all`
  return resultOf(tools, source, { limits: { maxCalls: 10_000 } })
}

test('the validator agrees with another', { timeout: 180_000 }, async () => {
  const samples = await documents(false)
  const ours = await accepted(samples)
  for (const [at, [schema, values]] of samples.entries()) {
    const theirs = new Validator(JSON.parse(JSON.stringify(schema)), '2020-12')
    for (const [index, v] of values.entries())
      expect(ours[at][index], JSON.stringify([schema, v])).toBe(theirs.validate({ v }).valid)
  }
})

/** Says outright what a schema implies, so that its type has room for undeclared keys. */
const withRoomForKeys = (schema) =>
  JSON.parse(JSON.stringify(schema), (_, node) =>
    [node?.type].flat().includes('object') ? { additionalProperties: true, ...node } : node,
  )

test('what the validator accepts, the type accepts', { timeout: 180_000 }, async () => {
  const samples = await documents(true)
  const ours = await accepted(samples)
  expect(ours.flat().filter(Boolean).length).toBeGreaterThan(1000)
  const sources = samples.map(([schema, values], at) => {
    const fitting = values.filter((_, index) => ours[at][index])
    const checks = fitting.map((v) => `result = ${JSON.stringify({ v })}`).join('\n')
    const stubs = stubsOf({ inputSchema: schema, outputSchema: withRoomForKeys(schema) })
    return isolated(`${stubs}\nlet result: Awaited<ReturnType<typeof f>>\n${checks}`)
  })
  const failures = compile(sources).flatMap((errors, at) =>
    errors
      .slice(0, 1)
      .map((error) => [
        error,
        sources[at].split('\n')[Number(/\((\d+)/.exec(error)[1]) - 1],
        JSON.stringify(samples[at][0]),
      ]),
  )
  expect(failures).toEqual([])
})
