import { createCodeMode, type IsolateDriver } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'

/** Lends a driver that has already run a script, so that no model is charged for the engine's start. */
export async function withSandbox<Result>(use: (driver: IsolateDriver) => Promise<Result>): Promise<Result> {
  const driver = createQuickJSIsolateDriver()
  try {
    await createCodeMode({ driver }).run('return 1')
    return await use(driver)
  } finally {
    await driver.dispose()
  }
}
