import { conformanceCases } from '@errand/conformance'
import { createNodeIsolateDriver } from '@errand/isolate-node'
import { afterAll, test } from 'vitest'

// With one lane, every neighbour of a runaway shares its fate unless it is rescued.
const driver = createNodeIsolateDriver({ poolSize: 1 })
afterAll(() => driver.dispose())

for (const { name, run } of conformanceCases) test(name, () => run(driver), 60_000)
