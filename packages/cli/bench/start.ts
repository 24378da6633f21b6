/** How long the command takes from start to exit. */
import assert from 'node:assert'
import { execFileSync } from 'node:child_process'
import { ERRAND, time } from './figures.ts'

const commands = {
  'node, doing nothing': ['-p', '42'],
  'errand run': [ERRAND, 'run'],
  'errand run --no-check': [ERRAND, 'run', '--no-check'],
  'errand run --no-check --driver node': [ERRAND, 'run', '--no-check', '--driver', 'node'],
}

const rows = []
for (const [command, args] of Object.entries(commands)) {
  const { median } = await time(10, () => {
    assert.equal(execFileSync(process.execPath, args, { input: 'return 6 * 7', encoding: 'utf8' }), '42\n')
  })
  rows.push({ command, 'median ms': Math.round(median) })
}
console.table(rows)
