import type ts from 'typescript-api'
import type { Fault, Job } from '../messages.ts'
import { compile } from './program.ts'
import { Reach } from './reach.ts'
import { wrongArgument } from './rules/arguments.ts'
import { unknownName, unknownTool } from './rules/names.ts'
import { missingAwait } from './rules/promises.ts'
import { impossibleProperty } from './rules/properties.ts'
import { Script } from './script.ts'
import { SureTypes } from './sure-types.ts'
import { survey } from './survey.ts'

/** Looks at one node. The compiler's own diagnostics are not used: most of them are about code that works. */
export type Rule = (node: ts.Node, facts: { script: Script; types: SureTypes; reach: Reach }) => Fault | undefined

const RULES: Rule[] = [unknownName, unknownTool, wrongArgument, missingAwait, impossibleProperty]

/** This bounds the host's work on them. */
const MAX_FAULTS = 20

/** The first faults of a script, in the order of its source. */
export function findFaults(job: Job): Fault[] {
  const compiled = compile(job)
  const found = compiled && survey(compiled.file)
  if (!compiled || !found || found.isOpaque) return []

  const script = new Script(job, compiled, found)
  const facts = { script, types: new SureTypes(script), reach: new Reach(script) }
  const faults: Fault[] = []
  for (const node of found.nodes) {
    for (const rule of RULES) {
      const fault = rule(node, facts)
      if (fault && !facts.reach.isDead(node)) faults.push(fault)
    }
    if (faults.length >= MAX_FAULTS) break
  }
  return faults.sort((a, b) => a.offset - b.offset)
}
