import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: { maxConcurrency: 2, testTimeout: 90_000, hookTimeout: 90_000, expect: { poll: { timeout: 60_000 } } },
})
