import { conformanceCases } from '@errand/conformance'
import { afterAll, test } from 'vitest'
import { createVmDriver } from '../own-driver/driver.ts'

const driver = createVmDriver()
afterAll(() => driver.dispose())

// The example has no memory cap, so it is not given the runaways.
for (const { name, run } of conformanceCases.filter((each) => !each.name.startsWith('runaway'))) {
  test(name, () => run(driver), 60_000)
}
