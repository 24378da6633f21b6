/** `npm run playground` runs this. */
import { createCodeMode } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { serve } from '@hono/node-server'
import { createApp } from './app.ts'
import { tools } from './tools.ts'

const codeMode = createCodeMode({ driver: createQuickJSIsolateDriver(), tools, approve: () => 'suspend' })

serve({ fetch: createApp(codeMode).fetch, hostname: '127.0.0.1', port: Number(process.env.PORT || 4180) }, ({ port }) =>
  console.log(`The playground is at http://127.0.0.1:${port}`),
).on('error', ({ message }) => {
  console.error(`The playground cannot start (${message}). Set PORT to a free port.`)
  process.exitCode = 1
})
