import { createCodeMode } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import wasmModule from '@errand/isolate-quickjs/quickjs.wasm'
import { serve } from './serve.ts'

const driver = createQuickJSIsolateDriver({ wasmModule })

export default serve(driver, {
  /** As on Cloudflare, where time stands still while code runs. */
  async runWithStoppedClock(source) {
    const now = performance.now()
    performance.now = () => now
    try {
      return await createCodeMode({ driver, limits: { cpuMs: 200 } }).run(source)
    } finally {
      delete performance.now
    }
  },
})
