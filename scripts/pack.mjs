// Writes the tarball of every public package to a folder, and prints their paths.
import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { buildAfresh, pnpm, publicPackages } from './packages.mjs'

const [given, ...extra] = process.argv.slice(2)
if (!given || extra.length) {
  console.error('Usage: npm run pack -- DIR')
  process.exit(2)
}

const destination = resolve(process.env.INIT_CWD ?? '.', given)
mkdirSync(destination, { recursive: true })
buildAfresh()
for (const { folder, manifest } of publicPackages) {
  pnpm(['pack', '--silent', '--pack-destination', destination], folder)
  console.log(join(destination, `${manifest.name.slice(1).replace('/', '-')}-${manifest.version}.tgz`))
}
