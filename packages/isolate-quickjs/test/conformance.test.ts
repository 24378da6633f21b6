import { conformanceCases } from '@errand/conformance'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { afterAll, test } from 'vitest'

// With one lane, every neighbour of a runaway shares its fate unless it is rescued.
const driver = createQuickJSIsolateDriver({ poolSize: 1 })
afterAll(() => driver.dispose())

for (const { name, run } of conformanceCases) test(name, () => run(driver), 60_000)
