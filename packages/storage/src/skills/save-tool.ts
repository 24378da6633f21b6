import { type AnyTool, defineTool } from '@errand/core'
import { NAME, type SkillDraft } from './skill-file.ts'

export interface SaveSkillOptions {
  /** True by default: a skill outlives its conversation, and later runs under other callers' policies. */
  needsApproval?: AnyTool['needsApproval']
}

export type Save = (skill: SkillDraft, options?: { replace?: boolean }) => Promise<void>

const inputSchema = {
  type: 'object',
  properties: {
    name: { type: 'string', pattern: NAME.source },
    description: { type: 'string', description: 'What it does and returns. Search finds it by these words.' },
    inputSchema: { type: 'object', additionalProperties: true, description: 'The JSON Schema of its argument.' },
    source: { type: 'string', description: 'The script. It reads its argument as `input`. Send it through `strings`.' },
    language: { type: 'string', default: 'typescript' },
    replace: { type: 'boolean', default: false, description: 'Replace a skill that has this name.' },
  },
  required: ['name', 'description', 'source'],
  additionalProperties: false,
}

const outputSchema = {
  type: 'object',
  properties: { callAs: { type: 'string' } },
  required: ['callAs'],
  additionalProperties: false,
}

export const createSaveTool = (save: Save, { needsApproval = true }: SaveSkillOptions = {}): AnyTool =>
  defineTool({
    name: 'saveSkill',
    description: 'Saves a script that has worked, so that later scripts can call it as skill_<name>(input).',
    inputSchema,
    outputSchema,
    needsApproval,
    async execute({ replace, ...skill }) {
      await save(skill, { replace })
      return { callAs: `skill_${skill.name}` }
    },
  })
