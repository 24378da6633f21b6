import { defineConfig } from 'tsdown'
import { base } from '../../tsdown.base.ts'
import { realmText } from './build/realm-text.ts'

export default defineConfig([
  { ...base, platform: 'neutral', entry: ['src/index.ts', 'src/workerd.ts'], plugins: [realmText] },
  // The Worker that a remote host talks to is one file, which deploys with no build.
  {
    ...base,
    platform: 'neutral',
    entry: 'src/worker.ts',
    plugins: [realmText],
    deps: { alwaysBundle: [/^@errand\//], onlyBundle: false },
  },
])
