import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as vite from 'vite'

/** Serves a page with one card, from a Vite build that has no configuration. */
export async function serveCard() {
  const outDir = mkdtempSync(join(tmpdir(), 'errand-card-'))
  const root = join(import.meta.dirname, 'page')
  const config = { root, configFile: false, logLevel: 'error', build: { outDir }, preview: { port: 0 } } as const
  await vite.build(config)
  const server = await vite.preview(config)
  return {
    url: server.resolvedUrls.local[0],
    async close() {
      await server.close()
      rmSync(outDir, { recursive: true })
    },
  }
}
