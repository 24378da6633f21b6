import { defineConfig } from 'vitest/config'

// The PostgreSQL tests need a server, so they have a mode of their own. .ci/postgres starts one and runs them.
export default defineConfig(({ mode }) => ({
  test: { include: [mode === 'postgres' ? 'test/postgres/*.test.ts' : 'test/*.test.ts'], testTimeout: 120_000 },
}))
