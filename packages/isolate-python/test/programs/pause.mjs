// Starts a run that pauses, or resumes one. It never disposes of its driver, and must exit all the same.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { makeTools } from '@errand/conformance'
import { createCodeMode } from '@errand/core'
import { createPythonIsolateDriver } from '@errand/isolate-python'

const [path, runId, ...approvals] = process.argv.slice(2)
const records = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {}
const store = {
  get: async (key) => records[key],
  delete: async (key) => void delete records[key],
  async put(key, text) {
    records[key] = { text, version: (records[key]?.version ?? 0) + 1 }
    return true
  },
}

const SOURCE = `import os, random, secrets, time, uuid
class Thing:
  def __init__(self, n): self.n = n
time.sleep(0.01)
drawn = repr([
  time.time(), time.perf_counter(), datetime.datetime.now(), random.random(), random.Random().random(), uuid.uuid4(),
  os.urandom(4), secrets.token_hex(4), hash("a"), list(set("abcdefgh")), [t.n for t in {Thing(n) for n in range(9)}],
])
print(drawn)
sdk.gather([("refund", {"id": 1, "drawn": drawn}), ("invoice", {"id": 2}), ("refund", {"id": 3})])
return drawn`

const { tools, effects } = makeTools()
const codeMode = createCodeMode({ driver: createPythonIsolateDriver(), tools, store, approve: () => 'suspend' })
// The run that resumes does so on an interpreter that has been used before.
if (runId) await codeMode.run('import tomllib')
const run = runId
  ? await codeMode.resume(runId, Object.fromEntries(approvals.map((id) => [id, true])))
  : await codeMode.run(SOURCE)
writeFileSync(path, JSON.stringify(records))
console.log(JSON.stringify({ run, effects }))
