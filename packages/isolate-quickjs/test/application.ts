import { cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const PACKAGES = join(import.meta.dirname, '../..')

/** A folder with the packages copied into its node_modules: bundlers treat a linked package as source, and more kindly. */
export function createApplication(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'errand-application-')))
  for (const name of ['core', 'conformance', 'isolate-quickjs']) {
    const installed = join(root, 'node_modules/@errand', name)
    for (const part of ['package.json', 'dist'])
      cpSync(join(PACKAGES, name, part), join(installed, part), { recursive: true })
  }
  symlinkSync(join(PACKAGES, 'core/node_modules'), join(root, 'node_modules/@errand/core/node_modules'))
  symlinkSync(realpathSync(join(PACKAGES, 'conformance/node_modules/chai')), join(root, 'node_modules/chai'))
  for (const [name, text] of Object.entries({ 'package.json': '{ "type": "module" }', ...files }))
    writeFileSync(join(root, name), text)
  return { root, remove: () => rmSync(root, { recursive: true }) }
}
