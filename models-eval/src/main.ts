import { runCommand } from './command.ts'

// A package manager passes on the terminal's signal, so one Ctrl-C may arrive twice.
const interrupt = new AbortController()
for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => interrupt.abort())

process.exitCode = await runCommand(process.argv.slice(2), {
  env: process.env,
  signal: interrupt.signal,
  stdout: (text) => process.stdout.write(text),
  stderr: (text) => process.stderr.write(text),
})
