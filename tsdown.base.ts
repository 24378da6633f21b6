import type { UserConfig } from 'tsdown'

/** What every package's build shares. */
export const base: UserConfig = {
  format: 'esm',
  target: 'es2023',
  platform: 'node',
  fixedExtension: false,
  dts: true,
  report: false,
}
