// Runs one script on the named driver, prints its result, and never disposes of anything.
import { createCodeMode } from '@errand/core'
import { createNodeIsolateDriver } from '@errand/isolate-node'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'

const [name, source] = process.argv.slice(2)
const driver = name === 'node' ? createNodeIsolateDriver() : createQuickJSIsolateDriver()
const onEvent = ({ type }) => type === 'code_mode:console' && console.error('logged')
console.log(JSON.stringify(await createCodeMode({ driver, onEvent }).run(source)))
