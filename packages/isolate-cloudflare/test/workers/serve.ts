import { conformanceCases, makeTools } from '@errand/conformance'
import { createCodeMode } from '@errand/core'

/** A Worker that runs a conformance case, a script, or one of some further functions. All its requests share the driver. */
export function serve(driver, further = {}) {
  const functions = {
    conform: (name) => conformanceCases.find((each) => each.name === name).run(driver),
    run: ({ source, ...options }) => createCodeMode({ driver, tools: makeTools().tools, ...options }).run(source),
    ...further,
  }
  return {
    async fetch(request) {
      try {
        return Response.json((await functions[new URL(request.url).pathname.slice(1)](await request.json())) ?? null)
      } catch (error) {
        return new Response(error.stack, { status: 500 })
      }
    },
  }
}
