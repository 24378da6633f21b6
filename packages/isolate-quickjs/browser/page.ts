import { createApplication } from '../test/application.ts'

/** An application with no configuration, whose page offers the tests what they call. */
export const createPageApplication = () =>
  createApplication({
    'index.html':
      '<!doctype html><button onclick="this.textContent++">0</button><script type="module" src="/main.js"></script>',
    'main.js': `import { conformanceCases, makeTools } from '@errand/conformance'
      import { createCodeMode } from '@errand/core'
      import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'

      const driver = createQuickJSIsolateDriver()
      window.conform = (name) => conformanceCases.find((each) => each.name === name).run(driver)
      window.run = (source, options) => createCodeMode({ driver, tools: makeTools().tools }).run(source, options)`,
  })
