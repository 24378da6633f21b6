import { generateTypeStubs, type JsonSchema, type ToolBinding } from '@errand/core'
import { CLOSED, STUB_NAME } from './messages.ts'

/** Keywords that hold data, in which nothing is a schema. */
const DATA = new Set(['const', 'default', 'enum', 'example', 'examples'])
/** Keywords that hold schemas by name, where any name may occur. */
const BY_NAME = new Set(['$defs', 'definitions', 'patternProperties', 'properties'])

let closedObjects = 0

/** Copies a schema, and gives each object that can have no further properties the property `CLOSED`. */
function markClosed(root: JsonSchema): JsonSchema {
  const copies = new Map<object, JsonSchema>()
  function copy(schema: unknown, isByName = false): unknown {
    if (typeof schema !== 'object' || !schema) return schema
    if (Array.isArray(schema)) return schema.map((each) => copy(each))
    if (copies.has(schema)) return copies.get(schema)
    const made: JsonSchema = Object.create(null)
    copies.set(schema, made)
    for (const [key, value] of Object.entries(schema)) {
      made[key] = isByName ? copy(value) : DATA.has(key) ? value : copy(value, BY_NAME.has(key))
    }
    if (!isByName && made.additionalProperties === false && !made.patternProperties) {
      made.properties = { ...made.properties, [CLOSED]: { const: ++closedObjects } }
      made.required = [...(Array.isArray(made.required) ? made.required : []), CLOSED]
    }
    return made
  }
  return copy(root) as JsonSchema
}

/** Only a schema that is enforced on what the script gets says anything for sure. */
const hasSureOutput = ({ tool, onOutput }: ToolBinding): boolean =>
  !tool.outputIsAdvisory && !onOutput && tool.source === undefined

/** Bindings are made afresh for each context, so stubs are kept by tool. */
const stubs = { withOutput: new WeakMap<object, string>(), withoutOutput: new WeakMap<object, string>() }

/** Declares a tool as the function `STUB_NAME`. */
export function stubOf(binding: ToolBinding): string {
  const isSure = hasSureOutput(binding)
  const cache = isSure ? stubs.withOutput : stubs.withoutOutput
  let stub = cache.get(binding.tool)
  if (stub === undefined) {
    const output = isSure ? binding.outputSchema : undefined
    const inputSchema = binding.tool.inputSchema ? markClosed(binding.inputSchema) : {}
    stub = generateTypeStubs([{ name: STUB_NAME, inputSchema, outputSchema: output && markClosed(output) }])
    cache.set(binding.tool, stub)
  }
  return stub
}
