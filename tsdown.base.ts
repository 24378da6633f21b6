import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Rolldown, UserConfig } from 'tsdown'

/** Ships the licence of each library that a build has bundled, beside the bundle. */
export const bundledLicences = (more: string[] = []): Rolldown.Plugin => ({
  name: 'bundled-licences',
  generateBundle(_, bundle) {
    const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
    const folders = modules.flatMap((id) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? [])
    const notices = [...new Set([...folders, ...more])].sort().map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
      const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file))
      return [`${name} ${version} (${license})`, ...texts.map((file) => readFileSync(join(folder, file), 'utf8'))].join(
        '\n\n',
      )
    })
    if (notices.length) this.emitFile({ type: 'asset', fileName: 'BUNDLED_LICENSES.txt', source: notices.join('\n\n') })
  },
})

/** What every package's build shares. */
export const base: UserConfig = {
  format: 'esm',
  target: 'es2023',
  platform: 'node',
  fixedExtension: false,
  dts: true,
  report: false,
  plugins: [bundledLicences()],
}
