/** What a skill's file says, and the rules that it keeps. */
import { type JsonSchema, type Schema, ToolError, toolsToBindings } from '@errand/core'
import { closeObjects } from './closed-objects.ts'
import { lostRule } from './lost-rules.ts'

export interface SkillDraft {
  /** Letters, digits and underscores. Scripts call it as `skill_<name>`. */
  name: string
  description: string
  /** It is saved as JSON Schema, so it may have no refinement, transform or default. Without one, the skill takes any input. */
  inputSchema?: Schema
  /** The script, which reads its argument as `input`. */
  source: string
  /** `typescript` by default. */
  language?: string
}

export interface SavedSkill extends SkillDraft {
  inputSchema?: JsonSchema
  language: string
}

const FORMAT = 1
const FIELDS = ['name', 'description', 'language', 'inputSchema', 'source']

export const NAME = /^[A-Za-z0-9_]{1,64}$/
export const MAX_FILE_BYTES = 2 ** 20

/** A `ToolError`, so that a model which saves a skill is told what to mend. */
function refuse(problem: string): never {
  throw new ToolError(problem)
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

function textOf(fields: Record<string, unknown>, key: string): string {
  const value = fields[key]
  return typeof value === 'string' && value.trim() ? value : refuse(`A skill needs text as its ${key}.`)
}

/** This is what keeps a name inside the folder. */
export function fileNameOf(name: unknown): string {
  if (typeof name === 'string' && NAME.test(name)) return `${name}.yaml`
  refuse(`A skill's name is 1 to 64 letters, digits and underscores, not ${JSON.stringify(name)?.slice(0, 80)}.`)
}

function plainSchema(schema: unknown): JsonSchema {
  if (!isRecord(schema) || '~standard' in schema) refuse("A skill's inputSchema must be a JSON Schema object.")
  try {
    return JSON.parse(JSON.stringify(schema))
  } catch {
    refuse("A skill's inputSchema cannot contain itself. Use $ref.")
  }
}

function toSkill(fields: Record<string, unknown>): SavedSkill {
  // A misspelt inputSchema would leave the input unchecked.
  const unknown = Object.keys(fields).find((key) => !FIELDS.includes(key))
  if (unknown) refuse(`A skill has no field ${JSON.stringify(unknown.slice(0, 80))}. It takes ${FIELDS.join(', ')}.`)
  return {
    name: textOf(fields, 'name'),
    description: textOf(fields, 'description'),
    language: fields.language == null ? 'typescript' : textOf(fields, 'language'),
    ...(fields.inputSchema != null && { inputSchema: plainSchema(fields.inputSchema) }),
    source: textOf(fields, 'source'),
  }
}

export async function parseSkill(text: string, fileName: string): Promise<SavedSkill> {
  const { load } = await import('js-yaml')
  const document: unknown = load(text)
  if (!isRecord(document)) refuse(`A skill's file is a YAML map of ${FIELDS.join(', ')}.`)
  const { format = FORMAT, ...fields } = document
  if (`${format}` !== `${FORMAT}`) refuse(`It has format ${format}, and this release reads ${FORMAT}. Upgrade Errand.`)
  const skill = toSkill(fields)
  const expected = fileNameOf(skill.name)
  if (expected !== fileName) refuse(`It is named ${skill.name}, so its file must be ${expected}.`)
  return skill
}

function asJsonSchema(inputSchema: Schema): unknown {
  const lost = lostRule(inputSchema)
  if (lost) {
    const place = lost.path.length ? ` at ${lost.path.join('.')}` : ''
    refuse(
      `The skill's inputSchema${place} has ${lost.rule}, which would be lost when it is saved as JSON Schema. Take that out of the schema, and do it in the skill's source.`,
    )
  }
  // A binding gives any kind of schema as JSON Schema.
  const json = toolsToBindings({ skill: { inputSchema, execute() {} } }, '').skill?.inputSchema
  return json && closeObjects(inputSchema, json)
}

export async function formatSkill(draft: SkillDraft): Promise<string> {
  const { dump } = await import('js-yaml')
  const { inputSchema } = draft
  const isSchema = isRecord(inputSchema) || typeof inputSchema === 'function'
  const skill = toSkill({ ...draft, inputSchema: isSchema ? asJsonSchema(inputSchema) : inputSchema })
  const text = dump({ format: FORMAT, ...skill }, { lineWidth: -1, noRefs: true })
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) refuse(`A skill's file may have at most ${MAX_FILE_BYTES} bytes.`)
  return text
}
