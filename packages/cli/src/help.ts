import { COMMANDS } from './commands.ts'

const usage = Object.entries(COMMANDS).map(
  ([name, { operands = '', summary }]) => `  errand ${`${name} ${operands}`.padEnd(17)}${summary}`,
)

export const HELP = `Errand runs a script that calls tools, in a sandbox.

Usage:
${usage.join('\n')}

Every command but import:
  -c, --config FILE       MCP servers, OpenAPI specs, rules and limits
  -t, --tools MODULE      A module that exports tools
  -h, --help
  -v, --version

run and serve:
  --driver quickjs|node   The engine for TypeScript (default: quickjs)
  --practice              Call no tool: each call gets sample data
  --approve PATTERN       Let matching tools run without asking, as in 'fs.*' (repeatable)
  --timeout MS            The time that a script may take (default: 300000)
  --no-check              Skip the type check
  --no-plan               Ask about each call by itself

run:
  --json                  Print the whole result as JSON, and nothing else
  --language NAME         typescript or python (default: python for a .py file)
  --string NAME=TEXT      Raw text for the script's strings.NAME (repeatable)
  --session NAME          Share store() and load() between runs

serve:
  --http PORT             Streamable HTTP, at the secret URL in the log or with the token in ERRAND_TOKEN
  --host ADDRESS          Default: 127.0.0.1. Any but loopback needs a token in ERRAND_TOKEN

runs:
  --cancel                End the run that is named

tools, status and runs:
  --json                  Print JSON

types and import:
  -o, --out FILE          Write the file there

Exit codes: 0 done, 1 the script or a source failed, 2 a mistake in the command or its files, 130 interrupted.
`
